// `test-removed` for tests that base's run left out, as for want of a database. They may run elsewhere, and the text
// shows them whatever ran.
import { isDormant, type LocatedTest } from '../../matching/located-test.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { hasBasis } from '../../runs/receipt-set.ts';
import { describeEachTest } from '../reporting/tests.ts';

export function reportRemovedDormantTests(comparison: Comparison): RawFinding[] {
  if (!hasBasis(comparison.head)) return [];
  const removed = findRemoved(comparison).map(({ test }) => test);
  const findings = describeEachTest(removed, () => 'gone; base declares it, and did not run it here');
  return findings.map((finding) => ({ level: 'review', ...finding }));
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
    head.basis.has(file) ? !reading.head.findModel(file) : reportedFiles.has(file);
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
