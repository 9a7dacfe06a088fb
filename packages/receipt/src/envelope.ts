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

/** Who signed these bytes: a trusted key, only the key that is embedded beside them, or nobody. */
export function identifySigner(
  payload: Buffer,
  signatures: Envelope['signatures'],
  trusted: KeyObject[],
): 'trusted' | 'self' | 'nobody' {
  const signed = encodeForSigning(payload);
  const verifies = (key: KeyObject, sig: string): boolean => verify(null, signed, key, Buffer.from(sig, 'base64'));
  if (signatures.some(({ sig }) => trusted.some((key) => verifies(key, sig)))) return 'trusted';

  const intact = signatures.some(({ sig, publicKey = '' }) => {
    try {
      return verifies(createPublicKey({ key: Buffer.from(publicKey, 'base64'), format: 'der', type: 'spki' }), sig);
    } catch {
      return false;
    }
  });
  return intact ? 'self' : 'nobody';
}
