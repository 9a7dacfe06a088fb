import type { Test } from '@test-receipt/receipt';
import { aboutEach } from '../about-tests.ts';
import type { Evidence, Observation } from '../evidence.ts';
import { stabilizeName } from '../matching/unstable-names.ts';
import { testsOf } from '../side.ts';

const isFlaky = ({ status, attempts = 1 }: Test): boolean => status === 'passed' && attempts > 1;

export function* newlyFlaky({ base, head }: Evidence): Iterable<Observation> {
  const known = new Set(base ? testsOf(base).filter(isFlaky).map(stabilizeName) : []);
  const flaky = testsOf(head).filter((test) => isFlaky(test) && !known.has(stabilizeName(test)));
  for (const about of aboutEach(flaky, () => 'passed only on a retry')) yield { rule: 'newly-flaky', ...about };
}
