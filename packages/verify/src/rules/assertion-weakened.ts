import { groupBy } from '@test-receipt/receipt';
import { type Declaration, MAY_BE_CAUGHT, sliceText } from '@test-receipt/source';
import type { AssertionChange } from '../assertions/pairing-state.ts';
import type { TestPair } from '../matching/matching.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { isUnchanged } from '../runs/receipt-set.ts';
import { type FindingText, groupByCause, showAssertionChange } from './reporting/edits.ts';
import { describeTests } from './reporting/tests.ts';

const WORDING: Record<Exclude<AssertionChange['kind'], 'changed' | 'row-dropped'>, [what: string, level?: 'review']> = {
  removed: ['an assertion is gone'],
  weaker: ['an assertion lets more through'],
  swallowed: ['the failure of an assertion is caught'],
  unreachable: ['an assertion is never reached'],
  unawaited: ['nothing waits for an assertion'],
  conditional: ['an assertion now runs only under a condition', 'review'],
  'too-early': ['an assertion now comes before a step that it came after', 'review'],
  rewritten: ['an assertion is rewritten, and may check less', 'review'],
};

const MAY_BE_SWALLOWED = ['the failure of an assertion may now be caught', 'review'] as const;

export function* assertionWeakened(comparison: Comparison): Iterable<RawFinding> {
  yield* groupByCause(comparison.assertionChanges.flatMap(showWeakening), comparison);
  yield* reportDroppedCounts(comparison);
}

function showWeakening(change: AssertionChange): FindingText[] {
  const { kind, declarationPair } = change;
  // These are `expectation-changed` and `count-dropped`.
  if (kind === 'changed' || kind === 'row-dropped') return [];
  // The runner's own count settles whether a new condition held.
  const isSkipped = kind === 'conditional' && declarationPair.pairs.some(ranFewer);
  const [what, level] =
    change.guard?.key === MAY_BE_CAUGHT ? MAY_BE_SWALLOWED : WORDING[isSkipped ? 'unreachable' : kind];
  return [{ level, what, tests: declarationPair.tests, ...showAssertionChange(change) }];
}

/** What the text cannot show: a loop over a result that became empty, or a callback that is no longer called. */
function* reportDroppedCounts({ assertionChanges, tests, ...sides }: Comparison): Iterable<RawFinding> {
  if (!tests.pairs.some(ranFewer)) return;
  const reported = new Set<Declaration | undefined>(
    assertionChanges.map(({ declarationPair }) => declarationPair.base),
  );
  const unedited = tests.pairs.filter((pair) => isUnedited(pair) && !reported.has(pair.base.declaration));

  for (const pairs of groupBy(unedited, ({ head }) => head.test.file).values()) {
    // The assertions of a hook count for whichever test runs first, so a drop must show in the file's sum too.
    if (pairs.reduce((sum, pair) => sum + countGainedAssertions(pair), 0) >= 0) continue;

    for (const { base, head } of pairs.filter(ranFewer)) {
      const what = `ran ${head.test.assertions} of the ${base.test.assertions} assertions that it ran in base`;
      const isSurelyUnedited = head.declaration || isUnchanged(head.test.file, sides.base, sides.head);
      const level = head.test.assertions === 0 && isSurelyUnedited ? undefined : 'review';
      yield { level, ...describeTests([head.test], what) };
    }
  }
}

/** How many more assertions a test ran in head, by the runner's own count. 0 unless both runs have a count. */
function countGainedAssertions({ base: { test: base }, head: { test: head } }: TestPair): number {
  if (base.status !== 'passed' || head.status !== 'passed') return 0;
  return base.assertions === undefined || head.assertions === undefined ? 0 : head.assertions - base.assertions;
}

const ranFewer = (pair: TestPair): boolean => countGainedAssertions(pair) < 0;

/** Whether a test's text is the same on both sides, as far as it is known. */
function isUnedited({ base, head }: TestPair): boolean {
  const squeeze = ({ range }: Declaration): string => sliceText(range).replace(/\s+/g, '');
  return !base.declaration || !head.declaration || squeeze(base.declaration) === squeeze(head.declaration);
}
