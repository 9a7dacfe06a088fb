#!/usr/bin/env bash
# Lints and type-checks the Python of the package and of the benchmark.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=.tools/python
[ -d "$tools" ] || python3 -m venv "$tools"
"$tools/bin/python" -m pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0 'pytest>=9,<10'

config=packages/reporter-pytest/pyproject.toml
# One folder at a time, since each has a sitecustomize.py.
for folder in bench $(find packages -name sitecustomize.py -not -path '*/node_modules/*' -exec dirname {} \;); do
  "$tools/bin/ruff" check --config "$config" "$folder"
  "$tools/bin/mypy" --config-file "$config" "$folder"
done
"$tools/bin/ruff" format --check --config "$config" bench packages/reporter-pytest
