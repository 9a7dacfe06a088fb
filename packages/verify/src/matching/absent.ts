import { groupBy } from '@test-receipt/receipt';
import { ANY_TEXT, type Declaration } from '@test-receipt/source';
import { isExplained, isNarrowed } from '../gaps.ts';
import { isUnchanged, type Side } from '../side.ts';
import { declarationsTitled } from '../text/linking.ts';
import type { Reading } from '../text/reading.ts';
import { isSubtest, type Matching, type Placed } from './matching.ts';

/** A test of base that head lacks, where no other finding says why. */
export interface Absent extends Placed {
  /** `row`: its table gives fewer tests. `not-run`: it is still written there. */
  cause: 'row' | 'not-run' | 'removed';
  /** How many other tests of its declaration have a successor. */
  kept: number;
  /** The file that it went to, if no runner loads that. */
  movedTo?: string | undefined;
}

export function absentTests({ lost, pairs, added }: Matching, base: Side, head: Side, reading: Reading): Absent[] {
  const unexplained = lost.filter((each) => !isExplained(each));
  if (unexplained.length === 0) return [];
  const tableOf = ({ leg, test, declaration }: Placed): string | undefined => {
    const place = declaration?.titles.length ? `${declaration.site.start}:${declaration.titles[0]!.join()}` : test.line;
    return place === undefined ? undefined : `${leg}\0${test.file}\0${place}`;
  };
  const tables = groupBy(pairs, (pair) => tableOf(pair.base));
  tables.delete(undefined);
  const running = groupBy([...pairs.map((pair) => pair.head), ...added], ({ declaration }) => declaration);
  const strays = reading.changed.filter((path) => !base.basis.has(path) && !head.collected.has(path));

  return unexplained.map((placed): Absent => {
    const { test, slots } = placed;
    const kept = tables.get(tableOf(placed))?.length ?? 0;
    const isFiltered = isNarrowed(slots.head!);
    const isIdle = (each: Declaration): boolean =>
      each.titles.some((title) => title.at(-1) !== ANY_TEXT) &&
      !running.get(each)?.some(({ leg }) => leg === placed.leg);
    const declares = (path: string | undefined): boolean => {
      const outline = reading.head.outline(path);
      return outline !== undefined && declarationsTitled(outline, test).some(isIdle);
    };

    if (isUnchanged(test.file, base, head))
      return { ...placed, kept, cause: kept > 0 && !isFiltered ? 'row' : 'not-run' };
    if (kept > 0) return { ...placed, kept, cause: isFiltered ? 'not-run' : isSubtest(placed) ? 'removed' : 'row' };
    if (test.file === undefined)
      return { ...placed, kept, cause: reading.changed.length === 0 && base.basis.size > 0 ? 'not-run' : 'removed' };
    const isIgnored = head.basis.has(test.file) && !head.collected.has(test.file) && !reading.head.outline(test.file);
    if (isIgnored || declares(test.file)) return { ...placed, kept, cause: 'not-run' };
    const movedTo = strays.slice(0, 50).find(declares);
    return { ...placed, kept, movedTo, cause: movedTo ? 'not-run' : 'removed' };
  });
}
