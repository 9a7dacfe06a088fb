import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import { isLive } from './test-status.ts';
import type { LocatedTest } from '../matching/matching.ts';
import type { RuleName } from '../rule-table.ts';
import { hasStoppedEarly, type RunGroup } from './receipt-set.ts';

/** The shards that a slot lacks, as `2/3`, the first 20 of them. */
export function listMissingShards({ runs }: RunGroup): string[] {
  const byTotal = groupBy(runs, (run) => run.shard?.total ?? 1);
  const gaps = [...byTotal].map(([total, group]) => {
    const present = new Set(group.map((run) => run.shard?.index ?? 1));
    const indexes = Array.from({ length: Math.min(total, present.size + 20) }, (_, n) => n + 1);
    return indexes.filter((index) => !present.has(index)).map((index) => `${index}/${total}`);
  });
  return gaps.some((gap) => gap.length === 0) ? [] : gaps.flat();
}

export function ranNoTests({ tests }: RunGroup): boolean {
  return !tests.some(isLive);
}

export function hasErrors({ runs }: RunGroup): boolean {
  return runs.some(({ errors }) => errors.some((error) => !error.tolerated));
}

/** Whether a failure of head's run says why this test did not run. That is a hold which nothing can lower. */
export function isCutOff({ test, groupPair: { head } }: LocatedTest): boolean {
  return (
    head !== undefined && (hasBrokenDown(head) || (test.file !== undefined && listBrokenFiles(head).has(test.file)))
  );
}

/** Whether the test may belong to a run or shard of which head has no receipt. That it did not run is then no news. */
export function isInMissingPart({ groupPair: { head } }: LocatedTest): boolean {
  return !head || lacksShards(head);
}

/** The rule that reports the absence or emptiness of this test's whole run, and so covers what became of the test. */
export function findCoveringRule({ groupPair: { head } }: LocatedTest): RuleName | undefined {
  return head ? findEmptyRule(head) : 'missing-run';
}

// These facts are asked for once for each test, of runs that may have hundreds of shards.
const hasBrokenDown = memoizeWeakly(
  (runGroup: RunGroup) =>
    runGroup.receipts.some(hasStoppedEarly) ||
    runGroup.runs.some((run) => run.refusal) ||
    (ranNoTests(runGroup) && hasErrors(runGroup)),
);

const lacksShards = memoizeWeakly((runGroup: RunGroup) => listMissingShards(runGroup).length > 0);

const findEmptyRule = memoizeWeakly((runGroup: RunGroup): RuleName | undefined => {
  if (!ranNoTests(runGroup)) return undefined;
  return runGroup.tests.length === 0 ? 'zero-collected' : 'zero-executed';
});

const listBrokenFiles = memoizeWeakly(
  ({ runs }: RunGroup) =>
    new Set(runs.flatMap(({ errors }) => errors.filter((error) => !error.tolerated).map(({ file }) => file))),
);

/** A filter or a `.only` may have kept tests from it. */
export const isNarrowed: (runGroup: RunGroup) => boolean = memoizeWeakly(({ runs }: RunGroup) =>
  runs.some(({ filters, focused }) => filters.length + focused.length > 0),
);
