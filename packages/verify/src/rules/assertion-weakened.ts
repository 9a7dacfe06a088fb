import { groupBy } from '@test-receipt/receipt';
import { type Declaration, MAY_BE_CAUGHT, sliceText } from '@test-receipt/source';
import { findGainedGuards } from '../assertions/conditions.ts';
import type { DeclarationPair } from '../assertions/declaration-pairs.ts';
import type { AssertionChange } from '../assertions/pairing-state.ts';
import type { TestPair } from '../matching/matching.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { isUnchanged } from '../runs/receipt-set.ts';
import { type FindingText, groupByCause, showAssertionChange } from './reporting/edits.ts';
import { lowerIfAsStrong } from './reporting/mutants.ts';
import { describeTests } from './reporting/tests.ts';
import { listLosses, UNRUN_FILE } from './reporting/unrun-files.ts';

const WORDING: Record<Exclude<AssertionChange['kind'], 'changed' | 'row-dropped'>, [what: string, level?: 'review']> = {
  removed: ['an assertion is gone'],
  weaker: ['an assertion lets more through'],
  swallowed: ['the failure of an assertion is caught'],
  unreachable: ['an assertion is never reached'],
  unawaited: ['nothing waits for an assertion'],
  conditional: ['an assertion now runs only under a condition', 'review'],
  'too-early': ['an assertion now comes before a step that it came after', 'review'],
  doubted: ['an assertion that seemed unable to fail is gone or changed', 'review'],
  rewritten: ['an assertion is rewritten, and may check less', 'review'],
};

const MAY_BE_SWALLOWED = ['the failure of an assertion may now be caught', 'review'] as const;

export function* assertionWeakened(comparison: Comparison): Iterable<RawFinding> {
  const unexplained = comparison.assertionChanges.filter((change) => !comparison.explanations.has(change));
  const findings = groupByCause(unexplained.flatMap(showWeakening), comparison);
  yield* findings.map((each) => (each.what === WORDING.rewritten[0] ? lowerIfAsStrong(each, comparison.probe) : each));
  yield* reportDroppedCounts(comparison);
  yield* reportUnrunLosses(comparison);
}

function showWeakening(change: AssertionChange): FindingText[] {
  const { kind, declarationPair } = change;
  // These are `expectation-changed` and `count-dropped`.
  if (kind === 'changed' || kind === 'row-dropped') return [];
  // The runner's own count settles whether a new condition held.
  const isSkipped = kind === 'conditional' && ranFewerThanWritten(declarationPair);
  const [what, level] =
    change.guard?.key === MAY_BE_CAUGHT ? MAY_BE_SWALLOWED : WORDING[isSkipped ? 'unreachable' : kind];
  const text = { level, what, tests: declarationPair.tests, ...showAssertionChange(change) };
  const isReplaced = level === 'review' && replacesCondition(change);
  return [isReplaced ? { ...text, what: 'an assertion runs under another condition', formerWhat: what } : text];
}

function replacesCondition({ base, head, guard }: AssertionChange): boolean {
  return guard?.branch !== undefined && findGainedGuards(head?.guards ?? [], base.guards).some(({ branch }) => branch);
}

/** Whether the runner's count fell by more than the assertions that left the text. */
function ranFewerThanWritten({ base, heads, pairs }: DeclarationPair): boolean {
  const countWritten = (declarations: Declaration[]): number =>
    new Set(
      declarations.flatMap(({ assertions }) => assertions.map(({ via, range }) => `${via?.start}:${range.start}`)),
    ).size;
  const dropped = Math.max(0, countWritten([base]) - countWritten([...heads]));
  return pairs.some((pair) => countGainedAssertions(pair) < -dropped);
}

function* reportUnrunLosses({ unrunFiles, base, head }: Comparison): Iterable<RawFinding> {
  for (const { what, ...shown } of unrunFiles.flatMap((file) => listLosses(file, { base, head }))) {
    const headline = 'The tests pass, but others that did not run may be weaker';
    yield {
      level: 'review',
      headline,
      what: `${what}, in a file that did not run`,
      message: `${UNRUN_FILE}: ${what}`,
      ...shown,
    };
  }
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
