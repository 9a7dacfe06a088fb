import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCommand, formatCount, formatLocation } from '../wording.ts';
import { listFailures, shortenFailures } from './reporting/failures.ts';

export function* exitMasked({ head }: RuleContext): Iterable<RawFinding> {
  for (const { receipt } of head.intact) {
    const { argv, exitCode } = receipt.command;
    if (exitCode !== 0) continue;
    const failures = listFailures(receipt);
    const red = receipt.runs.find((run) => run.exitCode);
    if (failures.length === 0 && !red) continue;

    const truth = red ? `${red.runner} exited ${red.exitCode}` : `it had ${formatCount(failures.length, 'failure')}`;
    const details = shortenFailures(failures).flatMap((failure) => [
      `${formatLocation(failure)}  ${failure.message}`.trim(),
      ...(failure.details ?? []),
    ]);
    yield { message: `${formatCommand(argv)} exited 0, although ${truth}`, details };
  }
}
