import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, collectTerms } from '@test-receipt/source';
import { identifyClaim, contains } from '../text/features.ts';
import { deriveClaims } from '../claims/derived-claims.ts';
import { type PairingState, MAX_CANDIDATES, listHeadAssertions, pairOpen } from './pairing-state.ts';
import { asksOnlyPresence, rankClaim } from '../claims/claim.ts';
import { relate } from '../claims/relate.ts';

/** A stronger assertion covers any number of weaker ones, if no step came between them. */
export function pairImplied(state: PairingState): void {
  if (state.open.length === 0) return;
  const stages = new Map([...state.successors].map(([base, head]) => [head, base.stage]));
  const heads = listHeadAssertions(state).filter(canFail);
  const derived = heads.flatMap((head) => deriveClaims(head).map((claim) => ({ head, claim })));
  const bySubject = groupBy(derived, ({ claim }) => claim.subject.key);
  const first = heads.slice(0, MAX_CANDIDATES);

  pairOpen(state, (base) => {
    const isAtHand = (head: Assertion): boolean => (stages.get(head) ?? base.stage) === base.stage;
    // The same claim twice may be there to catch a second call that differs. Two matchers on one error each say that it is thrown.
    const isRepeat = (head: Assertion): boolean =>
      base.check !== 'throws' && stages.has(head) && identifyClaim(head) === identifyClaim(base);
    const covering = bySubject
      .get(base.subject.key)
      ?.slice(0, MAX_CANDIDATES)
      .find(
        ({ head, claim }) => isAtHand(head) && !isRepeat(head) && ['same', 'stronger'].includes(relate(base, claim)),
      );

    const head = covering?.head ?? first.find((each) => isAtHand(each) && presupposes(each, base));
    if (head) stages.set(head, base.stage);
    return head && [head, 'stronger'];
  });
}

/** Whether head could not even be worked out unless base held: its subject is there, or does not throw. */
function presupposes(head: Assertion, base: Assertion): boolean {
  const { subject, check, negated } = base;
  if (check === 'throws' && negated) return head.check !== 'throws' && contains(head.subject, subject);
  if (!asksOnlyPresence(base) && (check !== 'truthy' || negated)) return false;
  return (
    rankClaim(head) > rankClaim(base) &&
    [...collectTerms([head.subject])].some(({ kind, parts }) => kind === 'member' && parts[0]!.key === subject.key)
  );
}
