import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { TestReceiptError } from './error.ts';

export const SIGNING_KEY_VARIABLE = 'TEST_RECEIPT_SIGNING_KEY';

export function createKeyPair(): { privateKey: KeyObject; publicKey: KeyObject } {
  return generateKeyPairSync('ed25519');
}

/** The key in the environment, if one is set. */
export function readSigningKey(): KeyObject | undefined {
  const pem = process.env[SIGNING_KEY_VARIABLE];
  if (!pem?.trim()) return undefined;
  return parseKey(pem, createPrivateKey, `${SIGNING_KEY_VARIABLE} does not hold an Ed25519 private key`, 'private.pem');
}

/** `source` names where the text came from, for the message. */
export function parsePublicKey(pem: string, source: string): KeyObject {
  // Node would derive the public half, and nobody would notice the private one lying in a policy or a workflow.
  if (pem.includes('PRIVATE KEY-----')) {
    const nextStep = 'Give public.pem in its place. If the private key was committed or shared, make a new pair.';
    throw new TestReceiptError('bad-key', `${source} holds a private key.`, nextStep);
  }
  return parseKey(pem, createPublicKey, `${source} does not hold an Ed25519 public key`, 'public.pem');
}

function parseKey(pem: string, create: (pem: string) => KeyObject, fault: string, file: string): KeyObject {
  const nextStep = `Give the whole text of the ${file} that "test-receipt keygen DIR" writes.`;
  let key: KeyObject;
  try {
    key = create(pem.trim());
  } catch (cause) {
    throw new TestReceiptError('bad-key', `${fault} in PEM form.`, nextStep, { cause });
  }
  if (key.asymmetricKeyType === 'ed25519') return key;
  throw new TestReceiptError('bad-key', `${fault}: its type is ${key.asymmetricKeyType}.`, nextStep);
}

export function exportSpki(publicKey: KeyObject): Buffer {
  return publicKey.export({ type: 'spki', format: 'der' });
}

/** The OpenSSH fingerprint, which other DSSE tools use as the key id too. */
export function computeKeyId(spki: Buffer): string {
  const point = spki.subarray(-32);
  const hash = createHash('sha256').update('\0\0\0\x0bssh-ed25519\0\0\0\x20').update(point).digest('base64');
  return `SHA256:${hash.replace(/=+$/, '')}`;
}
