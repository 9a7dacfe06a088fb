import type { KeyObject } from 'node:crypto';
import { digestBasis } from './basis.ts';
import { countListedTests } from './counts.ts';
import { signPayload } from './envelope.ts';
import { checkJsonLimits } from './json-limits.ts';
import { createKeyPair } from './keys.ts';
import { checkLimit, createLimitError, LIMITS } from './limits.ts';
import type { Receipt } from './model.ts';
import { hasPassed } from './outcome.ts';
import { PREDICATE_TYPE, type Statement, STATEMENT_TYPE } from './schema.ts';

const SUBJECT = 'The receipt of this run';
/** More than an envelope takes besides its payload. */
const ENVELOPE_BYTES = 1000;

/** The text of a receipt file. Without a key, a throwaway one signs it. Refuses what a reader would find too large. */
export function seal(receipt: Receipt, privateKey: KeyObject = createKeyPair().privateKey): string {
  const { gitTree } = receipt.tree;
  const statement: Statement = {
    _type: STATEMENT_TYPE,
    subject: [
      { name: 'basis', digest: { sha256: digestBasis(receipt.basis) } },
      ...(gitTree ? [{ name: 'tree', digest: { gitTree } }] : []),
    ],
    predicateType: PREDICATE_TYPE,
    predicate: {
      result: hasPassed(receipt) ? 'PASSED' : 'FAILED',
      configuration: [{ name: 'environment', digest: { sha256: receipt.environment.hash } }],
      testReceipt: receipt,
    },
  };
  checkLimit(SUBJECT, countListedTests(receipt.runs), LIMITS.tests);
  const payload = serialize(statement);
  checkLimit(SUBJECT, (payload.length * 4) / 3 + ENVELOPE_BYTES, LIMITS.file);
  return signPayload(payload, privateKey);
}

function serialize(statement: Statement): Buffer {
  try {
    const json = JSON.stringify(statement);
    // A receipt is never deep, and each value takes at least a character.
    if (json.length > LIMITS.values.max) checkJsonLimits(json, SUBJECT);
    return Buffer.from(json);
  } catch (error) {
    // The JSON would be longer than a string can be.
    throw error instanceof RangeError ? createLimitError(SUBJECT, LIMITS.file) : error;
  }
}
