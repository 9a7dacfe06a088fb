// Pairs assertions whose subject changed: a new input, a part of the old subject, or another way to the same end.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import { type Assertion, canFail, collectTerms, isConstant } from '@test-receipt/source';
import { isVacuous, likeness, wordsIn } from '../text/features.ts';
import { type Ledger, MOST_CANDIDATES, ownHeads, settle, type Successor } from './ledger.ts';
import { relateAcross } from './other-subject.ts';
import { rankOf } from './ranks.ts';
import { absorbs, isBroadFor, spiesOn, takesOverFrom } from './stand-ins.ts';

export function pairRewritten(ledger: Ledger): void {
  const heads = ownHeads(ledger);
  // A branch that only other rows of a table take succeeds nothing.
  const taken = new Set(heads.filter(canFail).map(({ range }) => range));
  const free = new Set(heads.filter((each) => !ledger.claimed.has(each) && (canFail(each) || !taken.has(each.range))));
  const fresh = firstOf(free).filter(canFail);
  /** For one assertion of base alone. */
  const take = (base: Assertion, head: Assertion | undefined): Successor | undefined =>
    head && free.delete(head) ? [head, relateAcross(base, head)] : undefined;
  /** For any number of them. */
  const share = (head: Assertion | undefined): Successor | undefined => head && [head, 'rewritten'];

  settle(ledger, (base) => share(fresh.find((head) => takesOverFrom(head, base, ledger.revision))));
  const alike = groupBy(free, outcomeOf);
  settle(ledger, (base) => take(base, removeLikest(base, alike.get(outcomeOf(base)) ?? [])));
  settle(ledger, (base) => share(fresh.find((head) => absorbs(head, base))));
  settle(ledger, (base) => take(base, nearest(base, firstOf(free))));
  settle(ledger, (base) =>
    share(
      nearest(
        base,
        fresh.filter((head) => isBroadFor(head, base)),
      ),
    ),
  );
  settle(ledger, (base) => share(fresh.find((head) => spiesOn(head, base))));
  settle(ledger, (base) => take(base, firstOf(free).find(isVacuous)));
}

function outcomeOf({ check, negated, expected }: Assertion): string {
  return [check, negated, ...expected.map(({ key }) => key)].join('\0');
}

/** Of those that expect what base did. */
function removeLikest(base: Assertion, alike: Assertion[]): Assertion | undefined {
  // `true`, 0 and null are expected of all sorts of things.
  const isTelling = !/^(.?|true|false|null|undefined)$/.test(base.expected[0]?.key ?? '');
  const head = nearest(base, alike.slice(0, MOST_CANDIDATES)) ?? (isTelling ? alike[0] : undefined);
  if (head) alike.splice(alike.indexOf(head), 1);
  return head;
}

function firstOf(all: Set<Assertion>): Assertion[] {
  const first: Assertion[] = [];
  for (const each of all) if (first.push(each) >= MOST_CANDIDATES) break;
  return first;
}

const wordsOf = memoizeWeakly(({ subject, check, expected }: Assertion) => {
  const telling = expected.filter((value) => check === 'unknown' || !isConstant(value));
  return wordsIn(collectTerms([subject, ...telling]));
});

function nearest(base: Assertion, heads: Assertion[]): Assertion | undefined {
  // Of two that are as near, the stronger.
  const scores = heads.map((head) => likeness(wordsOf(base), wordsOf(head)) * (1 + rankOf(head) / 50));
  const best = Math.max(0, ...scores);
  return best > 0 ? heads[scores.indexOf(best)] : undefined;
}
