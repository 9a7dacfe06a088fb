import type { Side, Slot } from './side.ts';
import { countShared } from './text/features.ts';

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

  const leftovers = [...free.values()].map((slot) => ({ slot, profile: profileOf(slot) }));
  const candidates = pairs
    .filter((pair) => !pair.head)
    .flatMap((pair) => {
      const own = profileOf(pair.base!);
      return leftovers.map(({ slot, profile }) => ({ pair, slot, nearness: nearness(own, profile) }));
    })
    .sort((a, b) => b.nearness - a.nearness);
  for (const { pair, slot } of candidates) {
    if (!pair.head && free.delete(slot.key)) pair.head = slot;
  }
  return [...pairs, ...[...free.values()].map((slot) => ({ head: slot }))];
}

interface Profile {
  files: Set<string>;
  traits: (string | undefined)[];
}

function profileOf({ name, os, runs }: Slot): Profile {
  const [{ runner, directory, config }] = runs;
  return { files: new Set(runs.flatMap((run) => run.files)), traits: [name, os, runner, directory, config] };
}

/** Shared test files say more than any one trait of a slot. */
function nearness(base: Profile, head: Profile): number {
  const sharedTraits = base.traits.filter((trait, n) => trait === head.traits[n]).length;
  return (10 * countShared(base.files, head.files)) / (base.files.size || 1) + sharedTraits;
}
