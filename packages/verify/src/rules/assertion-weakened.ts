import { groupBy } from '@test-receipt/receipt';
import { type Declaration, sliceText } from '@test-receipt/source';
import { describeTests } from '../runs/test-status.ts';
import type { AssertionChange } from '../assertions/pairing-state.ts';
import { groupByCause, type FindingText, showAssertionChange } from './reporting/edits.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import type { TestPair } from '../matching/matching.ts';
import { isUnchanged } from '../runs/receipt-set.ts';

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

export function* assertionWeakened({ changes, tests, ...sides }: Comparison): Iterable<RawFinding> {
  const rule = 'assertion-weakened';
  yield* groupByCause(
    changes.flatMap((change): FindingText[] => {
      if (change.kind === 'changed' || change.kind === 'row-dropped') return [];
      // The runner's own count settles whether a new condition held.
      const isSkipped = change.kind === 'conditional' && change.declarationPair.pairs.some(ranFewer);
      const [what, level] = WORDING[isSkipped ? 'unreachable' : change.kind];
      return [{ rule, level, what, tests: change.declarationPair.tests, ...showAssertionChange(change) }];
    }),
  );

  // What the text cannot show: a loop over a result that became empty, or a callback that is no longer called.
  if (!tests.pairs.some(ranFewer)) return;
  const reported = new Set(changes.map(({ declarationPair }) => declarationPair.base));
  const unedited = tests.pairs.filter((pair) => isUnedited(pair) && !reported.has(pair.base.declaration!));
  for (const pairs of groupBy(unedited, ({ head }) => head.test.file).values()) {
    // The assertions of a hook count for whichever test runs first, so a drop must show in the file's sum too.
    if (pairs.reduce((sum, pair) => sum + countGainedAssertions(pair), 0) >= 0) continue;
    for (const { base, head } of pairs.filter(ranFewer)) {
      const what = `ran ${head.test.assertions} of the ${base.test.assertions} assertions that it ran in base`;
      yield {
        rule,
        level:
          head.test.assertions === 0 && (head.declaration || isUnchanged(head.test.file, sides.base, sides.head))
            ? undefined
            : 'review',
        ...describeTests([head.test], what),
      };
    }
  }
}

/** By the runner's own count, where both runs have one. */
function countGainedAssertions({ base: { test: base }, head: { test: head } }: TestPair): number {
  const isCounted = base.status === 'passed' && head.status === 'passed' && base.assertions !== undefined;
  return isCounted && head.assertions !== undefined ? head.assertions - base.assertions! : 0;
}

const ranFewer = (pair: TestPair): boolean => countGainedAssertions(pair) < 0;

/** As far as its text is known. */
function isUnedited({ base, head }: TestPair): boolean {
  const squeeze = ({ range }: Declaration): string => sliceText(range).replace(/\s+/g, '');
  return !base.declaration || !head.declaration || squeeze(base.declaration) === squeeze(head.declaration);
}
