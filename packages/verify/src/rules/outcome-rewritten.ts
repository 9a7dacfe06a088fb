import { describeTests } from '../runs/test-status.ts';
import type { RuleContext, RawFinding } from '../rule-context.ts';
import { splitMessage } from '../wording.ts';

export function* outcomeRewritten({ head }: RuleContext): Iterable<RawFinding> {
  const tests = head.runGroups.flatMap(({ runs }) => runs.flatMap((run) => run.tests.filter((test) => test.rewritten)));
  if (tests.length === 0) return;
  const about = describeTests(tests, 'raised an error, and not reported as failed');
  yield { rule: 'outcome-rewritten', details: splitMessage(tests[0]!.failure), ...about };
}
