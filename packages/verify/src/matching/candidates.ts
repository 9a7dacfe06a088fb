import { groupBy } from '@test-receipt/receipt';
import type { Declaration } from '@test-receipt/source';
import type { LocatedTest } from './matching.ts';

/** How many declarations a lost test is measured against. It keeps the work near linear. */
const MAX_CANDIDATES = 60;

/** The tests of one declaration in one leg. */
export interface DeclaredTests {
  declaration: Declaration;
  tests: LocatedTest[];
}

export function groupByDeclaration(all: LocatedTest[]): DeclaredTests[] {
  const projects = [
    ...groupBy(
      all.filter((each) => each.declaration),
      (each) => each.projectKey,
    ).values(),
  ];
  return projects.flatMap((projectKey) =>
    [...groupBy(projectKey, (each) => each.declaration!)].map(([declaration, tests]) => ({ declaration, tests })),
  );
}

/** Looks up the units of a leg that share a key with a test. */
export function createCandidateIndex(
  units: DeclaredTests[],
  listKeys: (declaration: Declaration, located: LocatedTest) => Iterable<string>,
): (located: LocatedTest) => DeclaredTests[] {
  const entries = units.flatMap((unit) =>
    [...listKeys(unit.declaration, unit.tests[0]!)].map((key) => ({
      unit,
      key: `${unit.tests[0]!.projectKey}\0${key}`,
    })),
  );
  const index = groupBy(entries, ({ key }) => key);
  return (located) => {
    const lists = [...listKeys(located.declaration!, located)].map(
      (key) => index.get(`${located.projectKey}\0${key}`) ?? [],
    );
    const found = new Set<DeclaredTests>();
    // The rarer a key, the more it says.
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      while (list.length > 0 && list[0]!.unit.tests.length === 0) list.shift();
      for (const { unit } of list.slice(0, MAX_CANDIDATES - found.size)) if (unit.tests.length > 0) found.add(unit);
    }
    return [...found];
  };
}
