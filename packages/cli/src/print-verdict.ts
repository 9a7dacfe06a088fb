import type { Judged } from '@test-receipt/core';
import type { Checkout } from '@test-receipt/record';
import { VERDICT_FORMATS } from './formats/index.ts';
import type { JudgingFlags } from './options.ts';

/** The last steps of every judging command: keep the findings for `accept`, print the verdict, set the exit code. */
export async function printVerdict(
  judged: Judged,
  { format, strict, verbose = false }: JudgingFlags,
  checkout: Checkout,
): Promise<void> {
  const { rememberVerdict } = await import('@test-receipt/core');
  rememberVerdict(judged.verdict, checkout);
  const { renderVerdict } = await VERDICT_FORMATS[format]();
  process.stdout.write(await renderVerdict(judged, { verbose, root: checkout.root }));
  const { verdict } = judged.verdict;
  process.exitCode = verdict === 'hold' || (strict && verdict === 'review') ? 1 : 0;
}
