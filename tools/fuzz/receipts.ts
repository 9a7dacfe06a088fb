// Receipts made as data, and the whole way from them to every output format.
import assert from 'node:assert/strict';
import { stripVTControlCharacters } from 'node:util';
import { ADAPTERS } from '@test-receipt/launch';
import { type IntactReceipt, packBasis, type Receipt, type Run, sha256, type Test } from '@test-receipt/receipt';
import { type JudgeInput, judge, createReceiptSet, type Verdict } from '@test-receipt/verify';
import { RECEIPTS_FORMATS, VERDICT_FORMATS } from '../../packages/cli/src/formats/index.ts';
import { aReceipt, aRun } from '../../test/support/receipts.ts';

export function createRun(tests: Test[], more: Partial<Run> = {}): Run {
  const run = aRun(tests);
  delete run.runtime;
  return { ...run, ...more };
}

/** `texts` are the basis, by path. */
export function createReceipt(runs: Run[], texts: Record<string, string> = {}): Receipt {
  const classifyFile = (path: string) =>
    path.endsWith('.snap') ? 'snapshot' : runs.some(({ files }) => files.includes(path)) ? 'test' : 'helper';
  const basis = Object.entries(texts).map(
    ([path, text]) => ({ path, kind: classifyFile(path), digest: sha256(text), bytes: Buffer.from(text) }) as const,
  );
  return aReceipt(runs, {
    command: { argv: ['npm', 'test'], witness: 'parent' },
    environment: { hash: sha256('linux'), parts: { os: 'linux', node: '20.19.0' } },
    basis: packBasis(basis, true),
    code: { 'shop.js': '0123456789ab', 'shop.py': '0123456789ab' },
  });
}

export function wrapAsOpened(receipt: Receipt): IntactReceipt[] {
  return [{ file: 'receipt.json', signer: 'unchecked', receipt }];
}

// Loaded once: under tsx, each import asks another thread, which costs more than a format does.
const verdictFormats = await Promise.all(Object.values(VERDICT_FORMATS).map((load) => load()));
const receiptsFormats = await Promise.all(Object.values(RECEIPTS_FORMATS).map((load) => load()));

export async function judgeInEveryFormat(given: Omit<JudgeInput, 'location' | 'runners'>): Promise<Verdict> {
  const verdict = await judge({ ...given, location: '.', runners: ADAPTERS });
  const options = { verbose: verdict.findings.length % 2 === 0, root: '.' };
  for (const { renderVerdict } of verdictFormats)
    checkIsText(await renderVerdict({ verdict, head: given.head }, options));
  return verdict;
}

export async function showInEveryFormat(receipts: IntactReceipt[]): Promise<void> {
  const side = createReceiptSet(receipts);
  for (const { renderReceipts } of receiptsFormats)
    checkIsText(await renderReceipts(side, { verbose: true, root: '.' }));
}

function checkIsText(output: string): void {
  assert(!/[^\P{Cc}\n]/u.test(stripVTControlCharacters(output)), 'A control character was printed');
}
