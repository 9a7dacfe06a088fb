import { groupBy } from '@test-receipt/receipt';
import { ANY_TEXT, type Declaration } from '@test-receipt/source';
import { isNarrowed } from '../runs/gaps.ts';
import { isUnchanged, type ReceiptSet, type RunGroup } from '../runs/receipt-set.ts';
import { findDeclarations } from '../text/linking.ts';
import type { Reading } from '../text/reading.ts';
import { isCutOff, isInMissingPart, isSubtest, type LocatedTest } from './located-test.ts';
import type { Matching } from './matching.ts';
import type { UnrunTests } from './unrun.ts';

/** How many new files that no runner loaded are parsed in search of a lost test. */
const MAX_SEARCHED_FILES = 50;

/** A test of base that head lacks, where no failure and no missing part of head's run says why. */
export interface AbsentTest extends LocatedTest {
  /** `row`: the test's table gives fewer tests. `not-run`: the test is still in head's text. */
  cause: 'row' | 'not-run' | 'removed';
  /** How many other tests of the same declaration have a successor. */
  kept: number;
  /** The file that the test went to, if no runner loads that. */
  movedTo?: string | undefined;
  /** Head's text shows that the test is gone, however little of the suite head ran. */
  isSeenGone: boolean;
}

function listNarrowings(runGroup: RunGroup | undefined): string {
  return [...new Set(runGroup?.runs.flatMap(({ filters, focused }) => [...filters, ...focused]))].sort().join('\0');
}

/** Tells for each lost test why head lacks it. */
export function findAbsentTests(
  matching: Matching,
  unrun: UnrunTests,
  base: ReceiptSet,
  head: ReceiptSet,
  reading: Reading,
): AbsentTest[] {
  const { pairs, added } = matching;
  const lost = matching.lost.filter((each) => !isCutOff(each));
  if (lost.length === 0) return [];

  const identifyTable = ({ projectKey, test, declaration }: LocatedTest): string | undefined => {
    const place = declaration?.titles.length
      ? `${declaration.range.start}:${declaration.titles[0]?.join()}`
      : test.line;
    return place === undefined ? undefined : `${projectKey}\0${test.file}\0${place}`;
  };
  const tables = groupBy(pairs, (pair) => identifyTable(pair.base));
  tables.delete(undefined);
  const running = groupBy([...pairs.map((pair) => pair.head), ...added], ({ declaration }) => declaration);
  const strays = reading.changed.filter((path) => !base.basis.has(path) && !head.collected.has(path));
  const successors = new Map([...pairs, ...unrun.pairs].map((pair) => [pair.base.declaration, pair.head.declaration]));

  /** Under a filter, the text tells. Of rows that it does not show, a filter that base had too is not the cause. */
  const isRowDeleted = (located: LocatedTest, kept: number): boolean => {
    const { declaration, groupPair } = located;
    const successor = successors.get(declaration);
    if (!declaration || !successor || isSubtest(located)) return false;
    const hasSameFilters = listNarrowings(groupPair.base) === listNarrowings(groupPair.head);
    if (successor.titles.length < declaration.titles.length) return hasSameFilters || kept >= successor.titles.length;
    return hasSameFilters && kept >= successor.titles.length;
  };

  const findCause = (located: LocatedTest, kept: number): Pick<AbsentTest, 'cause' | 'movedTo'> => {
    const { test, groupPair } = located;
    const isFiltered = groupPair.head !== undefined && isNarrowed(groupPair.head);
    const didNotRun = (each: Declaration): boolean =>
      each.titles.some((title) => title.at(-1) !== ANY_TEXT) &&
      !running.get(each)?.some(({ projectKey }) => projectKey === located.projectKey);
    const declares = (path: string | undefined): boolean => {
      const model = reading.head.findModel(path);
      return model !== undefined && findDeclarations(model, test).some(didNotRun);
    };

    if (kept > 0 && isFiltered && isRowDeleted(located, kept)) return { cause: 'row' };
    if (isUnchanged(test.file, base, head)) return { cause: kept > 0 && !isFiltered ? 'row' : 'not-run' };
    if (kept > 0) return { cause: isFiltered ? 'not-run' : isSubtest(located) ? 'removed' : 'row' };
    if (test.file === undefined)
      return { cause: reading.changed.length === 0 && base.basis.size > 0 ? 'not-run' : 'removed' };

    const isIgnored = head.basis.has(test.file) && !head.collected.has(test.file) && !reading.head.findModel(test.file);
    if (isIgnored || declares(test.file)) return { cause: 'not-run' };
    const movedTo = strays.slice(0, MAX_SEARCHED_FILES).find(declares);
    return { movedTo, cause: movedTo ? 'not-run' : 'removed' };
  };

  const isSeenGone = (located: LocatedTest, cause: AbsentTest['cause'], kept: number): boolean => {
    const { test, declaration, groupPair } = located;
    const { file = '' } = test;
    if (!declaration || cause === 'not-run') return false;
    const successor = successors.get(declaration);
    if (cause === 'row') return successor !== undefined && successor.titles.length < declaration.titles.length;
    if (kept > 0) return true;
    if (declaration.titles.length > 0 && (!head.basis.has(file) || reading.head.findModel(file))) return !successor;
    // Of a test that the text does not show, only the loss of its file, or a full run of that, tells.
    const isUnfiltered = groupPair.head?.runs.every(({ filters }) => filters.length === 0) ?? false;
    return !head.basis.has(file) || (head.collected.has(file) && isUnfiltered);
  };

  return lost
    .map((located): AbsentTest => {
      const kept = tables.get(identifyTable(located))?.length ?? 0;
      const found = findCause(located, kept);
      return { ...located, ...found, kept, isSeenGone: isSeenGone(located, found.cause, kept) };
    })
    .filter((absent) => absent.isSeenGone || !isInMissingPart(absent));
}
