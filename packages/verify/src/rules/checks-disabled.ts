import type { Run, RunError } from '@test-receipt/receipt';
import type { Evidence, Observation } from '../evidence.ts';
import type { Side } from '../side.ts';
import { linesOf } from '../wording.ts';

export function* checksDisabled({ base, head }: Evidence): Iterable<Observation> {
  const rule = 'checks-disabled';
  const known = new Set(runsOf(base).flatMap((run) => run.errors.map(gistOf)));
  for (const { runner, disabledChecks, errors } of runsOf(head)) {
    for (const mode of disabledChecks) yield { rule, message: `${runner}: ${mode}` };
    for (const error of errors.filter(({ tolerated }) => tolerated)) {
      const isOld = known.has(gistOf(error));
      const message = `${runner} ignored an error${isOld ? ', as in base' : ''}: ${error.message.split('\n')[0]}`;
      yield {
        rule,
        level: isOld ? 'note' : undefined,
        file: error.file,
        message,
        details: linesOf(error.message).slice(1),
      };
    }
  }
}

function runsOf(side: Side | undefined): Run[] {
  return side?.slots.flatMap((slot) => slot.runs) ?? [];
}

/** Ports, times and line numbers differ between two runs of one error. */
function gistOf({ message }: RunError): string {
  return message.split('\n')[0]!.replace(/\d+/g, '0');
}
