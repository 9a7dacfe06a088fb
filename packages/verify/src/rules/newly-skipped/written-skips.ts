// `newly-skipped` for skips that only the text shows, since one side's run left the test out.
import { isDormant, isInMissingPart, type LocatedTest } from '../../matching/located-test.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { hasBasis } from '../../runs/receipt-set.ts';
import { isLive } from '../../runs/test-status.ts';
import { describeEachTest } from '../reporting/tests.ts';

export function* reportWrittenSkips(comparison: Comparison): Iterable<RawFinding> {
  if (!hasBasis(comparison.head)) return;

  const skipped = findSkipped(comparison).map(({ test }) => test);
  for (const finding of describeEachTest(skipped, () => 'now always skipped; base did not run it here')) {
    yield { level: 'review', ...finding };
  }

  const unseen = findSkippedOutsideSubset(comparison).map(({ test }) => test);
  yield* describeEachTest(unseen, () => 'now skipped');
}

/**
 * A test that head's run reports as new and skipped, or as skipped where a report names no files, has its finding
 * already.
 */
function findSkipped({ tests, unrun }: Comparison): LocatedTest[] {
  const reported = new Set(tests.added.map(({ declaration }) => declaration));
  const skippedTitles = tests.pairs
    .filter(({ base, head }) => !head.declaration && base.test.status !== head.test.status)
    .map(({ head }) => head.test.title.join(' '));
  return [...tests.pairs, ...unrun.pairs]
    .filter(({ base, head }) => isDormant(base) && head.declaration?.isSkipped && !reported.has(head.declaration))
    .map(({ head }) => head)
    .filter(({ test }) => !skippedTitles.some((title) => title.includes(test.title.at(-1) ?? '')));
}

/**
 * The tests that ran in base, and are marked as skipped in a part that head left out. In a full run they are
 * `test-not-run`.
 */
function findSkippedOutsideSubset({ tests, unrun, partial }: Comparison): LocatedTest[] {
  return [...tests.pairs.filter(({ head }) => head.test.status === 'notRun'), ...unrun.pairs]
    .filter(({ base }) => isLive(base.test) && !base.declaration?.isSkipped && (partial || isInMissingPart(base)))
    .map(({ head }) => head)
    .filter(({ declaration }) => declaration?.isSkipped);
}
