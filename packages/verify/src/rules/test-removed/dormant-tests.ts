// `test-removed` and `newly-skipped` for tests that a run left out, as for want of a database. They may run
// elsewhere, and the text shows them whatever ran.
import { describeEachTest, isDormant, isLive } from '../../runs/test-status.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { isInMissingPart } from '../../runs/gaps.ts';
import type { LocatedTest } from '../../matching/matching.ts';
import { hasBasis } from '../../runs/receipt-set.ts';

export function* unrunTests(comparison: Comparison): Iterable<RawFinding> {
  if (!hasBasis(comparison.head)) return;
  const removed = findRemoved(comparison).map(({ test }) => test);
  for (const about of describeEachTest(removed, () => 'gone; base declares it, and did not run it here'))
    yield { rule: 'test-removed', level: 'review', ...about };

  const skipped = findSkipped(comparison).map(({ test }) => test);
  for (const about of describeEachTest(skipped, () => 'now always skipped; base did not run it here'))
    yield { rule: 'newly-skipped', level: 'review', ...about };

  const unseen = findSkippedOutsideSubset(comparison).map(({ test }) => test);
  for (const about of describeEachTest(unseen, () => 'now skipped')) yield { rule: 'newly-skipped', ...about };
}

/** In a full run, `test-not-run` reports these. */
function findSkippedOutsideSubset({ tests, unrun, partial }: Comparison): LocatedTest[] {
  return [...tests.pairs.filter(({ head }) => head.test.status === 'notRun'), ...unrun.pairs]
    .filter(({ base }) => isLive(base.test) && !base.declaration?.isSkipped && (partial || isInMissingPart(base)))
    .map(({ head }) => head)
    .filter(({ declaration }) => declaration?.isSkipped);
}

function findRemoved({ base, head, reading, tests, unrun, absent }: Comparison): LocatedTest[] {
  const moved = new Set(unrun.pairs.map((pair) => pair.base.declaration));
  const filteredOut = absent.filter(
    ({ cause, test, declaration }) => cause === 'removed' && test.status === 'notRun' && !moved.has(declaration),
  );

  // The loss of a whole file is one cause, which the tests that ran or the failure to load have reported.
  const reportedFiles = new Set([
    ...absent.filter(({ test }) => test.status !== 'notRun').map(({ test }) => test.file),
    ...base.runGroups.flatMap(({ runs }) => runs.flatMap(({ errors }) => errors.map(({ file }) => file))),
  ]);
  const isReportedWithFile = (file = ''): boolean =>
    head.basis.has(file) ? !reading.head.outline(file) : reportedFiles.has(file);
  // A lost test that could not be linked to its text, as from a report that names no files, may be the same one.
  const lostTitles = tests.lost
    .filter(({ declaration }) => !declaration?.titles.length)
    .map(({ test }) => test.title.join(' '));
  const isReportedByTitle = ({ test }: LocatedTest): boolean =>
    lostTitles.some((title) => title.includes(test.title.at(-1)?.split('…')[0] ?? ''));

  return [...unrun.lost, ...filteredOut].filter(
    (each) => isDormant(each) && !isReportedWithFile(each.test.file) && !isReportedByTitle(each),
  );
}

/** One that head's run reports as new and skipped, or as skipped where a report names no files, has its finding already. */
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
