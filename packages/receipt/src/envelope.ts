import { createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { computeKeyId, exportSpki } from './keys.ts';
import { type Envelope, PAYLOAD_TYPE } from './schema.ts';

/** What DSSE signs: a header, and then the payload. */
function encodeForSigning(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** The text of an envelope around these very bytes. */
export function signPayload(payload: Buffer, privateKey: KeyObject): string {
  const spki = exportSpki(createPublicKey(privateKey));
  const sig = sign(null, encodeForSigning(payload), privateKey).toString('base64');
  const envelope: Envelope = {
    payloadType: PAYLOAD_TYPE,
    signatures: [{ keyid: computeKeyId(spki), sig, publicKey: spki.toString('base64') }],
    payload: payload.toString('base64'),
  };
  return `${JSON.stringify(envelope)}\n`;
}

export interface Signer {
  keyId: string;
  /** False for a key that is only embedded beside the bytes that it signed. */
  isTrusted: boolean;
}

/** Who signed these bytes: a trusted key if there is one. Undefined if no signature fits them. */
export function identifySigner(
  payload: Buffer,
  signatures: Envelope['signatures'],
  trusted: KeyObject[],
): Signer | undefined {
  const signed = encodeForSigning(payload);
  const verifies = (key: KeyObject, sig: string): boolean => verify(null, signed, key, Buffer.from(sig, 'base64'));
  const trustedKey = trusted.find((key) => signatures.some(({ sig }) => verifies(key, sig)));
  if (trustedKey) return { keyId: computeKeyId(exportSpki(trustedKey)), isTrusted: true };

  for (const { sig, publicKey = '' } of signatures) {
    try {
      const key = createPublicKey({ key: Buffer.from(publicKey, 'base64'), format: 'der', type: 'spki' });
      if (verifies(key, sig)) return { keyId: computeKeyId(exportSpki(key)), isTrusted: false };
    } catch {
      // What is embedded is no key that can sign, and another signature may still fit.
    }
  }
  return undefined;
}
