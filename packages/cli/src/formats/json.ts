import type { Judged } from '@test-receipt/library';
import { sha256 } from '@test-receipt/receipt';
import { type Side, summaryOf } from '@test-receipt/verify';
import { printableJson } from '../terminal.ts';

const print = (value: unknown): string => `${printableJson(value)}\n`;

export function renderVerdict({ verdict }: Judged): string {
  return print(verdict);
}

export function renderReceipts(side: Side): string {
  const environments = new Map(side.intact.map(({ receipt: { environment } }) => [environment.hash, environment]));
  const environment =
    environments.size === 1 ? [...environments.values()][0] : { hash: sha256([...environments.keys()].sort().join()) };
  const receipts = side.intact.map(({ file, receipt }) => ({
    file,
    ...receipt,
    basis: { ...receipt.basis, text: undefined },
  }));
  return print({ ...summaryOf(side), environment, receipts });
}
