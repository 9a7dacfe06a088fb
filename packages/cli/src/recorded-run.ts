import { exitAs, launch, launchWithin, outerSpool } from '@test-receipt/launch';
import { printable } from './terminal.ts';

/** The work of `run`. */
export async function runRecorded(argv: string[], junit?: string[]): Promise<void> {
  const spool = outerSpool();
  const ending = spool ? await launchWithin(spool, { argv, junit }) : await launch({ argv, junit });
  if (ending.notStarted) process.stderr.write(`test-receipt: ${printable(ending.notStarted)}\n`);
  exitAs(ending);
}
