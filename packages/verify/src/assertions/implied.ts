import { groupBy } from '@test-receipt/receipt';
import { type Assertion, isInForce, termsIn } from '@test-receipt/source';
import { claimKey } from '../text/features.ts';
import { factsIn } from './facts.ts';
import { type Ledger, ownHeads, settle } from './ledger.ts';
import { asksOnlyPresence, rankOf, relate } from './strength.ts';

/** A stronger assertion covers any number of weaker ones, if no step came between them. */
export function pairImplied(ledger: Ledger): void {
  if (ledger.open.length === 0) return;
  const stages = new Map([...ledger.successors].map(([base, head]) => [head, base.stage]));
  const heads = ownHeads(ledger).filter(isInForce);
  const facts = heads.flatMap((head) => factsIn(head).map((fact) => ({ head, fact })));
  const bySubject = groupBy(facts, ({ fact }) => fact.subject.key);

  settle(ledger, (base) => {
    const isAtHand = (head: Assertion): boolean => (stages.get(head) ?? base.stage) === base.stage;
    // The same claim twice may be there to catch a second call that differs.
    const isRepeat = (head: Assertion): boolean => stages.has(head) && claimKey(head) === claimKey(base);
    const covering = bySubject
      .get(base.subject.key)
      ?.find(
        ({ head, fact }) => isAtHand(head) && !isRepeat(head) && ['same', 'stronger'].includes(relate(base, fact)),
      );

    const head =
      covering?.head ??
      (asksOnlyThatItIsThere(base) ? heads.find((each) => isAtHand(each) && readsFieldOf(base, each)) : undefined);
    if (head) stages.set(head, base.stage);
    return head && [head, 'stronger'];
  });
}

function asksOnlyThatItIsThere(claim: Assertion): boolean {
  return asksOnlyPresence(claim) || (claim.check === 'truthy' && !claim.negated);
}

function readsFieldOf(base: Assertion, head: Assertion): boolean {
  const terms = [...termsIn([head.subject])];
  return (
    rankOf(head) > rankOf(base) &&
    terms.some(({ kind, parts }) => kind === 'member' && parts[0]!.key === base.subject.key)
  );
}
