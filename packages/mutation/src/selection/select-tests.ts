import path from 'node:path';
import type { Test } from '@test-receipt/receipt';
import type { ChangedTests, ReceiptSet } from '@test-receipt/verify';
import { canPickTitles, findRunnerWords, type Invocation, selectFiles, splitFiles } from '@test-receipt/sandbox';
import { findNearestTests } from './nearest.ts';
import type { ProbePlan } from '../plan.ts';
import type { ClassifiedChange } from '../change/classify.ts';

/**
 * The selections that save something, the quickest first: the new and edited tests with their neighbours; then their files
 * and those named after a changed source file.
 */
export function selectNearTests(
  tests: ChangedTests,
  { sources }: ClassifiedChange,
  head: ReceiptSet,
  plan: ProbePlan,
): Invocation[][] {
  const stems = new Set(sources.map((source) => extractStem(source.path)));
  const touched = [...tests.added, ...tests.edited.flatMap((pair) => [pair.base, pair.head])];
  const namesakes = [...head.collected].filter((file) => stems.has(extractStem(file)));
  const near = new Set([...collectFiles(touched), ...namesakes]);

  const receipts = head.intact.map(({ receipt }) => receipt);
  const runs = receipts.flatMap((receipt) => receipt.runs);
  const inNearFiles = runs.flatMap((run) => run.tests).filter(({ file = '' }) => near.has(file));
  const nearest = runs.every(canPickTitles) && findNearestTests(touched, inNearFiles);
  const titles = nearest ? [...new Set(nearest.map(({ title }) => title.at(-1)!))] : undefined;
  const [run, ...more] = runs;
  const isWholeCommand =
    run && more.length === 0 && findRunnerWords(plan.argv, run) && splitFiles(run, near).others.length === 0;
  return [
    nearest ? selectFiles(collectFiles(nearest), receipts, plan, titles) : [],
    isWholeCommand ? [] : selectFiles(near, receipts, plan),
  ].filter((selection) => selection.length > 0);
}

/** `price` for `price.js`, `price.test.ts`, `test_price.py` and `price_test.py`. */
function extractStem(file: string): string {
  return path.posix.basename(file).replace(/\..*|^(test)?_|_test(?=\.)/g, '');
}

function collectFiles(tests: Test[]): Set<string> {
  return new Set(tests.flatMap(({ file }) => file ?? []));
}
