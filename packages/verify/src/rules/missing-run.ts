import { groupBy } from '@test-receipt/receipt';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { hasRun } from '../runs/test-status.ts';
import { formatCount, formatRunGroup } from '../wording.ts';

export function* missingRun({ tests, partial }: Comparison): Iterable<RawFinding> {
  const orphans = tests.lost.filter(({ test, groupPair }) => !groupPair.head && hasRun(test));
  for (const [runGroup, lost] of groupBy(orphans, ({ groupPair }) => groupPair.base)) {
    if (!runGroup) continue;
    const message = `${formatRunGroup(runGroup)} ran ${formatCount(lost.length, 'test')} in base, and has no run in head`;
    yield { level: partial ? 'note' : undefined, message };
  }
}
