#!/usr/bin/env bash
# cosign, which knows nothing of this project, must accept the receipts in DIR once they are signed, and reject edited ones.
set -euo pipefail
cd "$(dirname "$0")/.."
cosign=$(.ci/conda-tool.sh cosign)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -r "$1" "$work/receipts"
node dist/bin.cjs keygen "$work/keys" >/dev/null
TEST_RECEIPT_SIGNING_KEY=$(cat "$work/keys/private.pem") node dist/bin.cjs sign "$work/receipts" >/dev/null

accepts() {
  "$cosign" verify-blob-attestation --key "$work/keys/public.pem" --insecure-ignore-tlog --check-claims=false \
    --type https://in-toto.io/attestation/test-result/v0.1 --signature "$1" 2>"$work/log"
}

for receipt in "$work"/receipts/*.json; do
  accepts "$receipt" || { cat "$work/log"; echo "cosign rejected an intact receipt" >&2; exit 1; }
  node -e '
    const envelope = JSON.parse(fs.readFileSync(process.argv[1]));
    envelope.payload = btoa(atob(envelope.payload).replace(/"passed":/, "$&1"));
    fs.writeFileSync(process.argv[2], JSON.stringify(envelope));
  ' "$receipt" "$work/edited.json"
  if accepts "$work/edited.json" || ! grep -qi signature "$work/log"; then
    cat "$work/log"
    echo "cosign did not reject an edited receipt for its signature" >&2
    exit 1
  fi
done
echo "cosign accepts the receipts, and rejects them once edited"
