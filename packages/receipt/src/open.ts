import type { KeyObject } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { countRuns } from './counts.ts';
import { signerOf, signPayload } from './envelope.ts';
import { TestReceiptError } from './error.ts';
import { FORMAT_VERSION, type Receipt } from './model.ts';
import { type Envelope, envelopeSchema, statementSchema, versionSchema } from './schema.ts';

export interface IntactReceipt {
  file: string;
  /** `unchecked`: no keys were given. `untrusted`: keys were given, and none of them signed it. */
  signer: 'trusted' | 'unchecked' | 'untrusted';
  receipt: Receipt;
}

/** Its bytes are not the signed ones, so nothing in it was read. */
export interface DamagedReceipt {
  file: string;
  signer: 'nobody';
  receipt?: undefined;
}

export type OpenedReceipt = IntactReceipt | DamagedReceipt;

/** Checks the signature, and only then reads the very bytes that it covers. */
export function open(text: string, file: string, trusted: KeyObject[] = []): OpenedReceipt {
  const { payload, signatures } = parseEnvelope(text, file);
  const signer = signerOf(payload, signatures, trusted);
  if (signer === 'nobody') return { file, signer };
  const receipt = parseStatement(payload, file);
  return { file, receipt, signer: signer === 'trusted' ? signer : trusted.length > 0 ? 'untrusted' : 'unchecked' };
}

/** The same payload under a new signature. Refuses anything but an intact receipt. */
export function signAfresh(text: string, file: string, privateKey: KeyObject): string {
  const { payload, signatures } = parseEnvelope(text, file);
  if (signerOf(payload, signatures, []) === 'nobody') throw damaged(file);
  parseStatement(payload, file);
  return signPayload(payload, privateKey);
}

export function damaged(file: string): TestReceiptError {
  return new TestReceiptError('damaged', `${file} was changed after it was signed.`, 'Run the tests again.');
}

function parseEnvelope(text: string, file: string): { payload: Buffer; signatures: Envelope['signatures'] } {
  const envelope = parseJson(text, file);
  if (!v.is(envelopeSchema, envelope)) throw notAReceipt(file, 'it is JSON, but no signed in-toto statement');
  return { payload: Buffer.from(envelope.payload, 'base64'), signatures: envelope.signatures };
}

function parseStatement(payload: Buffer, file: string): Receipt {
  const json = parseJson(payload.toString(), file);
  const version = v.is(versionSchema, json) ? json.predicate.testReceipt.version : 0;
  if (version > FORMAT_VERSION) {
    const message = `${file} has format version ${version}, and this release reads up to ${FORMAT_VERSION}.`;
    throw new TestReceiptError('too-new', message, 'Upgrade test-receipt.');
  }
  const parsed = v.safeParse(statementSchema, json, { abortEarly: true });
  if (!parsed.success) throw notAReceipt(file, `${v.getDotPath(parsed.issues[0]) ?? 'its payload'} is not valid`);
  const receipt = parsed.output.predicate.testReceipt;
  if (!isDeepStrictEqual(receipt.counts, countRuns(receipt.runs))) {
    throw notAReceipt(file, 'its counts disagree with its tests');
  }
  return receipt;
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.trimStart().startsWith('<'))
      throw notAReceipt(file, 'it looks like XML, which "test-receipt import" reads');
    throw notAReceipt(file, text.trim() ? 'it is cut off, or not JSON' : 'it is empty');
  }
}

function notAReceipt(file: string, cause: string): TestReceiptError {
  const nextStep = 'Give a file that a recorder wrote to test-receipts/, or a folder that holds only such files.';
  return new TestReceiptError('not-a-receipt', `${file} is not a receipt: ${cause}.`, nextStep);
}
