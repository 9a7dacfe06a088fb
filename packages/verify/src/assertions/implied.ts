// Pairs an assertion of base with those of head that say the same in another form: a stronger one, or one for each
// field.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import { type Assertion, canFail, isOperator, sliceText, type Term } from '@test-receipt/source';
import { asksOnlyPresence, identifyClaim, isVacuous, rankClaim, RANKS } from '../claims/claim.ts';
import { isAsStrong } from '../claims/relation.ts';
import { deriveClaims, deriveFieldClaims } from '../claims/derived-claims.ts';
import { findPart, presupposes } from '../claims/implies.ts';
import { relate } from '../claims/relate.ts';
import { locateOrigins } from './duplicates.ts';
import { listHeadAssertions, MAX_CANDIDATES, type PairingState, pairOpen } from './pairing-state.ts';

/** A stronger assertion covers any number of weaker ones, if no step came between them. */
export function pairImplied(state: PairingState): void {
  if (state.open.length === 0) return;
  const stages = new Map([...state.successors].map(([base, head]) => [head, base.stage]));
  const predecessors = new Map([...state.successors].map(([base, head]) => [head, base]));
  const heads = listHeadAssertions(state).filter(canFail);
  const onlyCalls = new Set(heads.filter(saysCalledOnce).map(identifyMoment));
  const derived = heads.flatMap((head) =>
    deriveClaims(placeOnlyCall(head, onlyCalls)).map((claim) => ({ head, claim })),
  );
  const bySubject = groupBy(derived, ({ claim }) => claim.subject.key);
  const first = heads.slice(0, MAX_CANDIDATES);

  pairOpen(state, (base) => {
    const isAtHand = (head: Assertion): boolean =>
      (stages.get(head) ?? base.stage) === base.stage && !isAboutTwin(base, predecessors.get(head));
    // The same claim twice may be there to catch a second call that differs.
    // Two matchers on one error each say that it is thrown.
    const isRepeat = (head: Assertion): boolean =>
      base.check !== 'throws' && !head.isIncidental && stages.has(head) && identifyClaim(head) === identifyClaim(base);
    const covering = bySubject
      .get(base.subject.key)
      ?.slice(0, MAX_CANDIDATES)
      .find(({ head, claim }) => isAtHand(head) && !isRepeat(head) && isAsStrong(relate(base, claim)));

    // A test that spells out `bool(value)` is about an object that may be false, whatever attributes it has.
    const candidates = /\bbool\(/.test(sliceText(base.range)) ? [] : first;
    const head = covering?.head ?? candidates.find((each) => isAtHand(each) && presupposes(base, each));
    if (head) stages.set(head, base.stage);
    return head && [head, 'stronger'];
  });
}

/** Whether two assertions of base are about two values that were made alike, as `a = vi.fn()` and `b = vi.fn()` are. */
function isAboutTwin(base: Assertion, other: Assertion | undefined): boolean {
  const [own, others] = [locateOrigins(base), other ? locateOrigins(other) : []];
  return others.length > 0 && !own.every((place) => others.includes(place));
}

function saysCalledOnce({ check, negated, expected }: Assertion): boolean {
  return check === 'calledTimes' && !negated && expected[0]?.value === 1;
}

function identifyMoment({ subject, stage }: Assertion): string {
  return `${subject.key}\0${stage}`;
}

/** Of a spy that was called once, any call is the first and the last. */
function placeOnlyCall(head: Assertion, onlyCalls: Set<string>): Assertion {
  if (head.check !== 'calledWith' || head.negated || !onlyCalls.has(identifyMoment(head))) return head;
  return { ...head, demands: [...(head.demands ?? []), 'call 1', 'last call'] };
}

/**
 * An assertion that is gone beside an exact check of its subject, or of a part of it, is most likely implied by that,
 * though the text does not show it.
 */
export function pairLikelyImplied(state: PairingState): void {
  const exact = [...state.successors].filter(([, head]) => canFail(head) && !isVacuous(head)).slice(0, MAX_CANDIDATES);
  pairOpen(state, (base) => {
    const asksLittle = asksOnlyPresence(base) || (base.check === 'truthy' && !base.negated);
    const isLikely = (head: Assertion): boolean =>
      head.subject.key === base.subject.key
        ? head.check === 'equal' && !head.negated && rankClaim(base) < RANKS.close && relate(base, head) === 'rewritten'
        : asksLittle && findPart(head.subject, base.subject) !== undefined;
    const [, head] = exact.find(([old, now]) => old.stage === base.stage && isLikely(now)) ?? [];
    return head && [head, 'rewritten'];
  });
}

/** Pairs an assertion on a whole value with those that now check it field by field. */
export function pairByFields(state: PairingState): void {
  const fresh = listHeadAssertions(state)
    .filter((each) => !state.claimed.has(each) && canFail(each))
    .slice(0, MAX_CANDIDATES);

  pairOpen(state, (base) => {
    const fields = deriveFieldClaims(base);
    const inLoop = fresh.find(
      ({ subject, check }) =>
        check === 'equal' && isOperator(subject, '[]') && subject.parts[0]?.key === base.subject.key,
    );
    const found = fields.map(
      (field) => fresh.find(({ subject }) => collectPathKeys(subject).has(field.subject.key)) ?? inLoop,
    );
    const heads = found.filter((head) => head !== undefined);
    // With the same whole value expected, only the way to it changed.
    const expectsTheWhole = ({ expected }: Assertion): boolean => expected[0]?.key === base.expected[0]?.key;
    const [first] = heads;
    if (!first || heads.some(expectsTheWhole)) return undefined;

    for (const head of heads) state.claimed.add(head);
    const isLooser = fields.some((field, n) => {
      const head = found[n];
      return !head || (head.subject.key === field.subject.key && relate(field, head) === 'weaker');
    });
    return [first, isLooser ? 'weaker' : 'rewritten'];
  });
}

/** For the subject `a.b.c`, the keys of `a.b.c` and `a.b`. */
const collectPathKeys = memoizeWeakly((subject: Term) => {
  const keys = new Set<string>();
  for (let at = subject; at.kind === 'member'; at = at.parts[0]!) keys.add(at.key);
  return keys;
});
