import { groupBy, nameOf, type Test } from '@test-receipt/receipt';
import { isUnchanged, type Side } from '../side.ts';
import type { SlotPair } from '../slot-pairs.ts';

/** A test, and the pair of slots to one of which it belongs. */
export interface Placed {
  test: Test;
  slots: SlotPair;
}

export interface Matching {
  pairs: { base: Placed; head: Placed }[];
  /** Base tests with no successor. */
  lost: Placed[];
  /** Head tests with no predecessor. */
  added: Placed[];
}

type KeyOf = (placed: Placed, side: Side) => string | undefined;

export function matchTests(base: Side, head: Side, slots: SlotPair[]): Matching {
  const placed = (side: 'base' | 'head'): Placed[] =>
    slots.flatMap((pair) => (pair[side]?.tests ?? []).map((test) => ({ test, slots: pair })));
  const matching: Matching = { pairs: [], lost: placed('base'), added: placed('head') };
  const numbers = new Map(slots.map((pair, n) => [pair, n]));
  const title = (test: Test): string => test.title.join('\0');

  const steps: KeyOf[] = [
    ({ test, slots: pair }) => `${numbers.get(pair)}\0${nameOf(test)}`,
    ({ test }) => nameOf(test),
    ({ test }) => `${test.file}\0${title(test)}`,
    ({ test }, side) => test.file && `${side.basis.get(test.file)?.digest ?? test.file}\0${title(test)}`,
    ({ test }) => (isUnchanged(test.file, base, head) ? `${test.project}\0${test.file}\0${test.line}` : undefined),
  ];
  for (const keyOf of steps) {
    const waiting = groupBy(matching.added.toReversed(), (each) => keyOf(each, head));
    waiting.delete(undefined);
    const taken = new Set<Placed>();
    matching.lost = matching.lost.filter((each) => {
      const successor = waiting.get(keyOf(each, base))?.pop();
      if (successor) matching.pairs.push({ base: each, head: successor });
      if (successor) taken.add(successor);
      return !successor;
    });
    matching.added = matching.added.filter((each) => !taken.has(each));
  }
  return matching;
}
