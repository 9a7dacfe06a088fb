import type { Judged } from '@test-receipt/core';
import type { Checkout } from '@test-receipt/record';
import type { Verdict } from '@test-receipt/verify';
import { type RenderOptions, VERDICT_FORMATS } from './formats/index.ts';
import type { ExitFlags, JudgingFlags } from './options.ts';

/** The last steps of every judging command: keep the findings for `accept`, print the verdict, set the exit code. */
export async function printVerdict(
  judged: Judged,
  { format, verbose = false, isInCi, ...exitFlags }: JudgingFlags & Pick<RenderOptions, 'isInCi'>,
  checkout: Checkout,
): Promise<void> {
  const { rememberVerdict } = await import('@test-receipt/core');
  rememberVerdict(judged.verdict, checkout);
  const { renderVerdict } = await VERDICT_FORMATS[format]();
  const { spellAdvisedCommands } = await import('./formats/next-step.ts');
  const options = { verbose, root: checkout.root, failOn: exitFlags.failOn, isInCi };
  process.stdout.write(await renderVerdict(spellAdvisedCommands(judged, checkout.root), options));
  process.exitCode = shouldFail(judged.verdict, exitFlags) ? 1 : 0;
}

export function shouldFail({ verdict, findings }: Verdict, { failOn, strict }: ExitFlags): boolean {
  if (verdict !== 'review') return verdict === 'hold';
  if (strict || failOn === 'review') return true;
  return (
    failOn === 'unaccepted' && findings.some(({ level, accepted }) => level === 'review' && accepted === undefined)
  );
}
