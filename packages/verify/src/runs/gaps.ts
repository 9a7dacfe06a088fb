// What is missing from a run group: shards, tests, or the end of a run.
import { groupBy, memoizeWeakly, type Receipt } from '@test-receipt/receipt';
import { listErrors } from './completeness.ts';
import { hasStoppedEarly, type RunGroup } from './receipt-set.ts';
import { isLive } from './test-status.ts';

/** A receipt may claim any total, so no more of the missing shards than this are sought. */
const MAX_MISSING_SHARDS = 20;

/** The shards that a run group lacks, as `2/3`. */
export function listMissingShards({ runs }: RunGroup): string[] {
  const byTotal = groupBy(runs, (run) => run.shard?.total ?? 1);
  const gaps = [...byTotal].map(([total, group]) => {
    const present = new Set(group.map((run) => run.shard?.index ?? 1));
    const indexes = Array.from({ length: Math.min(total, present.size + MAX_MISSING_SHARDS) }, (_, n) => n + 1);
    return indexes.filter((index) => !present.has(index)).map((index) => `${index}/${total}`);
  });
  return gaps.some((gap) => gap.length === 0) ? [] : gaps.flat();
}

/** A repo-relative path leads up, or on Windows to another drive or a share. */
const OUTSIDE = /^(\.\.\/|[a-z]:\/|\/)/i;
const INSTALLED = /\/(node_modules|site-packages)\//;

/** The test files that ran from outside the checkout, and whose text no receipt has. JUnit XML may name any path. */
export function listFilesOutside(receipts: Receipt[]): string[] {
  const files = receipts.flatMap(({ runs }) => runs.flatMap((run) => (run.runner === 'junit' ? [] : run.files)));
  return [...new Set(files)].filter((file) => OUTSIDE.test(file) && !INSTALLED.test(file));
}

export function hasErrors(runGroup: RunGroup): boolean {
  return listErrors(runGroup).length > 0;
}

// These facts are asked for once for each test, of runs that may have hundreds of shards.
export const hasBrokenDown: (runGroup: RunGroup) => boolean = memoizeWeakly(
  (runGroup) =>
    runGroup.receipts.some(hasStoppedEarly) ||
    runGroup.runs.some((run) => run.refusal) ||
    (ranNoTests(runGroup) && hasErrors(runGroup)),
);

export const lacksShards: (runGroup: RunGroup) => boolean = memoizeWeakly(
  (runGroup) => listMissingShards(runGroup).length > 0,
);

/** The files that an error outside the tests names. */
export const collectBrokenFiles: (runGroup: RunGroup) => Set<string | undefined> = memoizeWeakly(
  (runGroup) => new Set(listErrors(runGroup).map(({ file }) => file)),
);

/** Whether a filter or a `.only` may have kept tests from running. */
export const isNarrowed: (runGroup: RunGroup) => boolean = memoizeWeakly(({ runs }) =>
  runs.some(({ filters, focused }) => filters.length + focused.length > 0),
);

export const ranNoTests: (runGroup: RunGroup) => boolean = memoizeWeakly(({ tests }) => !tests.some(isLive));
