import { createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { keyIdOf, spkiOf } from './keys.ts';
import { type Envelope, PAYLOAD_TYPE } from './schema.ts';

export interface Payload {
  bytes: Buffer;
  /** What DSSE signs: a header, and then those bytes. */
  signed: Buffer;
}

const HEADER_ROOM = 64;
/** A multiple of three, which base64 does not pad. */
const PIECE_BYTES = 3 * 2 ** 14;

/** The bytes are written once, behind room for the header, since they may be hundreds of megabytes. */
export function payloadOf(text: string, encoding: 'utf8' | 'base64'): Payload {
  const buffer = Buffer.allocUnsafe(HEADER_ROOM + Buffer.byteLength(text, encoding));
  const length = buffer.write(text, HEADER_ROOM, encoding);
  const header = `DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${length} `;
  const signed = buffer.subarray(HEADER_ROOM - header.length, HEADER_ROOM + length);
  signed.write(header);
  return { bytes: signed.subarray(header.length), signed };
}

/** The text of an envelope around these very bytes. */
export function signPayload(payload: Payload, privateKey: KeyObject): string {
  return [...envelopePieces(payload, privateKey)].join('');
}

/** The same text in pieces, so that a large one is never held whole. */
export function* envelopePieces({ bytes, signed }: Payload, privateKey: KeyObject): Iterable<string> {
  const spki = spkiOf(createPublicKey(privateKey));
  const signatures: Envelope['signatures'] = [
    {
      keyid: keyIdOf(spki),
      sig: sign(null, signed, privateKey).toString('base64'),
      publicKey: spki.toString('base64'),
    },
  ];
  // Base64 needs no escaping, so the payload is spared a pass through JSON.stringify.
  yield `{"payloadType":"${PAYLOAD_TYPE}","signatures":${JSON.stringify(signatures)},"payload":"`;
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.toString('base64', at, at + PIECE_BYTES);
  yield '"}\n';
}

/** Who signed these bytes: a trusted key, only the key that travels with them, or nobody. */
export function signerOf(
  { signed }: Payload,
  signatures: Envelope['signatures'],
  trusted: KeyObject[],
): 'trusted' | 'self' | 'nobody' {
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
