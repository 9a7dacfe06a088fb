// Finds the successors of tests whose title and body both changed: edited, split, or turned into a table.
import type { Declaration } from '@test-receipt/source';
import { countShared, extractFeatures, measureSimilarity, collectUsedTerms, collectWords } from '../text/features.ts';
import { isSubtest, type Matching, pairBy, pairWith, type LocatedTest } from './matching.ts';
import { createCandidateIndex, type DeclaredTests, groupByDeclaration } from './candidates.ts';

/** Gives each lost test to the candidate that scores best, above 0, and that has a test to spare. */
function pairWithBest(
  matching: Matching,
  findCandidates: (lost: LocatedTest) => DeclaredTests[],
  score: (lost: LocatedTest, unit: DeclaredTests) => number,
): void {
  const offers = groupByDeclaration(matching.lost)
    .flatMap((lost) =>
      findCandidates(lost.tests[0]!).map((unit) => ({ lost, unit, score: score(lost.tests[0]!, unit) })),
    )
    .filter((offer) => offer.score > 0)
    .sort((a, b) => b.score - a.score);
  const successors = new Map<LocatedTest, LocatedTest>();
  for (const { lost, unit } of offers) {
    while (lost.tests.length > 0 && unit.tests.length > 0) successors.set(lost.tests.pop()!, unit.tests.pop()!);
  }
  pairWith(matching, (lost) => successors.get(lost));
}

/** A row whose title changed stays with the other rows of its table. */
export function pairRows(matching: Matching): void {
  const successors = new Map(matching.pairs.map(({ base, head }) => [base.declaration, head.declaration]));
  const numbers = new Map([...successors.values()].map((declaration, n) => [declaration, n]));
  pairBy(matching, ({ projectKey, declaration }, side) => {
    const table = side === 'base' ? successors.get(declaration) : declaration;
    return table && numbers.has(table) ? `${projectKey}\0${numbers.get(table)}` : undefined;
  });
}

/** Most of the smaller of the two is found in the other: the same subjects, and the same steps towards them. */
export function pairByOverlap(matching: Matching): void {
  const findCandidates = createCandidateIndex(groupByDeclaration(matching.added), (each) => [
    ...extractFeatures(each).subjects,
    ...extractFeatures(each).steps,
  ]);
  pairWithBest(matching, findCandidates, (lost, unit) => {
    const [a, b] = [extractFeatures(lost.declaration!), extractFeatures(unit.declaration)];
    const [subjects, claims] = [countShared(a.subjects, b.subjects), countShared(a.claims, b.claims)];
    const share =
      (subjects + countShared(a.steps, b.steps)) /
      Math.min(a.subjects.size + a.steps.size, b.subjects.size + b.steps.size);
    if (subjects === 0 && a.subjects.size > 0) return 0;
    return share > 0.5 || (share === 0.5 && claims > 0) ? share + measureSimilarity(a.claims, b.claims) : 0;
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
export function pairBySimilarity(matching: Matching): void {
  const splitTitle = ({ test }: LocatedTest): Set<string> =>
    new Set(
      test.title
        .at(-1)
        ?.replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^\p{L}\p{N}]+/u)
        .filter((word) => word && !/^(test|should|it|a|the)$/.test(word)),
    );
  const dropSetup = ({ assertions, steps }: Declaration): Parameters<typeof collectUsedTerms>[0] => ({
    assertions: assertions.filter((each) => !each.isSetup),
    steps: steps.filter((each) => !each.isSetup),
  });
  const identifyValues = (declaration: Declaration): string => {
    const values = [...collectUsedTerms(dropSetup(declaration))]
      .filter(({ kind }) => kind === 'literal' || kind === 'regex')
      .map(({ key }) => key);
    return new Set(values).size < 2
      ? ''
      : [...new Set(values), ...dropSetup(declaration).assertions.map(({ check }) => check)].sort().join();
  };
  pairBy(matching, ({ projectKey, declaration }) =>
    declaration && identifyValues(declaration) ? `${projectKey}\0${identifyValues(declaration)}` : undefined,
  );
  pairBy(matching, ({ projectKey, test, declaration }) =>
    declaration && !extractFeatures(declaration).fingerprint ? `${projectKey}\0${test.file}` : undefined,
  );

  const findCandidates = createCandidateIndex(groupByDeclaration(matching.added), (_, located) => splitTitle(located));
  pairWithBest(matching, findCandidates, (lost, { declaration, tests }) => {
    const title = measureSimilarity(splitTitle(lost), splitTitle(tests[0]!));
    const words = measureSimilarity(
      collectWords(collectUsedTerms(dropSetup(lost.declaration!))),
      collectWords(collectUsedTerms(dropSetup(declaration))),
    );
    return Math.min(title, words) >= 0.4 && title + words >= 1.3 ? title + words : 0;
  });
}
