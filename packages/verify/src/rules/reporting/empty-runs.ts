import type { RuleContext, RawFinding } from '../../rule-context.ts';
import { hasErrors, ranNoTests, listMissingShards } from '../../runs/gaps.ts';
import { isComplete } from '../../runs/receipt-set.ts';
import { formatCount, describeFilters, formatRunGroup } from '../../wording.ts';

/** `zero-collected` and `zero-executed`. */
export function* zeroTests({ head, groupPairs, partial }: RuleContext): Iterable<RawFinding> {
  const didNothingRun = head.runGroups.every(ranNoTests);
  for (const pair of groupPairs) {
    const runGroup = pair.head;
    if (!runGroup || !ranNoTests(runGroup) || hasErrors(runGroup) || !runGroup.receipts.every(isComplete)) continue;
    const ranInBase = pair.base !== undefined && !ranNoTests(pair.base);
    if (!didNothingRun && (!ranInBase || listMissingShards(runGroup).length > 0)) continue;

    const level = partial && !didNothingRun ? 'note' : undefined;
    const context = `${describeFilters(runGroup)}${ranInBase ? `; base had ${pair.base!.tests.length}` : ''}`;
    const found = formatCount(runGroup.tests.length, 'test');
    if (runGroup.tests.length === 0)
      yield { rule: 'zero-collected', level, message: `${formatRunGroup(runGroup)} found no test${context}` };
    else
      yield {
        rule: 'zero-executed',
        level,
        message: `${formatRunGroup(runGroup)} found ${found} and ran none${context}`,
      };
  }
}
