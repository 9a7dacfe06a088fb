import { memoizeWeakly } from '@test-receipt/receipt';
import { type Assertion, canFail, isOperator, type Term } from '@test-receipt/source';
import { fieldsIn } from './facts.ts';
import { type Ledger, MOST_CANDIDATES, ownHeads, settle } from './ledger.ts';
import { relate } from './strength.ts';

/** A whole value, checked field by field now. */
export function pairByFields(ledger: Ledger): void {
  const fresh = ownHeads(ledger)
    .filter((each) => !ledger.claimed.has(each) && canFail(each))
    .slice(0, MOST_CANDIDATES);

  settle(ledger, (base) => {
    const fields = fieldsIn(base);
    const inLoop = fresh.find(
      ({ subject, check }) =>
        check === 'equal' && isOperator(subject, '[]') && subject.parts[0]!.key === base.subject.key,
    );
    const found = fields.map((field) => fresh.find(({ subject }) => pathOf(subject).has(field.subject.key)) ?? inLoop);
    const heads = found.filter((head) => head !== undefined);
    // With the same whole value expected, only the way to it changed.
    const expectsTheWhole = ({ expected }: Assertion): boolean => expected[0]?.key === base.expected[0]?.key;
    if (heads.length === 0 || heads.some(expectsTheWhole)) return undefined;

    for (const head of heads) ledger.claimed.add(head);
    const isLooser = fields.some((field, n) => {
      const head = found[n];
      return !head || (head.subject.key === field.subject.key && relate(field, head) === 'weaker');
    });
    return [heads[0]!, isLooser ? 'weaker' : 'rewritten'];
  });
}

/** The keys of `a.b.c` and `a.b`. */
const pathOf = memoizeWeakly((subject: Term) => {
  const keys = new Set<string>();
  for (let at = subject; at.kind === 'member'; at = at.parts[0]!) keys.add(at.key);
  return keys;
});
