// Pairs assertions whose subject changed: a new input, a part of the old subject, or another way to the same end.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import {
  type Assertion,
  canFail,
  collectTerms,
  findsAnyElement,
  getCalleeName,
  isConstant,
  isOperator,
  sliceText,
} from '@test-receipt/source';
import { asksOnlyPresence, isVacuous, listUnseenTables, rankClaim, RANKS } from '../claims/claim.ts';
import { passesClaim } from '../claims/compare-expected.ts';
import type { Relation } from '../claims/relation.ts';
import { presupposes } from '../claims/implies.ts';
import { relate } from '../claims/relate.ts';
import { findBest, measureSimilarity } from '../similarity.ts';
import { collectWords, contains } from '../text/features.ts';
import { listHeadAssertions, MAX_CANDIDATES, type PairingState, pairOpen } from './pairing-state.ts';
import { absorbs, coversBroadly, spiesOn, takesOverFrom } from './substitutions.ts';

/** A rank is at most 6, so this favours the stronger of two assertions by 12% at most: enough to settle a near tie. */
const RANK_DIVISOR = 50;

/**
 * The passes go from the narrowest sign of a successor to the widest. One that shares its assertion comes before the
 * one that would take that assertion for a single predecessor, and leave the others without.
 */
export function pairRewritten(state: PairingState): void {
  const heads = listHeadAssertions(state);
  // A branch that only other rows of a table take succeeds nothing.
  const taken = new Set(heads.filter(canFail).map(({ range }) => range));
  const free = new Set(heads.filter((each) => !state.claimed.has(each) && (canFail(each) || !taken.has(each.range))));
  const fresh = takeCandidates(free).filter(canFail);

  /** The assertion that is found succeeds one of base alone. */
  const pairAlone = (find: (base: Assertion) => Assertion | undefined): void =>
    pairOpen(state, (base) => {
      const head = find(base);
      if (!head || !free.delete(head)) return undefined;
      const relation = relateAcrossSubjects(base, head);
      return [head, relation === 'weaker' && isBackedUp(head, base, free) ? 'rewritten' : relation];
    });
  /** The assertion that is found may succeed any number of base's. */
  const pairShared = (find: (base: Assertion) => Assertion | undefined): void =>
    pairOpen(state, (base) => {
      const head = find(base);
      return head && [head, 'rewritten'];
    });

  // The same thing is watched by other means, or the same outcome is expected of another subject.
  pairShared((base) => fresh.find((head) => takesOverFrom(head, base, state.declarationPair)));
  const byOutcome = groupBy(free, identifyOutcome);
  pairAlone((base) => removeMostSimilar(base, byOutcome.get(identifyOutcome(base)) ?? []));

  // The old value stands within a larger one, the text is the same and what it reads changed, or the two share words.
  pairShared((base) => fresh.find((head) => absorbs(head, base)));
  const byText = groupBy(free, identifyText);
  pairAlone((base) => {
    const alike = (byText.get(identifyText(base)) ?? []).slice(0, MAX_CANDIDATES);
    return findMostSimilar(
      base,
      alike.filter((each) => free.has(each)),
    );
  });
  pairAlone((base) => findMostSimilar(base, takeCandidates(free)));

  // A broad check or a spy may cover what is left. Failing that, an assertion that cannot fail took its place.
  pairShared((base) => {
    const broad = fresh.filter((head) => coversBroadly(head, base));
    return findMostSimilar(base, broad);
  });
  pairShared((base) => fresh.find((head) => spiesOn(head, base)));
  pairAlone(() => takeCandidates(free).find(isVacuous));
}

/** A check that a value is there often only leads up to an exact one of that value, which is then the successor. */
function isBackedUp(head: Assertion, base: Assertion, free: Set<Assertion>): boolean {
  if (isVacuous(head) || !(head.check === 'truthy' || asksOnlyPresence(head))) return false;
  return takeCandidates(free).some(
    (each) => canFail(each) && rankClaim(each) >= rankClaim(base) && contains(each.subject, head.subject),
  );
}

