import type { KeyObject } from 'node:crypto';
import { basisDigest } from './basis.ts';
import { signPayload } from './envelope.ts';
import { newKeyPair } from './keys.ts';
import type { Receipt } from './model.ts';
import { hasPassed } from './outcome.ts';
import { PREDICATE_TYPE, type Statement, STATEMENT_TYPE } from './schema.ts';

/** The text of a receipt file. Without a key, a throwaway one signs it. */
export function seal(receipt: Receipt, privateKey: KeyObject = newKeyPair().privateKey): string {
  const { gitTree } = receipt.tree;
  const statement: Statement = {
    _type: STATEMENT_TYPE,
    subject: [
      { name: 'basis', digest: { sha256: basisDigest(receipt.basis) } },
      ...(gitTree ? [{ name: 'tree', digest: { gitTree } }] : []),
    ],
    predicateType: PREDICATE_TYPE,
    predicate: {
      result: hasPassed(receipt) ? 'PASSED' : 'FAILED',
      configuration: [{ name: 'environment', digest: { sha256: receipt.environment.hash } }],
      testReceipt: receipt,
    },
  };
  return signPayload(Buffer.from(JSON.stringify(statement)), privateKey);
}
