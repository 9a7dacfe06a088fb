// Finds the successors of tests whose title and body both changed: edited, split, merged, or turned into a table.
import { groupBy } from '@test-receipt/receipt';
import { type Declaration, isInForce } from '@test-receipt/source';
import { hasRun } from '../about-tests.ts';
import { claimKey, computedBy, countShared, featuresOf, likeness, termsOf, wordsIn } from '../text/features.ts';
import { isSubtest, type Matching, pairBy, pairWith, type Placed } from './matching.ts';

/** How many declarations a lost test is measured against. It keeps the work near linear. */
const MOST_CANDIDATES = 60;

/** The tests of one declaration in one leg. */
interface Unit {
  declaration: Declaration;
  tests: Placed[];
}

function unitsOf(all: Placed[]): Unit[] {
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
function indexBy(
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

/** Gives each lost test to the candidate that scores best, above 0, and that has a test to spare. */
function pairWithBest(
  matching: Matching,
  candidatesOf: (lost: Placed) => Unit[],
  score: (lost: Placed, unit: Unit) => number,
): void {
  const offers = unitsOf(matching.lost)
    .flatMap((lost) => candidatesOf(lost.tests[0]!).map((unit) => ({ lost, unit, score: score(lost.tests[0]!, unit) })))
    .filter((offer) => offer.score > 0)
    .sort((a, b) => b.score - a.score);
  const successors = new Map<Placed, Placed>();
  for (const { lost, unit } of offers) {
    while (lost.tests.length > 0 && unit.tests.length > 0) successors.set(lost.tests.pop()!, unit.tests.pop()!);
  }
  pairWith(matching, (lost) => successors.get(lost));
}

/** A row whose title changed stays with the other rows of its table. */
export function pairRows(matching: Matching): void {
  const successors = new Map(matching.pairs.map(({ base, head }) => [base.declaration, head.declaration]));
  const numbers = new Map([...successors.values()].map((declaration, n) => [declaration, n]));
  pairBy(matching, ({ leg, declaration }, side) => {
    const table = side === 'base' ? successors.get(declaration) : declaration;
    return table && numbers.has(table) ? `${leg}\0${numbers.get(table)}` : undefined;
  });
}

/** Most of the smaller of the two is found in the other: the same subjects, and the same steps towards them. */
export function pairByOverlap(matching: Matching): void {
  const candidatesOf = indexBy(unitsOf(matching.added), (each) => [
    ...featuresOf(each).subjects,
    ...featuresOf(each).steps,
  ]);
  pairWithBest(matching, candidatesOf, (lost, unit) => {
    const [a, b] = [featuresOf(lost.declaration!), featuresOf(unit.declaration)];
    const [subjects, claims] = [countShared(a.subjects, b.subjects), countShared(a.claims, b.claims)];
    const share =
      (subjects + countShared(a.steps, b.steps)) /
      Math.min(a.subjects.size + a.steps.size, b.subjects.size + b.steps.size);
    if (subjects === 0 && a.subjects.size > 0) return 0;
    return share > 0.5 || (share === 0.5 && claims > 0) ? share + likeness(a.claims, b.claims) : 0;
  });
}

/** All that it did and asserted is in one test of head, which may be the successor of others too. */
export function pairMerged(matching: Matching): void {
  if (matching.lost.length === 0) return;
  const heads = unitsOf(
    [...matching.pairs.map(({ head }) => head), ...matching.added].filter(({ test }) => hasRun(test)),
  );
  const bases = unitsOf([...matching.pairs.map(({ base }) => base), ...matching.lost]);
  const known = new Set(bases.map(({ declaration }) => featuresOf(declaration).fingerprint));
  const candidatesOf = indexBy(heads, (each) => featuresOf(each).subjects);

  const successors = new Map<Placed, Placed>();
  const lost = new Set(matching.lost);
  for (const { declaration, tests } of bases.filter((unit) => unit.tests.some((each) => lost.has(each)))) {
    const holdsAll = (unit: Unit): boolean => {
      // A test that was there before stands in only under the same set-up.
      const steps = declaration.steps.filter(
        ({ isSetup }) => !isSetup || known.has(featuresOf(unit.declaration).fingerprint),
      );
      const claims = new Map(unit.declaration.assertions.filter(isInForce).map((each) => [claimKey(each), each]));
      // Rows that the text does not show may have been lost, unless a loop over them took their place.
      const hasAllRows = (guards: number, other: number): boolean =>
        tests.filter((each) => !isSubtest(each)).length <= declaration.titles.length
          ? guards === 0 || !tests.some(isSubtest)
          : other > guards;
      return (
        declaration.assertions
          .filter((each) => isInForce(each) && !each.isSetup)
          .every(
            (each) =>
              claims.has(claimKey(each)) && hasAllRows(each.guards.length, claims.get(claimKey(each))!.guards.length),
          ) && steps.every(({ term }) => computedBy(unit.declaration).has(term.key))
      );
    };
    const successor = candidatesOf(tests[0]!).find(holdsAll)?.tests[0];
    if (successor) for (const each of tests) successors.set(each, successor);
  }
  pairWith(matching, (each) => successors.get(each));
}

/** A test that only held subtests lives on in them, as when it becomes a group. */
export function pairParents(matching: Matching): void {
  const successors = new Map(
    matching.pairs.filter(({ base }) => isSubtest(base)).map(({ base, head }) => [base.declaration, head]),
  );
  pairWith(matching, (lost) => (isSubtest(lost) ? undefined : successors.get(lost.declaration)));
}

/** In one file or under a like title, a test with the same values under other names, or a like title and like words. */
export function pairByLikeness(matching: Matching): void {
  const titleWords = ({ test }: Placed): Set<string> =>
    new Set(
      test.title
        .at(-1)
        ?.replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^\p{L}\p{N}]+/u)
        .filter((word) => word && !/^(test|should|it|a|the)$/.test(word)),
    );
  const own = ({ assertions, steps }: Declaration): Parameters<typeof termsOf>[0] => ({
    assertions: assertions.filter((each) => !each.isSetup),
    steps: steps.filter((each) => !each.isSetup),
  });
  const valuesOf = (declaration: Declaration): string => {
    const values = [...termsOf(own(declaration))]
      .filter(({ kind }) => kind === 'literal' || kind === 'regex')
      .map(({ key }) => key);
    return new Set(values).size < 2
      ? ''
      : [...new Set(values), ...own(declaration).assertions.map(({ check }) => check)].sort().join();
  };
  pairBy(matching, ({ leg, declaration }) =>
    declaration && valuesOf(declaration) ? `${leg}\0${valuesOf(declaration)}` : undefined,
  );
  pairBy(matching, ({ leg, test, declaration }) =>
    declaration && !featuresOf(declaration).fingerprint ? `${leg}\0${test.file}` : undefined,
  );

  const candidatesOf = indexBy(unitsOf(matching.added), (_, placed) => titleWords(placed));
  pairWithBest(matching, candidatesOf, (lost, { declaration, tests }) => {
    const title = likeness(titleWords(lost), titleWords(tests[0]!));
    const words = likeness(wordsIn(termsOf(own(lost.declaration!))), wordsIn(termsOf(own(declaration))));
    return Math.min(title, words) >= 0.4 && title + words >= 1.3 ? title + words : 0;
  });
}
