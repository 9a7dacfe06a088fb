import type { Side, Slot } from './side.ts';

/** At least one of the two is given. */
export interface SlotPair {
  base?: Slot;
  head?: Slot;
}

/** Pairs equal slots, and then each leftover with the nearest, so that a new Node or a new runner is no lost run. */
export function pairSlots(base: Side | undefined, head: Side): SlotPair[] {
  const free = new Map(head.slots.map((slot) => [slot.key, slot]));
  const pairs: SlotPair[] = (base?.slots ?? []).map((slot) => {
    const same = free.get(slot.key);
    free.delete(slot.key);
    return { base: slot, head: same };
  });

  const candidates = pairs
    .filter((pair) => !pair.head)
    .flatMap((pair) => [...free.values()].map((slot) => ({ pair, slot, nearness: nearness(pair.base!, slot) })))
    .sort((a, b) => b.nearness - a.nearness);
  for (const { pair, slot } of candidates) {
    if (!pair.head && free.delete(slot.key)) pair.head = slot;
  }
  return [...pairs, ...[...free.values()].map((slot) => ({ head: slot }))];
}

/** Shared test files say more than any one trait of a slot. */
function nearness(a: Slot, b: Slot): number {
  const files = new Set(a.runs.flatMap((run) => run.files));
  const shared = new Set(b.runs.flatMap((run) => run.files).filter((file) => files.has(file))).size;
  const traitsOf = ({ name, os, runs: [run] }: Slot): unknown[] => [name, os, run.runner, run.directory, run.config];
  const theirs = traitsOf(b);
  return (10 * shared) / (files.size || 1) + traitsOf(a).filter((trait, n) => trait === theirs[n]).length;
}
