import type { Comparison, RawFinding } from '../rule-context.ts';
import type { RunGroup } from '../runs/receipt-set.ts';
import { formatRunGroup } from '../wording.ts';

export function* environmentChanged({ groupPairs }: Comparison): Iterable<RawFinding> {
  for (const { base, head } of groupPairs) {
    if (!base || !head) continue;
    const [before, after] = [readEnvironment(base), readEnvironment(head)];
    const changes = [...new Set([...before.keys(), ...after.keys()])]
      .filter((name) => before.get(name) !== after.get(name))
      .map((name) => `${name} ${before.get(name) ?? 'none'} → ${after.get(name) ?? 'none'}`);
    if (changes.length === 0 && base.key !== head.key)
      changes.push(`${formatRunGroup(base)} → ${formatRunGroup(head)}`);
    if (changes.length > 0) yield { message: changes.join(', ') };
  }
}

function readEnvironment({ receipts }: RunGroup): Map<string, string> {
  return new Map(receipts.flatMap(({ environment }) => Object.entries(environment.parts)));
}