export function identifyOutcome({ check, negated, expected }: Assertion): string {
  return [check, negated, ...expected.map(({ key }) => key)].join('\0');
}

function identifyText({ check, negated, range }: Assertion): string {
  return [check, negated, sliceText(range)].join('\0');
}

/** Takes base's successor out of `alike`, the assertions that expect what base did. */
function removeMostSimilar(base: Assertion, alike: Assertion[]): Assertion | undefined {
  // `true`, 0 and null are expected of all sorts of things.
  const [value] = base.expected;
  const isTelling =
    value !== undefined && !(value.kind === 'literal' && /^(\d|true|false|null|undefined)$/.test(value.name));
  const head = findMostSimilar(base, alike.slice(0, MAX_CANDIDATES)) ?? (isTelling ? alike[0] : undefined);
  if (head) alike.splice(alike.indexOf(head), 1);
  return head;
}

function takeCandidates(all: Set<Assertion>): Assertion[] {
  const first: Assertion[] = [];
  for (const each of all) if (first.push(each) >= MAX_CANDIDATES) break;
  return first;
}

const collectTellingWords = memoizeWeakly(({ subject, check, expected }: Assertion) => {
  const telling = expected.filter((value) => check === 'unknown' || !isConstant(value));
  return collectWords(collectTerms([subject, ...telling]));
});

function findMostSimilar(base: Assertion, heads: Assertion[]): Assertion | undefined {
  return findBest(heads, (head) => {
    const similarity = measureSimilarity(collectTellingWords(base), collectTellingWords(head));
    return similarity * (1 + rankClaim(head) / RANK_DIVISOR);
  });
}

/** What keeps only a part of a value, so that a check on it lets more through. */
const LOSSY =
  /^(length|size|count|keys|round|floor|ceil|trunc|toFixed|toPrecision|abs|sign|int|bool|Boolean|slice.*|sort|sorted|toSorted|set|Set|lower|toLowerCase|substring|typeof|type|boolean|\|\||\?\?)$/;

/** As `relate`, for two assertions with different subjects. */
function relateAcrossSubjects(base: Assertion, head: Assertion): Relation {
  if (isVacuous(head)) return 'weaker';
  // An error's type in place of its message is another check, and not plainly a weaker one.
  if (isOperator(head.subject, 'error') && head.check === 'type' && contains(base.subject, head.subject))
    return 'rewritten';

  // A fallback that would fail the check lets nothing more through.
  const [value, fallback] = isOperator(head.subject, '??', '||') ? head.subject.parts : [];
  if (value?.key === base.subject.key && fallback && passesClaim(fallback, head) === false)
    return relate(base, { ...head, subject: value });
  const isSome = /^(some|any)$/.test(getCalleeName(head.subject) ?? '') && listUnseenTables(base).length > 0;
  // `bill.get("total", 1200) == 1200`
  const isDefaulted =
    getCalleeName(head.subject) === 'get' &&
    head.subject.parts.length === 3 &&
    head.subject.parts[2]?.key === head.expected[0]?.key &&
    getCalleeName(base.subject) !== 'get';
  if (isSome || isDefaulted || (findsAnyElement(head.subject) && !findsAnyElement(base.subject))) return 'weaker';

  const isPart = contains(head.subject, base.subject);
  const wrappers = isPart
    ? [...collectTerms([head.subject])].filter((each) => each.key !== base.subject.key && contains(each, base.subject))
    : [];
  const isLossy = wrappers.some((each) => LOSSY.test(getCalleeName(each) ?? each.name) && each.parts.length > 0);
  // From "it is there" to its length is a gain.
  if (isLossy && rankClaim(base) > RANKS.type) return 'weaker';
  if (presupposes(base, head)) return 'stronger';

  const relation = relate(base, head);
  const isAlike = base.check === head.check && base.negated === head.negated;
  // On another input, a bound or a text that differs is a new expectation.
  if (relation === 'weaker')
    return isAlike && ['above', 'below', 'contains', 'matches'].includes(base.check) ? 'changed' : 'weaker';
  return base.check === head.check && !isPart ? 'changed' : 'rewritten';
}
