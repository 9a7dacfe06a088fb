// Pairs assertions whose subject changed: a new input, a part of the old subject, or another way to the same end.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import { type Assertion, canFail, collectTerms, isConstant } from '@test-receipt/source';
import { isVacuous, measureSimilarity, collectWords } from '../text/features.ts';
import { type PairingState, MAX_CANDIDATES, listHeadAssertions, pairOpen, type Successor } from './pairing-state.ts';
import { relateAcrossSubjects } from './other-subject.ts';
import { rankClaim } from '../claims/claim.ts';
import { absorbs, isBroadFor, spiesOn, takesOverFrom } from './substitutions.ts';

export function pairRewritten(state: PairingState): void {
  const heads = listHeadAssertions(state);
  // A branch that only other rows of a table take succeeds nothing.
  const taken = new Set(heads.filter(canFail).map(({ range }) => range));
  const free = new Set(heads.filter((each) => !state.claimed.has(each) && (canFail(each) || !taken.has(each.range))));
  const fresh = takeCandidates(free).filter(canFail);
  /** For one assertion of base alone. */
  const take = (base: Assertion, head: Assertion | undefined): Successor | undefined =>
    head && free.delete(head) ? [head, relateAcrossSubjects(base, head)] : undefined;
  /** For any number of them. */
  const share = (head: Assertion | undefined): Successor | undefined => head && [head, 'rewritten'];

  pairOpen(state, (base) => share(fresh.find((head) => takesOverFrom(head, base, state.declarationPair))));
  const alike = groupBy(free, identifyOutcome);
  pairOpen(state, (base) => take(base, removeMostSimilar(base, alike.get(identifyOutcome(base)) ?? [])));
  pairOpen(state, (base) => share(fresh.find((head) => absorbs(head, base))));
  pairOpen(state, (base) => take(base, findMostSimilar(base, takeCandidates(free))));
  pairOpen(state, (base) =>
    share(
      findMostSimilar(
        base,
        fresh.filter((head) => isBroadFor(head, base)),
      ),
    ),
  );
  pairOpen(state, (base) => share(fresh.find((head) => spiesOn(head, base))));
  pairOpen(state, (base) => take(base, takeCandidates(free).find(isVacuous)));
}

function identifyOutcome({ check, negated, expected }: Assertion): string {
  return [check, negated, ...expected.map(({ key }) => key)].join('\0');
}

/** Of those that expect what base did. */
function removeMostSimilar(base: Assertion, alike: Assertion[]): Assertion | undefined {
  // `true`, 0 and null are expected of all sorts of things.
  const isTelling = !/^(.?|true|false|null|undefined)$/.test(base.expected[0]?.key ?? '');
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
  // Of two that are as near, the stronger.
  const scores = heads.map(
    (head) => measureSimilarity(collectTellingWords(base), collectTellingWords(head)) * (1 + rankClaim(head) / 50),
  );
  const best = Math.max(0, ...scores);
  return best > 0 ? heads[scores.indexOf(best)] : undefined;
}
