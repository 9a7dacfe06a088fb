import type { Audit, Judged } from '@test-receipt/core';
import { createLimitError, LIMITS, sha256 } from '@test-receipt/receipt';
import { type ReceiptSet, summarize } from '@test-receipt/verify';
import { toPrintableJson } from '../terminal.ts';

/** Receipts within their limits can still be more than a string holds, once they are indented. */
export function formatJson(value: unknown): string {
  try {
    return `${toPrintableJson(value)}\n`;
  } catch (error) {
    throw error instanceof RangeError ? createLimitError('The JSON', LIMITS.output) : error;
  }
}

export function renderVerdict({ verdict }: Judged): string {
  return formatJson(verdict);
}

export function renderAudit(audit: Audit): string {
  return formatJson(audit);
}

export function renderReceipts(side: ReceiptSet): string {
  const environments = new Map(side.intact.map(({ receipt: { environment } }) => [environment.hash, environment]));
  const environment =
    environments.size === 1 ? [...environments.values()][0] : { hash: sha256([...environments.keys()].sort().join()) };
  const receipts = side.intact.map(({ file, signer, keyId, receipt }) => ({
    file,
    signer: { keyId, state: signer },
    ...receipt,
    basis: { ...receipt.basis, text: undefined },
  }));
  return formatJson({ ...summarize(side), environment, receipts });
}
