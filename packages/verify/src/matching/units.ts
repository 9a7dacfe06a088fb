import { groupBy } from '@test-receipt/receipt';
import type { Declaration } from '@test-receipt/source';
import type { Placed } from './matching.ts';

/** How many declarations a lost test is measured against. It keeps the work near linear. */
const MOST_CANDIDATES = 60;

/** The tests of one declaration in one leg. */
export interface Unit {
  declaration: Declaration;
  tests: Placed[];
}

export function unitsOf(all: Placed[]): Unit[] {
  const legs = [
    ...groupBy(
      all.filter((each) => each.declaration),
      (each) => each.leg,
    ).values(),
  ];
  return legs.flatMap((leg) =>
    [...groupBy(leg, (each) => each.declaration!)].map(([declaration, tests]) => ({ declaration, tests })),
  );
}

/** Looks up the units of a leg that share a key with a test. */
export function indexBy(
  units: Unit[],
  keysOf: (declaration: Declaration, placed: Placed) => Iterable<string>,
): (placed: Placed) => Unit[] {
  const entries = units.flatMap((unit) =>
    [...keysOf(unit.declaration, unit.tests[0]!)].map((key) => ({ unit, key: `${unit.tests[0]!.leg}\0${key}` })),
  );
  const index = groupBy(entries, ({ key }) => key);
  return (placed) => {
    const lists = [...keysOf(placed.declaration!, placed)].map((key) => index.get(`${placed.leg}\0${key}`) ?? []);
    const found = new Set<Unit>();
    // The rarer a key, the more it says.
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      while (list.length > 0 && list[0]!.unit.tests.length === 0) list.shift();
      for (const { unit } of list.slice(0, MOST_CANDIDATES - found.size)) if (unit.tests.length > 0) found.add(unit);
    }
    return [...found];
  };
}
