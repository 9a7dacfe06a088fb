#!/usr/bin/env bash
# Tests the HTML page in Chromium. Without one on the PATH or in $CHROMIUM, it installs Debian's.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
fi
CHROMIUM="${CHROMIUM:-$(command -v chromium)}" node test/run.mjs --config cli/browser.config.ts
