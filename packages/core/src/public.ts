// All that `import … from 'test-receipt'` gives. What stands here stays in every later release.
import { createDamagedError, open, readBytes, type Receipt, TestReceiptError } from '@test-receipt/receipt';
import type { Verdict } from '@test-receipt/verify';
import { diffFiles, verifyFiles } from './diff.ts';
import type { DiffOptions, VerifyOptions } from './options.ts';
import { loadTrustedKeys } from './load-policy.ts';

export { type Counts, type Receipt, type Run, type Test, TestReceiptError } from '@test-receipt/receipt';
export type { Finding, Verdict } from '@test-receipt/verify';
export type { DiffOptions, VerifyOptions };

/** The content of one receipt file. Rejects if it is damaged, or if keys are given and none of them signed it. */
export async function openReceipt(file: string, options: Pick<VerifyOptions, 'publicKeyFiles'> = {}): Promise<Receipt> {
  const opened = open(readBytes(file), file, loadTrustedKeys(options.publicKeyFiles));
  if (!opened.receipt) throw createDamagedError(file);
  if (opened.signer !== 'untrusted') return opened.receipt;
  throw new TestReceiptError(
    'untrusted-signer',
    `None of the trusted keys signed ${file}.`,
    'Check where it came from.',
  );
}

/** The verdict on a receipt or a folder of them, by default this checkout's. */
export async function verify(receipts?: string, options: VerifyOptions = {}): Promise<Verdict> {
  return (await verifyFiles(receipts, options)).verdict;
}

/** The verdict on head against base. Each is a receipt or a folder of them. */
export async function diff(base: string, head: string, options: DiffOptions = {}): Promise<Verdict> {
  return (await diffFiles(base, head, options)).verdict;
}
