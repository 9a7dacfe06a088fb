import { memoizeWeakly } from '@test-receipt/receipt';
import { type Assertion, canFail, isOperator, type Term } from '@test-receipt/source';
import { deriveFieldClaims } from '../claims/derived-claims.ts';
import { type PairingState, MAX_CANDIDATES, listHeadAssertions, pairOpen } from './pairing-state.ts';
import { relate } from '../claims/relate.ts';

/** A whole value, checked field by field now. */
export function pairByFields(state: PairingState): void {
  const fresh = listHeadAssertions(state)
    .filter((each) => !state.claimed.has(each) && canFail(each))
    .slice(0, MAX_CANDIDATES);

  pairOpen(state, (base) => {
    const fields = deriveFieldClaims(base);
    const inLoop = fresh.find(
      ({ subject, check }) =>
        check === 'equal' && isOperator(subject, '[]') && subject.parts[0]!.key === base.subject.key,
    );
    const found = fields.map(
      (field) => fresh.find(({ subject }) => collectPathKeys(subject).has(field.subject.key)) ?? inLoop,
    );
    const heads = found.filter((head) => head !== undefined);
    // With the same whole value expected, only the way to it changed.
    const expectsTheWhole = ({ expected }: Assertion): boolean => expected[0]?.key === base.expected[0]?.key;
    if (heads.length === 0 || heads.some(expectsTheWhole)) return undefined;

    for (const head of heads) state.claimed.add(head);
    const isLooser = fields.some((field, n) => {
      const head = found[n];
      return !head || (head.subject.key === field.subject.key && relate(field, head) === 'weaker');
    });
    return [heads[0]!, isLooser ? 'weaker' : 'rewritten'];
  });
}

/** The keys of `a.b.c` and `a.b`. */
const collectPathKeys = memoizeWeakly((subject: Term) => {
  const keys = new Set<string>();
  for (let at = subject; at.kind === 'member'; at = at.parts[0]!) keys.add(at.key);
  return keys;
});
