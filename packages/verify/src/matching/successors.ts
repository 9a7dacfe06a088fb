// Finds the successors of tests whose title and body both changed: edited, split, merged, or turned into a table.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import { type Assertion, canFail, type Declaration } from '@test-receipt/source';
import { identifyClaim } from '../claims/claim.ts';
import { isAsStrong } from '../claims/relation.ts';
import { deriveClaims } from '../claims/derived-claims.ts';
import { relate } from '../claims/relate.ts';
import { hasRun } from '../runs/test-status.ts';
import { countShared, measureSimilarity } from '../similarity.ts';
import {
  collectComputedKeys,
  collectUsedTerms,
  collectWords,
  dropSetup,
  extractFeatures,
  type Features,
} from '../text/features.ts';
import { createCandidateIndex, type DeclaredTests, groupByDeclaration } from './candidates.ts';
import { findSoleGaps } from './gaps.ts';
import { isSubtest, type LocatedTest } from './located-test.ts';
import { type Matching, pairBy, pairWith } from './matching.ts';

/** The share of the smaller test that must be found in the other. At exactly half, a whole claim must be shared too. */
const MIN_OVERLAP = 0.5;
/** Titles and bodies must each be this similar, since either alone is often shared by neighbours. */
const MIN_SIMILARITY = 0.4;
/** What the two similarities must add up to, so that a poor one needs a very good one beside it. */
const MIN_TOTAL_SIMILARITY = 1.3;
/** One value, such as 0 or true, is in too many tests to tell them apart. */
const MIN_TELLING_VALUES = 2;

