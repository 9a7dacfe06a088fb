import type { Receipt } from '@test-receipt/receipt';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { hasStoppedEarly } from '../runs/receipt-set.ts';
import { formatCommand, formatCount } from '../wording.ts';

export function* incomplete({ head }: RuleContext): Iterable<RawFinding> {
  for (const { receipt } of head.intact) {
    if (hasStoppedEarly(receipt)) yield { message: describeEarlyStop(receipt) };
  }
}

export function describeEarlyStop({ command, runs, counts }: Receipt): string {
  const line = formatCommand(command.argv);
  if (command.signal) return `${line} was ended by ${command.signal}`;
  if (!command.completed && command.witness === 'importer') return `${line} found no whole report to import`;
  if (!command.completed) return `${line} was killed, crashed or is still running`;
  const { runner, exitCode } = runs.find((run) => !run.completed && !run.refusal)!;
  const exit = exitCode === null ? 'stopped' : `exited ${exitCode}`;
  return `${runner} ${exit} before the end of its run, after ${formatCount(counts.passed + counts.failed, 'test')}`;
}
