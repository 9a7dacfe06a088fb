// Finds the successors of tests whose title and body both changed: edited, split, or turned into a table.
import type { Declaration } from '@test-receipt/source';
import { countShared, featuresOf, likeness, termsOf, wordsIn } from '../text/features.ts';
import { isSubtest, type Matching, pairBy, pairWith, type Placed } from './matching.ts';
import { indexBy, type Unit, unitsOf } from './units.ts';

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
