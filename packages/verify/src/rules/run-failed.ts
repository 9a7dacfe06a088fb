import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCommand } from '../wording.ts';
import { listFailures, shortenFailures } from './reporting/failures.ts';

/** How much of the end of the output is shown, where no test says why the command failed. */
const MAX_OUTPUT_LINES = 15;

export function* runFailed({ head }: RuleContext): Iterable<RawFinding> {
  for (const { receipt } of head.intact) {
    const { argv, exitCode, output } = receipt.command;
    // A failure under a command that exited 0 is `exit-masked`.
    if (exitCode === 0) continue;

    const failures = listFailures(receipt);
    if (failures.length > 0) {
      yield* shortenFailures(failures);
    } else if (exitCode) {
      const recorded = receipt.runs.some((run) => run.refusal) ? ' among those that were recorded' : '';
      const message = `${formatCommand(argv)} exited ${exitCode}, with no failed test${recorded}`;
      yield { message, details: output?.trimEnd().split('\n').slice(-MAX_OUTPUT_LINES) };
    }
  }
}
