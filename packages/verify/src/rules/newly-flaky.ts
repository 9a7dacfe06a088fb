import type { Test } from '@test-receipt/receipt';
import { describeTests, describeEachTest } from '../runs/test-status.ts';
import type { RuleContext, RawFinding } from '../rule-context.ts';
import { stabilizeName } from '../matching/unstable-names.ts';
import { listTests } from '../runs/receipt-set.ts';
import { describeFlakyBaseline, splitMessage } from '../wording.ts';

const isFlaky = ({ status, attempts = 1 }: Test): boolean => status === 'passed' && attempts > 1;

export function* newlyFlaky({ base, head, probe }: RuleContext): Iterable<RawFinding> {
  const known = new Set(base ? listTests(base).filter(isFlaky).map(stabilizeName) : []);
  const flaky = listTests(head).filter((test) => isFlaky(test) && !known.has(stabilizeName(test)));
  for (const about of describeEachTest(flaky, () => 'passed only on a retry')) yield { rule: 'newly-flaky', ...about };

  if (probe?.kind !== 'flaky-baseline' || probe.failed.length === 0) return;
  const about = describeTests(probe.failed, describeFlakyBaseline(probe.isHeadInSandbox));
  yield { rule: 'newly-flaky', ...about, details: about.details ?? splitMessage(probe.failed[0]?.failure) };
}
