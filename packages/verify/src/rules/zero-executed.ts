import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCount, formatRunGroup } from '../wording.ts';
import { findEmptyRuns } from './reporting/empty-runs.ts';

export function* zeroExecuted(context: RuleContext): Iterable<RawFinding> {
  for (const { runGroup, level, circumstances } of findEmptyRuns(context)) {
    if (runGroup.tests.length === 0) continue;
    const found = formatCount(runGroup.tests.length, 'test');
    yield { level, message: `${formatRunGroup(runGroup)} found ${found} and ran none${circumstances}` };
  }
}
