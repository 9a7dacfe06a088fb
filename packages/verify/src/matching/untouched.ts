import { concat, groupBy, type Test, wasLeftOut } from '@test-receipt/receipt';

export interface Sifted {
  /** The tests of head that were set apart. Each has its like in base. */
  untouched: Test[];
  /** The tests of each side that are still to be paired. */
  base: Test[];
  head: Test[];
}

/**
 * Sets apart the files that the change does not affect and whose tests all ended as in base. No rule has anything to
 * say of them, and in a large suite they are nearly all, so they are spared the keys and pairs of matching.
 */
export function siftUntouched(base: Test[], head: Test[], affected: Set<string>): Sifted {
  const [bases, heads] = [groupBy(base, chooseGroup), groupBy(head, chooseGroup)];
  const untouched: Test[][] = [];
  for (const [group, tests] of heads) {
    const old = bases.get(group);
    if (old?.length !== tests.length || affected.has(group) || !endedAlike(old, tests)) continue;
    untouched.push(tests);
    bases.delete(group);
    heads.delete(group);
  }
  return { untouched: concat(untouched), base: concat([...bases.values()]), head: concat([...heads.values()]) };
}

/** In a report that names no files, classes take their part. */
function chooseGroup({ file, title }: Test): string {
  return file ?? (title.length > 1 ? title[0]! : '');
}

function endedAlike(base: Test[], head: Test[]): boolean {
  const areAlike = (old: Test[], now: Test[]): boolean => old.every((test, n) => isAlike(test, now[n]!));
  // Workers, projects and a random seed each change the order within a file.
  return areAlike(base, head) || areAlike(base.toSorted(compareNames), head.toSorted(compareNames));
}

/** Whether two tests agree in all that a comparing rule reads. */
function isAlike(old: Test, now: Test): boolean {
  return (
    compareNames(old, now) === 0 &&
    old.file === now.file &&
    old.status === now.status &&
    old.reason === now.reason &&
    wasLeftOut(old) === wasLeftOut(now) &&
    old.assertions === now.assertions &&
    old.unexpectedPass === now.unexpectedPass
  );
}

function compareNames(a: Test, b: Test): number {
  if (a.project !== b.project) return (a.project ?? '') < (b.project ?? '') ? -1 : 1;
  for (let n = a.title.length - 1; n >= 0 && a.title.length === b.title.length; n -= 1) {
    if (a.title[n] !== b.title[n]) return a.title[n]! < b.title[n]! ? -1 : 1;
  }
  return a.title.length - b.title.length;
}
