import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, type Claim, type Declaration } from '@test-receipt/source';
import { hasRun } from '../runs/test-status.ts';
import { deriveClaims } from '../claims/derived-claims.ts';
import { relate } from '../claims/relate.ts';
import { identifyClaim, collectComputedKeys, extractFeatures } from '../text/features.ts';
import { isSubtest, type Matching, pairWith, type LocatedTest } from './matching.ts';
import { createCandidateIndex, type DeclaredTests, groupByDeclaration } from './candidates.ts';

/** All that a lost test did and asserted is in one test of head, which may be the successor of others too. */
export function pairMerged(matching: Matching): void {
  if (matching.lost.length === 0) return;
  const heads = groupByDeclaration(
    [...matching.pairs.map(({ head }) => head), ...matching.added].filter(({ test }) => hasRun(test)),
  );
  const bases = groupByDeclaration([...matching.pairs.map(({ base }) => base), ...matching.lost]);
  const known = new Set(bases.map(({ declaration }) => extractFeatures(declaration).fingerprint));
  const findCandidates = createCandidateIndex(heads, (each) => indexOwnClaims(each).keys());

  const successors = new Map<LocatedTest, LocatedTest>();
  const lost = new Set(matching.lost);
  for (const unit of bases.filter(({ tests }) => tests.some((each) => lost.has(each)))) {
    if (extractFeatures(unit.declaration).subjects.size === 0) continue;
    const isOld = ({ declaration }: DeclaredTests): boolean => known.has(extractFeatures(declaration).fingerprint);
    const successor = findCandidates(unit.tests[0]!).find((other) => holdsAll(other.declaration, unit, isOld(other)))
      ?.tests[0];
    if (successor) for (const each of unit.tests) successors.set(each, successor);
  }
  pairWith(matching, (each) => successors.get(each));
}

type Facts = Map<string, { claim: Claim; assertion: Assertion }[]>;

const knownFacts = new WeakMap<Declaration, Facts>();

/** What its own assertions establish, by subject. */
function indexOwnClaims(declaration: Declaration): Facts {
  if (!knownFacts.has(declaration)) {
    const own = declaration.assertions.filter((each) => canFail(each) && !each.isSetup);
    const all = own.flatMap((assertion) => deriveClaims(assertion).map((claim) => ({ claim, assertion })));
    knownFacts.set(
      declaration,
      groupBy(all, ({ claim }) => claim.subject.key),
    );
  }
  return knownFacts.get(declaration)!;
}

/** A test that was there before stands in only under the same set-up. */
function holdsAll(head: Declaration, { declaration: base, tests }: DeclaredTests, isOld: boolean): boolean {
  // Rows that the text does not show may have been lost, unless a loop over them took their place.
  const hasUnseenRows = tests.filter((each) => !isSubtest(each)).length > base.titles.length;
  const keepsRows = (old: Assertion, now: Assertion): boolean =>
    hasUnseenRows ? now.guards.length > old.guards.length : old.guards.length === 0 || !tests.some(isSubtest);
  const isCovered = (old: Assertion): boolean =>
    (indexOwnClaims(head).get(old.subject.key) ?? []).some(
      ({ claim, assertion }) =>
        (identifyClaim(old) === identifyClaim(claim) || ['same', 'stronger'].includes(relate(old, claim))) &&
        keepsRows(old, assertion),
    );
  return (
    base.assertions.filter((each) => canFail(each) && !each.isSetup).every(isCovered) &&
    base.steps.filter(({ isSetup }) => !isSetup || isOld).every(({ term }) => collectComputedKeys(head).has(term.key))
  );
}
