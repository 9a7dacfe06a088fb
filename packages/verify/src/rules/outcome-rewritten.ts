import type { RawFinding, RuleContext } from '../rule-context.ts';
import { listRuns } from '../runs/receipt-set.ts';
import { splitMessage } from '../wording.ts';
import { describeTests } from './reporting/tests.ts';

export function* outcomeRewritten({ head }: RuleContext): Iterable<RawFinding> {
  const tests = listRuns(head).flatMap((run) => run.tests.filter((test) => test.rewritten));
  if (tests.length === 0) return;
  const finding = describeTests(tests, 'raised an error, and not reported as failed');
  yield { details: splitMessage(tests[0]?.failure), ...finding };
}
