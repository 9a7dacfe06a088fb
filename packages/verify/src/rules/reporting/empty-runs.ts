// What `zero-collected` and `zero-executed` share.
import type { RuleContext } from '../../rule-context.ts';
import { hasErrors, lacksShards, ranNoTests } from '../../runs/gaps.ts';
import { isComplete, type RunGroup } from '../../runs/receipt-set.ts';
import { hasPickedNothing } from '../../runs/subset.ts';
import { describeFilters } from './phrases.ts';

interface EmptyRun {
  runGroup: RunGroup;
  level: 'note' | undefined;
  /** The end of the message: ` under -t discount; base had 12`. */
  circumstances: string;
}

/**
 * Head's run groups that ended well and ran no test. Beside others that did run, only one that ran tests in base
 * counts.
 */
export function* findEmptyRuns(context: RuleContext): Iterable<EmptyRun> {
  if (hasPickedNothing(context)) return;
  const { head, groupPairs, partial } = context;
  const didNothingRun = head.runGroups.every(ranNoTests);
  for (const { base, head: runGroup } of groupPairs) {
    if (!runGroup || !ranNoTests(runGroup) || hasErrors(runGroup) || !runGroup.receipts.every(isComplete)) continue;
    const ranInBase = base !== undefined && !ranNoTests(base);
    if (!didNothingRun && (!ranInBase || lacksShards(runGroup))) continue;

    yield {
      runGroup,
      level: partial && !didNothingRun ? 'note' : undefined,
      circumstances: `${describeFilters(runGroup)}${ranInBase ? `; base had ${base.tests.length}` : ''}`,
    };
  }
}
