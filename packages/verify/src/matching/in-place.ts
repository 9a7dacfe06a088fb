import { groupBy } from '@test-receipt/receipt';
import type { Matching, Placed } from './matching.ts';

/**
 * Pairs by identity the tests that stand at the same place in their file, which in a large suite is nearly all.
 * It makes no key for any test, and gives only pairs that `pairBy` would give next.
 */
export function pairInPlace(matching: Matching): void {
  const [bases, heads] = [groupBy(matching.lost, groupOf), groupBy(matching.added, groupOf)];
  const left = new Set<Placed>();
  for (const group of new Set([...bases.keys(), ...heads.keys()])) {
    const [base, head] = [bases.get(group) ?? [], heads.get(group) ?? []];
    let paired = 0;
    for (; isSame(base[paired], head[paired]); paired += 1)
      matching.pairs.push({ base: base[paired]!, head: head[paired]! });
    for (const each of [...base.slice(paired), ...head.slice(paired)]) left.add(each);
  }
  matching.lost = matching.lost.filter((each) => left.has(each));
  matching.added = matching.added.filter((each) => left.has(each));
}

/** Files finish in any order. In a report that names none, classes take their part. */
function groupOf({ test }: Placed): string | undefined {
  return test.file ?? (test.title.length > 1 ? test.title[0] : undefined);
}

/** Where there is a declaration, its body may tell two tests of one title apart. */
function isSame(base: Placed | undefined, head: Placed | undefined): boolean {
  if (!base || !head || base.declaration || head.declaration) return false;
  const [old, now] = [base.test, head.test];
  return (
    base.leg === head.leg &&
    old.file === now.file &&
    old.title.length === now.title.length &&
    old.title.every((part, n) => part === now.title[n])
  );
}
