#!/usr/bin/env bash
# Prints the path of the conda-forge program NAME, which it installs into .tools/ the first time.
set -euo pipefail
name=$1
prefix="$(cd "$(dirname "$0")/.." && pwd)/.tools/$name"

if [ ! -x "$prefix/bin/$name" ]; then
  command -v micromamba >/dev/null || { echo "Install micromamba, which fetches $name from conda-forge." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$name" >&2
fi
echo "$prefix/bin/$name"
