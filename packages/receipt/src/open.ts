import type { KeyObject } from 'node:crypto';
import { identifySigner, signPayload } from './envelope.ts';
import { TestReceiptError } from './error.ts';
import type { Receipt } from './model.ts';
import { parseEnvelope, parseStatement } from './parse.ts';

export interface IntactReceipt {
  file: string;
  /** `unchecked`: no keys were given. `untrusted`: keys were given, and none of them signed it. */
  signer: 'trusted' | 'unchecked' | 'untrusted';
  /** The fingerprint of the key that signed it. A receipt that was never sealed has none. */
  keyId?: string;
  receipt: Receipt;
}

/** A receipt whose bytes are not the signed ones, so nothing in it was read. */
export interface DamagedReceipt {
  file: string;
  signer: 'nobody';
  receipt?: undefined;
}

export type OpenedReceipt = IntactReceipt | DamagedReceipt;

/** Checks the signature, and only then reads the very bytes that it covers. */
export function open(content: string | Buffer, file: string, trusted: KeyObject[] = []): OpenedReceipt {
  const { payload, signatures } = parseEnvelope(content, file);
  const signer = identifySigner(payload, signatures, trusted);
  if (!signer) return { file, signer: 'nobody' };
  const receipt = parseStatement(payload, file);
  const { keyId, isTrusted } = signer;
  return { file, receipt, keyId, signer: isTrusted ? 'trusted' : trusted.length > 0 ? 'untrusted' : 'unchecked' };
}

/** The same payload under a new signature. Refuses anything but an intact receipt. */
export function signAfresh(content: string | Buffer, file: string, privateKey: KeyObject): string {
  const { payload, signatures } = parseEnvelope(content, file);
  if (!identifySigner(payload, signatures, [])) throw createDamagedError(file);
  parseStatement(payload, file);
  return signPayload(payload, privateKey);
}

export function createDamagedError(file: string): TestReceiptError {
  return new TestReceiptError('damaged', `${file} was changed after it was signed.`, 'Run the tests again.');
}
