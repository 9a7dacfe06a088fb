#!/usr/bin/env bash
# Writes the files of the release TAG into FOLDER: the tarball, SHA256SUMS and notes.md. Then it tests that very tarball.
set -euo pipefail
fail() { echo "$1" >&2; exit 1; }
[ $# = 2 ] || fail 'Usage: .ci/pack.sh TAG FOLDER'
tag=$1
mkdir -p "$2"
folder=$(cd "$2" && pwd)
cd "$(dirname "$0")/.."

version=$(node -p 'require("./package.json").version')
[ "$tag" = "v$version" ] || fail "The tag is $tag, and package.json has version $version. Change one of them."
notes=$(awk -v heading="## $version" '/^## / { inside = $0 == heading; next } inside' CHANGELOG.md)
[ -n "$notes" ] || fail "CHANGELOG.md has no section \"## $version\". Write it."
echo "$notes" >"$folder/notes.md"

tarball=test-receipt-$version.tgz
npm run --silent setup
npm pack --silent --pack-destination "$folder"
(cd "$folder" && shasum --algorithm 256 "$tarball" >SHA256SUMS)
TESTS_TARBALL=$folder/$tarball npm run --silent test:install
