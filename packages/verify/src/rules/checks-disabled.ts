import type { RunError } from '@test-receipt/receipt';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { listRuns } from '../runs/receipt-set.ts';
import { splitMessage } from '../wording.ts';
import { blankNumbers } from './reporting/phrases.ts';

export function* checksDisabled({ base, head }: RuleContext): Iterable<RawFinding> {
  const known = new Set((base ? listRuns(base) : []).flatMap((run) => run.errors.map(identifyError)));
  for (const { runner, disabledChecks, errors } of listRuns(head)) {
    for (const mode of disabledChecks) yield { message: `${runner}: ${mode}` };
    for (const error of errors.filter(({ tolerated }) => tolerated)) {
      const isOld = known.has(identifyError(error));
      const message = `${runner} ignored an error${isOld ? ', as in base' : ''}: ${error.message.split('\n')[0]}`;
      yield {
        level: isOld ? 'note' : undefined,
        file: error.file,
        message,
        details: splitMessage(error.message).slice(1),
      };
    }
  }
}

function identifyError({ message }: RunError): string {
  return blankNumbers(message.split('\n')[0] ?? '');
}
