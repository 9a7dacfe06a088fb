export function countShared<Item>(a: Set<Item>, b: Set<Item>): number {
  let shared = 0;
  for (const item of a.size < b.size ? a : b) if (a.has(item) && b.has(item)) shared += 1;
  return shared;
}

/** The Dice coefficient: from 0 for nothing in common to 1 for equal sets. */
export function measureSimilarity<Item>(a: Set<Item>, b: Set<Item>): number {
  return (2 * countShared(a, b)) / (a.size + b.size || 1);
}

/** The first of the candidates with the highest score, if that score is above 0. */
export function findBest<Item>(candidates: Item[], score: (candidate: Item) => number): Item | undefined {
  const scores = candidates.map(score);
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.indexOf(best)] : undefined;
}
