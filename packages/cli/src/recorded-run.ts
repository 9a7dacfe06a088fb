import { exitAs, launch, launchWithin, outerSpool } from '@test-receipt/launch';
import { tell } from './terminal.ts';

/** The work of `run`. */
export async function runRecorded(argv: string[], junit?: string[]): Promise<void> {
  const spool = outerSpool();
  const ending = spool ? await launchWithin(spool, { argv, junit }) : await launch({ argv, junit });
  if (ending.notStarted) tell(ending.notStarted);
  exitAs(ending);
}
