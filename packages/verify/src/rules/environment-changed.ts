import type { Comparison, Observation } from '../evidence.ts';
import type { Slot } from '../side.ts';
import { slotName } from '../wording.ts';

export function* environmentChanged({ slots }: Comparison): Iterable<Observation> {
  for (const { base, head } of slots) {
    if (!base || !head) continue;
    const [before, after] = [partsOf(base), partsOf(head)];
    const changes = [...new Set([...before.keys(), ...after.keys()])]
      .filter((name) => before.get(name) !== after.get(name))
      .map((name) => `${name} ${before.get(name) ?? 'none'} → ${after.get(name) ?? 'none'}`);
    if (changes.length === 0 && base.key !== head.key) changes.push(`${slotName(base)} → ${slotName(head)}`);
    if (changes.length > 0) yield { rule: 'environment-changed', message: changes.join(', ') };
  }
}

function partsOf({ receipts }: Slot): Map<string, string> {
  return new Map(receipts.flatMap(({ environment }) => Object.entries(environment.parts)));
}
