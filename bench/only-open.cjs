// The least that any judge must do: read each receipt in the given folders, check its signature, and parse it.
const { createPublicKey, verify } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

function open(file) {
  const { payloadType, payload, signatures } = JSON.parse(fs.readFileSync(file, 'utf8'));
  const bytes = Buffer.from(payload, 'base64');
  const signed = Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${bytes.length} `), bytes]);
  const key = createPublicKey({ key: Buffer.from(signatures[0].publicKey, 'base64'), format: 'der', type: 'spki' });
  if (!verify(null, signed, key, Buffer.from(signatures[0].sig, 'base64'))) throw new Error(`${file} is damaged`);
  return JSON.parse(bytes.toString());
}

const files = process.argv.slice(2).flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)));
console.log(files.filter((file) => file.endsWith('.json')).map(open).length);
