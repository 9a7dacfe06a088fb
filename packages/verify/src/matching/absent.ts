import { groupBy } from '@test-receipt/receipt';
import { ANY_TEXT, type Declaration } from '@test-receipt/source';
import { isCutOff, isInMissingPart, isNarrowed } from '../gaps.ts';
import { isUnchanged, type Side } from '../side.ts';
import { declarationsTitled } from '../text/linking.ts';
import type { Reading } from '../text/reading.ts';
import { isSubtest, type Matching, type Placed } from './matching.ts';
import type { Unrun } from './unrun.ts';

/** A test of base that head lacks, where no failure and no missing part of head's run says why. */
export interface Absent extends Placed {
  /** `row`: its table gives fewer tests. `not-run`: it is still written there. */
  cause: 'row' | 'not-run' | 'removed';
  /** How many other tests of its declaration have a successor. */
  kept: number;
  /** The file that it went to, if no runner loads that. */
  movedTo?: string | undefined;
  /** Head's text shows that it is gone, however little of the suite head ran. */
  isSeenGone: boolean;
}

export function absentTests(matching: Matching, unrun: Unrun, base: Side, head: Side, reading: Reading): Absent[] {
  const { pairs, added } = matching;
  const lost = matching.lost.filter((each) => !isCutOff(each));
  if (lost.length === 0) return [];
  const tableOf = ({ leg, test, declaration }: Placed): string | undefined => {
    const place = declaration?.titles.length
      ? `${declaration.range.start}:${declaration.titles[0]!.join()}`
      : test.line;
    return place === undefined ? undefined : `${leg}\0${test.file}\0${place}`;
  };
  const tables = groupBy(pairs, (pair) => tableOf(pair.base));
  tables.delete(undefined);
  const running = groupBy([...pairs.map((pair) => pair.head), ...added], ({ declaration }) => declaration);
  const strays = reading.changed.filter((path) => !base.basis.has(path) && !head.collected.has(path));
  const successors = new Map([...pairs, ...unrun.pairs].map((pair) => [pair.base.declaration, pair.head.declaration]));

  const findCause = (placed: Placed, kept: number): Pick<Absent, 'cause' | 'movedTo'> => {
    const { test, slots } = placed;
    const isFiltered = slots.head !== undefined && isNarrowed(slots.head);
    const isIdle = (each: Declaration): boolean =>
      each.titles.some((title) => title.at(-1) !== ANY_TEXT) &&
      !running.get(each)?.some(({ leg }) => leg === placed.leg);
    const declares = (path: string | undefined): boolean => {
      const outline = reading.head.outline(path);
      return outline !== undefined && declarationsTitled(outline, test).some(isIdle);
    };

    if (isUnchanged(test.file, base, head)) return { cause: kept > 0 && !isFiltered ? 'row' : 'not-run' };
    if (kept > 0) return { cause: isFiltered ? 'not-run' : isSubtest(placed) ? 'removed' : 'row' };
    if (test.file === undefined)
      return { cause: reading.changed.length === 0 && base.basis.size > 0 ? 'not-run' : 'removed' };
    const isIgnored = head.basis.has(test.file) && !head.collected.has(test.file) && !reading.head.outline(test.file);
    if (isIgnored || declares(test.file)) return { cause: 'not-run' };
    const movedTo = strays.slice(0, 50).find(declares);
    return { movedTo, cause: movedTo ? 'not-run' : 'removed' };
  };

  const isSeenGone = (placed: Placed, cause: Absent['cause'], kept: number): boolean => {
    const { test, declaration, slots } = placed;
    const { file = '' } = test;
    if (!declaration || cause === 'not-run') return false;
    const successor = successors.get(declaration);
    if (cause === 'row') return successor !== undefined && successor.titles.length < declaration.titles.length;
    if (kept > 0) return true;
    if (declaration.titles.length > 0 && (!head.basis.has(file) || reading.head.outline(file))) return !successor;
    // Of a test that the text does not show, only the loss of its file, or a full run of that, tells.
    const isUnfiltered = slots.head?.runs.every(({ filters }) => filters.length === 0) ?? false;
    return !head.basis.has(file) || (head.collected.has(file) && isUnfiltered);
  };

  return lost
    .map((placed): Absent => {
      const kept = tables.get(tableOf(placed))?.length ?? 0;
      const found = findCause(placed, kept);
      return { ...placed, ...found, kept, isSeenGone: isSeenGone(placed, found.cause, kept) };
    })
    .filter((absent) => absent.isSeenGone || !isInMissingPart(absent));
}
