import * as v from 'valibot';
import { countTextBytes } from './basis.ts';
import { countListedTests, countRuns } from './counts.ts';
import { TestReceiptError } from './error.ts';
import { checkJsonLimits } from './json-limits.ts';
import { checkLimit, type Limit, LIMITS } from './limits.ts';
import { type Counts, FORMAT_VERSION, type Receipt } from './model.ts';
import { type Envelope, envelopeSchema, statementSchema, versionSchema } from './schema.ts';
import { decodeText } from './text-file.ts';

export function parseEnvelope(
  content: string | Buffer,
  file: string,
): { payload: Buffer; signatures: Envelope['signatures'] } {
  const json = typeof content === 'string' ? content : decodeText(content);
  const envelope = parseJson(json, file, LIMITS.envelopeValues);
  if (!v.is(envelopeSchema, envelope))
    throw createNotAReceiptError(file, 'it is JSON, but no signed in-toto statement');
  return { payload: Buffer.from(envelope.payload, 'base64'), signatures: envelope.signatures };
}

export function parseStatement(payload: Buffer, file: string): Receipt {
  const json = parseJson(payload.toString(), file, LIMITS.values);
  const version = v.is(versionSchema, json) ? json.predicate.testReceipt.version : 0;
  if (version > FORMAT_VERSION) {
    const message = `${file} has format version ${version}, and this release reads up to ${FORMAT_VERSION}.`;
    throw new TestReceiptError('too-new', message, 'Upgrade test-receipt.');
  }
  const parsed = v.safeParse(statementSchema, json, { abortEarly: true });
  if (!parsed.success)
    throw createNotAReceiptError(file, `${v.getDotPath(parsed.issues[0]) ?? 'its payload'} is not valid`);
  const receipt = parsed.output.predicate.testReceipt;
  checkLimit(file, countListedTests(receipt.runs), LIMITS.tests);
  checkLimit(file, countTextBytes(receipt.basis), LIMITS.testText);
  if (Object.entries(countRuns(receipt.runs)).some(([name, count]) => receipt.counts[name as keyof Counts] !== count)) {
    throw createNotAReceiptError(file, 'its counts disagree with its tests');
  }
  return receipt;
}

function parseJson(text: string, file: string, valueLimit: Limit): unknown {
  if (/^\s*</.test(text)) throw createNotAReceiptError(file, 'it looks like XML, which "test-receipt import" reads');
  checkJsonLimits(text, file, valueLimit);
  try {
    return JSON.parse(text);
  } catch {
    throw createNotAReceiptError(file, text.trim() ? 'it is cut off, or not JSON' : 'it is empty');
  }
}

function createNotAReceiptError(file: string, cause: string): TestReceiptError {
  const nextStep = 'Give a file that a recorder wrote to test-receipts/, or a folder that holds only such files.';
  return new TestReceiptError('not-a-receipt', `${file} is not a receipt: ${cause}.`, nextStep);
}