/** Gives each lost test to the candidate that scores best, above 0, and that has a test to spare. */
function pairWithBest(
  matching: Matching,
  listKeys: (declared: DeclaredTests) => Iterable<string>,
  score: (base: DeclaredTests, head: DeclaredTests) => number,
): void {
  const findCandidates = createCandidateIndex(groupByDeclaration(matching.added), listKeys);
  const offers = groupByDeclaration(matching.lost)
    .flatMap((base) => findCandidates(base).map((head) => ({ base, head, score: score(base, head) })))
    .filter((offer) => offer.score > 0)
    .sort((a, b) => b.score - a.score);

  const successors = new Map<LocatedTest, LocatedTest>();
  for (const { base, head } of offers) {
    while (base.tests.length > 0 && head.tests.length > 0) successors.set(base.tests.pop()!, head.tests.pop()!);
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

/** Pairs two tests if most of the smaller is found in the other: the same subjects, and the same steps towards them. */
export function pairByOverlap(matching: Matching): void {
  const listKeys = ({ declaration }: DeclaredTests): string[] => {
    const { subjects, steps } = extractFeatures(declaration);
    return [...subjects, ...steps];
  };
  pairWithBest(matching, listKeys, (base, head) =>
    scoreOverlap(extractFeatures(base.declaration), extractFeatures(head.declaration)),
  );
}

function scoreOverlap(base: Features, head: Features): number {
  const sharedSubjects = countShared(base.subjects, head.subjects);
  if (sharedSubjects === 0 && base.subjects.size > 0) return 0;

  const smallerSize = Math.min(base.subjects.size + base.steps.size, head.subjects.size + head.steps.size);
  const overlap = (sharedSubjects + countShared(base.steps, head.steps)) / smallerSize;
  const isEnough = overlap > MIN_OVERLAP || (overlap === MIN_OVERLAP && countShared(base.claims, head.claims) > 0);
  return isEnough ? overlap + measureSimilarity(base.claims, head.claims) : 0;
}

/** A test that only held subtests lives on in them, as when it becomes a group. */
export function pairParents(matching: Matching): void {
  const successors = new Map(
    matching.pairs.filter(({ base }) => isSubtest(base)).map(({ base, head }) => [base.declaration, head]),
  );
  pairWith(matching, (lost) => (isSubtest(lost) ? undefined : successors.get(lost.declaration)));
}

export function pairBySimilarity(matching: Matching): void {
  // The same values and checks, under other names.
  pairBy(matching, ({ projectKey, declaration }) => {
    const values = declaration && identifyValues(declaration);
    return values ? `${projectKey}\0${values}` : undefined;
  });
  // Tests that do nothing, in one file.
  pairBy(matching, ({ projectKey, test, declaration }) =>
    declaration && !extractFeatures(declaration).fingerprint ? `${projectKey}\0${test.file}` : undefined,
  );
  pairWithBest(matching, splitTitle, scoreSimilarity);
}

function identifyValues(declaration: Declaration): string | undefined {
  const own = dropSetup(declaration);
  const literals = [...collectUsedTerms(own)].filter(({ kind }) => kind === 'literal' || kind === 'regex');
  const values = new Set(literals.map(({ key }) => key));
  if (values.size < MIN_TELLING_VALUES) return undefined;
  return [...values, ...own.assertions.map(({ check }) => check)].sort().join();
}

/** A test that is written where the lost one stood, alone between the same neighbours, need be less like it. */
export function pairInPlace(matching: Matching): void {
  if (matching.lost.length === 0 || matching.added.length === 0) return;
  const gaps = findSoleGaps(matching);
  pairWithBest(
    matching,
    ({ first }) => (gaps.has(first) ? [gaps.get(first)!] : []),
    (base, head) => scoreSimilarity(base, head, 0),
  );
}

function scoreSimilarity(base: DeclaredTests, head: DeclaredTests, minTotal = MIN_TOTAL_SIMILARITY): number {
  const splitBody = ({ declaration }: DeclaredTests): Set<string> =>
    collectWords(collectUsedTerms(dropSetup(declaration)));
  const ofTitles = measureSimilarity(splitTitle(base), splitTitle(head));
  const ofBodies = measureSimilarity(splitBody(base), splitBody(head));
  const total = ofTitles + ofBodies;
  return Math.min(ofTitles, ofBodies) >= MIN_SIMILARITY && total >= minTotal ? total : 0;
}

/** The words of a test's own title, without those that any title may have. */
function splitTitle({ first: { test } }: DeclaredTests): Set<string> {
  const words = (test.title.at(-1) ?? '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return new Set(words.filter((word) => word && !/^(test|should|it|a|the)$/.test(word)));
}

/** Pairs a lost test with one of head that does and asserts all that it did. That one may succeed others too. */
export function pairMerged(matching: Matching): void {
  if (matching.lost.length === 0) return;
  const headTests = [...matching.pairs.map(({ head }) => head), ...matching.added];
  const heads = groupByDeclaration(headTests.filter(({ test }) => hasRun(test)));
  const bases = groupByDeclaration([...matching.pairs.map(({ base }) => base), ...matching.lost]);
  const findCandidates = createCandidateIndex(heads, ({ declaration }) => indexOwnClaims(declaration).keys());

  const known = new Set(bases.map(({ declaration }) => extractFeatures(declaration).fingerprint));
  const isOld = ({ declaration }: DeclaredTests): boolean => known.has(extractFeatures(declaration).fingerprint);

  const successors = new Map<LocatedTest, LocatedTest>();
  const lost = new Set(matching.lost);
  for (const base of bases.filter(({ tests }) => tests.some((each) => lost.has(each)))) {
    if (extractFeatures(base.declaration).subjects.size === 0) continue;
    // A table of which some rows did not run may only seem to hold the lost test.
    const ranWhole = ({ tests, declaration }: DeclaredTests): boolean => tests.length >= declaration.titles.length;
    const successor = findCandidates(base).find(
      (head) => ranWhole(head) && holdsAll(head.declaration, base, isOld(head)),
    );
    if (successor) for (const each of base.tests) successors.set(each, successor.first);
  }
  pairWith(matching, (each) => successors.get(each));
}

/** What the assertions in a test's own body establish, by subject. */
const indexOwnClaims = memoizeWeakly((declaration: Declaration) => {
  const own = dropSetup(declaration).assertions.filter(canFail);
  const derived = own.flatMap((assertion) => deriveClaims(assertion).map((claim) => ({ claim, assertion })));
  return groupBy(derived, ({ claim }) => claim.subject.key);
});

/** A test that was there before stands in only under the same set-up. */
function holdsAll(head: Declaration, { declaration: base, tests }: DeclaredTests, isOld: boolean): boolean {
  // Rows that the text does not show may have been lost, unless a loop over them took their place.
  const hasUnseenRows = tests.filter((each) => !isSubtest(each)).length > base.titles.length;
  const keepsRows = (old: Assertion, now: Assertion): boolean =>
    hasUnseenRows ? now.guards.length > old.guards.length : old.guards.length === 0 || !tests.some(isSubtest);
  const isCovered = (old: Assertion): boolean =>
    (indexOwnClaims(head).get(old.subject.key) ?? []).some(
      ({ claim, assertion }) =>
        (identifyClaim(old) === identifyClaim(claim) || isAsStrong(relate(old, claim))) && keepsRows(old, assertion),
    );
  return (
    base.assertions.filter((each) => canFail(each) && !each.isSetup).every(isCovered) &&
    base.steps.filter(({ isSetup }) => !isSetup || isOld).every(({ term }) => collectComputedKeys(head).has(term.key))
  );
}
