import type { Run, RunError } from '@test-receipt/receipt';
import type { RuleContext, RawFinding } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { splitMessage } from '../wording.ts';

export function* checksDisabled({ base, head }: RuleContext): Iterable<RawFinding> {
  const rule = 'checks-disabled';
  const known = new Set(runsOf(base).flatMap((run) => run.errors.map(identifyError)));
  for (const { runner, disabledChecks, errors } of runsOf(head)) {
    for (const mode of disabledChecks) yield { rule, message: `${runner}: ${mode}` };
    for (const error of errors.filter(({ tolerated }) => tolerated)) {
      const isOld = known.has(identifyError(error));
      const message = `${runner} ignored an error${isOld ? ', as in base' : ''}: ${error.message.split('\n')[0]}`;
      yield {
        rule,
        level: isOld ? 'note' : undefined,
        file: error.file,
        message,
        details: splitMessage(error.message).slice(1),
      };
    }
  }
}

function runsOf(side: ReceiptSet | undefined): Run[] {
  return side?.runGroups.flatMap((runGroup) => runGroup.runs) ?? [];
}

/** Ports, times and line numbers differ between two runs of one error. */
function identifyError({ message }: RunError): string {
  return message.split('\n')[0]!.replace(/\d+/g, '0');
}
