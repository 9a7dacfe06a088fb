import type { Term } from '@test-receipt/source';

/** How head's check stands to base's. `changed` expects something else, and `rewritten` may or may not be as strong. */
export type Relation = 'same' | 'stronger' | 'changed' | 'rewritten' | 'weaker';

const BEST_TO_WORST: Relation[] = ['same', 'stronger', 'changed', 'rewritten', 'weaker'];

export function pickWorst(relations: Relation[]): Relation {
  return BEST_TO_WORST.findLast((relation) => relations.includes(relation)) ?? 'same';
}

/** Whether head's check passes only where base's does. */
export function isAsStrong(relation: Relation): relation is 'same' | 'stronger' {
  return relation === 'same' || relation === 'stronger';
}

/** `stronger` if head has all of base's items and more, and `weaker` if it has only some of them. */
export function compareSets(base: string[], head: string[]): Relation {
  const [before, after] = [new Set(base), new Set(head)];
  const hasLost = base.some((item) => !after.has(item));
  const hasGained = head.some((item) => !before.has(item));
  if (hasLost) return hasGained ? 'changed' : 'weaker';
  return hasGained ? 'stronger' : 'same';
}

export function listKeys(terms: Term[] = []): string[] {
  return terms.map(({ key }) => key);
}
