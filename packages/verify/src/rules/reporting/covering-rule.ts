import type { LocatedTest } from '../../matching/located-test.ts';
import type { RuleName } from '../../rule-table.ts';
import { ranNoTests } from '../../runs/gaps.ts';

/** The rule that reports the absence or emptiness of a test's whole run, and so covers what became of the test. */
export function findCoveringRule({ groupPair: { head } }: LocatedTest): RuleName | undefined {
  if (!head) return 'missing-run';
  if (!ranNoTests(head)) return undefined;
  return head.tests.length === 0 ? 'zero-collected' : 'zero-executed';
}
