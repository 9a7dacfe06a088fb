import type { Test } from '@test-receipt/receipt';
import { stabilizeName } from '../matching/unstable-names.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { listTests } from '../runs/receipt-set.ts';
import { splitMessage } from '../wording.ts';
import { describeFlakyBaseline } from './reporting/phrases.ts';
import { describeEachTest, describeTests } from './reporting/tests.ts';

const isFlaky = ({ status, attempts = 1 }: Test): boolean => status === 'passed' && attempts > 1;

export function* newlyFlaky({ base, head, probe }: RuleContext): Iterable<RawFinding> {
  const known = new Set(base ? listTests(base).filter(isFlaky).map(stabilizeName) : []);
  const flaky = listTests(head).filter((test) => isFlaky(test) && !known.has(stabilizeName(test)));
  for (const finding of describeEachTest(flaky, () => 'passed only on a retry')) yield finding;

  if (probe?.kind !== 'flaky-baseline' || probe.failed.length === 0) return;
  const finding = describeTests(probe.failed, describeFlakyBaseline(probe.isHeadInSandbox));
  yield { ...finding, details: finding.details ?? splitMessage(probe.failed[0]?.failure) };
}
