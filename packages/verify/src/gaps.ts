import { groupBy, type Test } from '@test-receipt/receipt';
import { isLive } from './about-tests.ts';
import type { Placed } from './matching/matching.ts';
import { isComplete, type Slot } from './side.ts';

/** The shards that a slot lacks, as `2/3`, the first 20 of them. */
export function missingShards({ runs }: Slot): string[] {
  const byTotal = groupBy(runs, (run) => run.shard?.total ?? 1);
  const gaps = [...byTotal].map(([total, group]) => {
    const present = new Set(group.map((run) => run.shard?.index ?? 1));
    const indexes = Array.from({ length: Math.min(total, present.size + 20) }, (_, n) => n + 1);
    return indexes.filter((index) => !present.has(index)).map((index) => `${index}/${total}`);
  });
  return gaps.some((gap) => gap.length === 0) ? [] : gaps.flat();
}

export function isIdle({ tests }: Slot): boolean {
  return !tests.some(isLive);
}

export function hasErrors({ runs }: Slot): boolean {
  return runs.some(({ errors }) => errors.some((error) => !error.tolerated));
}

const wholeSlotGaps = new WeakMap<Slot, boolean>();

/** Whether another finding already says why this test did not run in head, so that one cause makes one finding. */
export function isExplained({ test, slots: { head } }: Placed): boolean {
  if (!head) return true;
  if (!wholeSlotGaps.has(head)) {
    wholeSlotGaps.set(head, isIdle(head) || !head.receipts.every(isComplete) || missingShards(head).length > 0);
  }
  return wholeSlotGaps.get(head)! || hasBrokenFile(head, test);
}

function hasBrokenFile({ runs }: Slot, { file }: Test): boolean {
  return runs.some(({ errors }) =>
    errors.some((error) => !error.tolerated && file !== undefined && error.file === file),
  );
}
