import { createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { keyIdOf } from './keys.ts';
import { type Envelope, PAYLOAD_TYPE } from './schema.ts';

/** The bytes that DSSE signs. */
function preAuthEncoding(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** The text of an envelope around these very bytes. */
export function signPayload(payload: Buffer, privateKey: KeyObject): string {
  const publicKey = createPublicKey(privateKey);
  const signatures: Envelope['signatures'] = [
    {
      keyid: keyIdOf(publicKey),
      sig: sign(null, preAuthEncoding(payload), privateKey).toString('base64'),
      publicKey: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    },
  ];
  // Base64 needs no escaping, so the payload is spared a pass through JSON.stringify.
  return `{"payloadType":"${PAYLOAD_TYPE}","signatures":${JSON.stringify(signatures)},"payload":"${payload.toString('base64')}"}\n`;
}

/** Who signed these bytes: a trusted key, only the key that travels with them, or nobody. */
export function signerOf(
  payload: Buffer,
  signatures: Envelope['signatures'],
  trusted: KeyObject[],
): 'trusted' | 'self' | 'nobody' {
  const signed = preAuthEncoding(payload);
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
