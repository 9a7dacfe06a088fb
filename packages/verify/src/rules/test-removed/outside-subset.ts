import type { Comparison, RawFinding } from '../../rule-context.ts';
import { isOwnSubset } from '../../runs/subset.ts';
import { formatCount } from '../../wording.ts';

/** A package that was deleted is not among the affected ones, so neither side ran its tests. */
export function* reportGoneOutsideSubset(comparison: Comparison): Iterable<RawFinding> {
  if (!isOwnSubset(comparison)) return;
  const { base, head, reading, unrun } = comparison;
  const judged = new Set([...unrun.lost, ...unrun.pairs.map((pair) => pair.base)].map(({ test }) => test.file));
  const gone = [...base.basis.values()]
    .filter(({ path, kind }) => kind === 'test' && !head.basis.has(path) && !base.collected.has(path))
    .map(({ path }) => path)
    .filter((path) => !judged.has(path) && !reading.moved.has(path));
  if (gone.length === 0) return;
  yield { level: 'review', message: `${formatCount(gone.length, 'test file')} outside the subset went`, details: gone };
}
