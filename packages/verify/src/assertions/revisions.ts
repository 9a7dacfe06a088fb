import { groupBy, type Test } from '@test-receipt/receipt';
import type { Declaration } from '@test-receipt/source';
import type { Matching, Pair } from '../matching/matching.ts';
import { isLive, wasDue } from '../about-tests.ts';

/** A declaration of base, and what became of it. */
export interface Revision {
  base: Declaration;
  /** Its successors, and any test that took over one of its assertions. */
  heads: Set<Declaration>;
  pairs: Pair[];
  /** Those of head. */
  tests: Test[];
  /** Some of its rows are gone, which `count-dropped` reports. */
  hasLostRows: boolean;
}

/** Of the tests in affected files that were in force on both sides. What is skipped on either has nothing to compare. */
export function revisionsOf({ pairs, lost }: Matching): Revision[] {
  const live = pairs.filter(
    ({ base, head }) =>
      base.declaration && head.declaration && wasDue(base.test) && base.test.status !== 'xfail' && isLive(head.test),
  );
  const shrunk = new Set(lost.map(({ declaration }) => declaration));
  return [...groupBy(live, ({ base }) => base.declaration!)].map(([base, own]) => ({
    base,
    heads: new Set(own.map(({ head }) => head.declaration!)),
    pairs: own,
    tests: own.map(({ head }) => head.test),
    hasLostRows: shrunk.has(base),
  }));
}
