import { groupBy, type Test } from '@test-receipt/receipt';
import type { Declaration } from '@test-receipt/source';
import { isDormant } from '../matching/located-test.ts';
import type { Matching, TestPair } from '../matching/matching.ts';
import type { UnrunTests } from '../matching/unrun.ts';
import { listRuns, listTests, type ReceiptSet } from '../runs/receipt-set.ts';
import { isLive, wasScheduled } from '../runs/test-status.ts';

/** A declaration of base, and what became of it. */
export interface DeclarationPair {
  base: Declaration;
  /** The declaration's successors, and any test that took over one of its assertions. */
  heads: Set<Declaration>;
  pairs: TestPair[];
  /** The tests of head that `pairs` holds. */
  tests: Test[];
  /** Some rows of base's table are gone, which `count-dropped` reports. */
  hasLostRows: boolean;
}

/**
 * Pairs the declarations of the tests in affected files that run on both sides, here or under some condition.
 * A test that is always skipped on either side has nothing to compare.
 */
export function pairDeclarations(
  { pairs, lost }: Matching,
  unrun: UnrunTests,
  base: ReceiptSet,
  head: ReceiptSet,
): DeclarationPair[] {
  const reported = pairs.filter(mayRunOnBoth);
  const declared = unrun.pairs.filter(
    (pair) => (ranInBase(pair) || isDormant(pair.base)) && (isLive(pair.head.test) || isDormant(pair.head)),
  );
  const compared = [...reported, ...(declared.length > 0 ? declared.filter(createScopeCheck(base, head)) : [])];
  const shrunk = new Set(lost.map(({ declaration }) => declaration));
  const reportedBases = new Set(reported.map((pair) => pair.base.declaration));

  return [...groupBy(compared, (pair) => pair.base.declaration)].flatMap(([declaration, own]) => {
    if (!declaration) return [];
    return {
      base: declaration,
      heads: new Set(own.flatMap((pair) => pair.head.declaration ?? [])),
      pairs: own,
      tests: own.map((pair) => pair.head.test),
      hasLostRows: shrunk.has(declaration) && reportedBases.has(declaration),
    };
  });
}

function ranInBase({ base: { test } }: TestPair): boolean {
  return wasScheduled(test) && test.status !== 'xfail';
}

/** A test that ran in base and that head skips has that as its finding. */
function mayRunOnBoth(pair: TestPair): boolean {
  const { base, head } = pair;
  if (!base.declaration || !head.declaration) return false;
  if (ranInBase(pair)) return isLive(head.test) || (head.test.status === 'notRun' && isDormant(head));
  return isDormant(base) && (isLive(head.test) || isDormant(head));
}

/**
 * A file that neither side loaded is for another command to judge, and one that failed to load in base is being mended.
 */
function createScopeCheck(base: ReceiptSet, head: ReceiptSet): (pair: TestPair) => boolean {
  const errors = listRuns(base).flatMap((run) => run.errors);
  const broken = new Set(errors.filter(({ kind }) => kind === 'load').map(({ file }) => file));
  const namesNoFiles = listTests(base).some(({ file }) => file === undefined);
  return (pair) => {
    const [old = '', now = ''] = [pair.base.test.file, pair.head.test.file];
    return !broken.has(old) && (namesNoFiles || base.collected.has(old) || head.collected.has(now));
  };
}
