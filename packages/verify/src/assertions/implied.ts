import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, collectTerms } from '@test-receipt/source';
import { claimKey, contains } from '../text/features.ts';
import { factsIn } from './facts.ts';
import { type Ledger, MOST_CANDIDATES, ownHeads, settle } from './ledger.ts';
import { asksOnlyPresence, rankOf } from './ranks.ts';
import { relate } from './strength.ts';

/** A stronger assertion covers any number of weaker ones, if no step came between them. */
export function pairImplied(ledger: Ledger): void {
  if (ledger.open.length === 0) return;
  const stages = new Map([...ledger.successors].map(([base, head]) => [head, base.stage]));
  const heads = ownHeads(ledger).filter(canFail);
  const facts = heads.flatMap((head) => factsIn(head).map((fact) => ({ head, fact })));
  const bySubject = groupBy(facts, ({ fact }) => fact.subject.key);
  const first = heads.slice(0, MOST_CANDIDATES);

  settle(ledger, (base) => {
    const isAtHand = (head: Assertion): boolean => (stages.get(head) ?? base.stage) === base.stage;
    // The same claim twice may be there to catch a second call that differs. Two matchers on one error each say that it is thrown.
    const isRepeat = (head: Assertion): boolean =>
      base.check !== 'throws' && stages.has(head) && claimKey(head) === claimKey(base);
    const covering = bySubject
      .get(base.subject.key)
      ?.slice(0, MOST_CANDIDATES)
      .find(({ head, fact }) => isAtHand(head) && !isRepeat(head) && ['same', 'stronger'].includes(relate(base, fact)));

    const head = covering?.head ?? first.find((each) => isAtHand(each) && needs(each, base));
    if (head) stages.set(head, base.stage);
    return head && [head, 'stronger'];
  });
}

/** Whether head could not even be worked out unless base held: its subject is there, or does not throw. */
function needs(head: Assertion, base: Assertion): boolean {
  const { subject, check, negated } = base;
  if (check === 'throws' && negated) return head.check !== 'throws' && contains(head.subject, subject);
  if (!asksOnlyPresence(base) && (check !== 'truthy' || negated)) return false;
  return (
    rankOf(head) > rankOf(base) &&
    [...collectTerms([head.subject])].some(({ kind, parts }) => kind === 'member' && parts[0]!.key === subject.key)
  );
}
