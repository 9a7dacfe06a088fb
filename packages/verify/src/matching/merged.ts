import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, type Claim, type Declaration } from '@test-receipt/source';
import { hasRun } from '../about-tests.ts';
import { factsIn } from '../assertions/facts.ts';
import { relate } from '../assertions/strength.ts';
import { claimKey, computedBy, featuresOf } from '../text/features.ts';
import { isSubtest, type Matching, pairWith, type Placed } from './matching.ts';
import { indexBy, type Unit, unitsOf } from './units.ts';

/** All that a lost test did and asserted is in one test of head, which may be the successor of others too. */
export function pairMerged(matching: Matching): void {
  if (matching.lost.length === 0) return;
  const heads = unitsOf(
    [...matching.pairs.map(({ head }) => head), ...matching.added].filter(({ test }) => hasRun(test)),
  );
  const bases = unitsOf([...matching.pairs.map(({ base }) => base), ...matching.lost]);
  const known = new Set(bases.map(({ declaration }) => featuresOf(declaration).fingerprint));
  const candidatesOf = indexBy(heads, (each) => factsOf(each).keys());

  const successors = new Map<Placed, Placed>();
  const lost = new Set(matching.lost);
  for (const unit of bases.filter(({ tests }) => tests.some((each) => lost.has(each)))) {
    if (featuresOf(unit.declaration).subjects.size === 0) continue;
    const isOld = ({ declaration }: Unit): boolean => known.has(featuresOf(declaration).fingerprint);
    const successor = candidatesOf(unit.tests[0]!).find((other) => holdsAll(other.declaration, unit, isOld(other)))
      ?.tests[0];
    if (successor) for (const each of unit.tests) successors.set(each, successor);
  }
  pairWith(matching, (each) => successors.get(each));
}

type Facts = Map<string, { fact: Claim; assertion: Assertion }[]>;

const knownFacts = new WeakMap<Declaration, Facts>();

/** What its own assertions establish, by subject. */
function factsOf(declaration: Declaration): Facts {
  if (!knownFacts.has(declaration)) {
    const own = declaration.assertions.filter((each) => canFail(each) && !each.isSetup);
    const all = own.flatMap((assertion) => factsIn(assertion).map((fact) => ({ fact, assertion })));
    knownFacts.set(
      declaration,
      groupBy(all, ({ fact }) => fact.subject.key),
    );
  }
  return knownFacts.get(declaration)!;
}

/** A test that was there before stands in only under the same set-up. */
function holdsAll(head: Declaration, { declaration: base, tests }: Unit, isOld: boolean): boolean {
  // Rows that the text does not show may have been lost, unless a loop over them took their place.
  const hasUnseenRows = tests.filter((each) => !isSubtest(each)).length > base.titles.length;
  const keepsRows = (old: Assertion, now: Assertion): boolean =>
    hasUnseenRows ? now.guards.length > old.guards.length : old.guards.length === 0 || !tests.some(isSubtest);
  const isCovered = (old: Assertion): boolean =>
    (factsOf(head).get(old.subject.key) ?? []).some(
      ({ fact, assertion }) =>
        (claimKey(old) === claimKey(fact) || ['same', 'stronger'].includes(relate(old, fact))) &&
        keepsRows(old, assertion),
    );
  return (
    base.assertions.filter((each) => canFail(each) && !each.isSetup).every(isCovered) &&
    base.steps.filter(({ isSetup }) => !isSetup || isOld).every(({ term }) => computedBy(head).has(term.key))
  );
}
