import { aboutAll } from '../about-tests.ts';
import type { Evidence, Observation } from '../evidence.ts';
import { linesOf } from '../wording.ts';

export function* outcomeRewritten({ head }: Evidence): Iterable<Observation> {
  const tests = head.slots.flatMap(({ runs }) => runs.flatMap((run) => run.tests.filter((test) => test.rewritten)));
  if (tests.length === 0) return;
  const about = aboutAll(tests, 'raised an error, and not reported as failed');
  yield { rule: 'outcome-rewritten', details: linesOf(tests[0]!.failure), ...about };
}
