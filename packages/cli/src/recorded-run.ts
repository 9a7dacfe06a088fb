import { type Ending, exitAs, launch, launchWithin, findOuterSpool } from '@test-receipt/launch';
import type { Receipt } from '@test-receipt/receipt';
import { findCheckoutOrFolder, formatRefusal } from '@test-receipt/record';
import { logProgress } from './terminal.ts';

/** The work of `run`. It stands apart from commands/run.ts so that plain-run.ts can do it without the argument parser. */
export async function runRecorded(argv: string[], junit?: string[]): Promise<void> {
  const spool = findOuterSpool();
  const ending: Ending & { receipt?: Receipt } = await (spool
    ? launchWithin(spool, { argv, junit })
    : launch({ argv, junit, checkout: findCheckoutOrFolder('.', logProgress) }));
  const refusals = ending.receipt?.runs.flatMap(({ runner, refusal }) =>
    refusal ? formatRefusal(refusal, runner) : [],
  );
  for (const line of new Set(refusals)) logProgress(line);
  if (ending.notStarted) logProgress(ending.notStarted);
  exitAs(ending);
}
