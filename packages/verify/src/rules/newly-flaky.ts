import type { Test } from '@test-receipt/receipt';
import { aboutAll, aboutEach } from '../about-tests.ts';
import type { Evidence, Observation } from '../evidence.ts';
import { stabilizeName } from '../matching/unstable-names.ts';
import { testsOf } from '../side.ts';
import { describeFlakyBaseline, linesOf } from '../wording.ts';

const isFlaky = ({ status, attempts = 1 }: Test): boolean => status === 'passed' && attempts > 1;

export function* newlyFlaky({ base, head, probe }: Evidence): Iterable<Observation> {
  const known = new Set(base ? testsOf(base).filter(isFlaky).map(stabilizeName) : []);
  const flaky = testsOf(head).filter((test) => isFlaky(test) && !known.has(stabilizeName(test)));
  for (const about of aboutEach(flaky, () => 'passed only on a retry')) yield { rule: 'newly-flaky', ...about };

  if (probe?.kind !== 'flaky-baseline' || probe.failed.length === 0) return;
  const about = aboutAll(probe.failed, describeFlakyBaseline(probe.isHeadInSandbox));
  yield { rule: 'newly-flaky', ...about, details: about.details ?? linesOf(probe.failed[0]?.failure) };
}
