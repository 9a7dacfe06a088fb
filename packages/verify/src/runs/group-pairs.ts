import { countShared } from '../similarity.ts';
import type { ReceiptSet, RunGroup } from './receipt-set.ts';

/** A run group of base, and the one of head that it is compared with. At least one of the two is given. */
export interface RunGroupPair {
  base?: RunGroup;
  head?: RunGroup;
}

/** Running all the same test files counts for twice as much as having all five traits in common. */
const SHARED_FILES_WEIGHT = 10;

/**
 * Pairs the groups of equal slots, and then each leftover with the nearest, so that a new Node or a new runner is no
 * lost run.
 */
export function pairRunGroups(base: ReceiptSet | undefined, head: ReceiptSet): RunGroupPair[] {
  const free = new Map(head.runGroups.map((runGroup) => [runGroup.key, runGroup]));
  const pairs: RunGroupPair[] = (base?.runGroups ?? []).map((runGroup) => {
    const same = free.get(runGroup.key);
    free.delete(runGroup.key);
    return { base: runGroup, head: same };
  });

  const leftovers = [...free.values()].map((runGroup) => ({ runGroup, profile: createProfile(runGroup) }));
  const candidates = pairs
    .flatMap((pair) => {
      if (pair.head || !pair.base) return [];
      const own = createProfile(pair.base);
      return leftovers.map(({ runGroup, profile }) => ({ pair, runGroup, nearness: measureNearness(own, profile) }));
    })
    .sort((a, b) => b.nearness - a.nearness);
  for (const { pair, runGroup } of candidates) {
    if (!pair.head && free.delete(runGroup.key)) pair.head = runGroup;
  }
  return [...pairs, ...[...free.values()].map((runGroup) => ({ head: runGroup }))];
}

interface Profile {
  files: Set<string>;
  traits: (string | undefined)[];
}

function createProfile({ name, os, runs }: RunGroup): Profile {
  const [{ runner, directory, config }] = runs;
  return { files: new Set(runs.flatMap((run) => run.files)), traits: [name, os, runner, directory, config] };
}

function measureNearness(base: Profile, head: Profile): number {
  const sharedTraits = base.traits.filter((trait, n) => trait === head.traits[n]).length;
  return (SHARED_FILES_WEIGHT * countShared(base.files, head.files)) / (base.files.size || 1) + sharedTraits;
}
