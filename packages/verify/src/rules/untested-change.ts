import type { Comparison, RawFinding } from '../rule-context.ts';
import { isUnchanged } from '../runs/receipt-set.ts';
import { formatCount } from '../wording.ts';

export function* untestedChange({ base, head }: Comparison): Iterable<RawFinding> {
  const changed = [...head.code].filter(([path, digest]) => !base.basis.has(path) && base.code.get(path) !== digest);
  const isTested = [...head.basis.values()].some(
    ({ path, kind }) => ['test', 'helper', 'snapshot', 'fixture'].includes(kind) && !isUnchanged(path, base, head),
  );
  if (changed.length === 0 || isTested) return;
  const message = `${formatCount(changed.length, 'source file')} changed, and no test did`;
  yield {
    file: changed[0]?.[0],
    message,
    details: changed.map(([path, digest]) => `${path} (${digest})`),
  };
}
