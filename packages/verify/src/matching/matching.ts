import { groupBy, type Test } from '@test-receipt/receipt';
import type { LocatedTest } from './located-test.ts';

export interface TestPair {
  base: LocatedTest;
  head: LocatedTest;
}

export interface Matching {
  /** Head's tests in files where nothing differs from base. They are in none of the other lists. */
  untouched: Test[];
  /** Tests that were merged share their successor. */
  pairs: TestPair[];
  /** Base tests with no successor. */
  lost: LocatedTest[];
  /** Head tests with no predecessor. */
  added: LocatedTest[];
}

/** Pairs lost and added tests that have the same key, in their order. A test with no key stays as it is. */
export function pairBy(matching: Matching, getKey: (located: LocatedTest, side: 'base' | 'head') => unknown): void {
  if (matching.lost.length === 0 || matching.added.length === 0) return;
  const waiting = groupBy(matching.added.toReversed(), (each) => getKey(each, 'head'));
  waiting.delete(undefined);
  pairWith(matching, (lost) => waiting.get(getKey(lost, 'base'))?.pop());
}

/** Asks for the successor of each lost test. */
export function pairWith(matching: Matching, findSuccessor: (lost: LocatedTest) => LocatedTest | undefined): void {
  const taken = new Set<LocatedTest>();
  matching.lost = matching.lost.filter((base) => {
    const head = findSuccessor(base);
    if (head) {
      matching.pairs.push({ base, head });
      taken.add(head);
    }
    return !head;
  });
  matching.added = matching.added.filter((each) => !taken.has(each));
}
