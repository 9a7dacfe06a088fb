import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatRunGroup } from '../wording.ts';
import { findEmptyRuns } from './reporting/empty-runs.ts';

export function* zeroCollected(context: RuleContext): Iterable<RawFinding> {
  for (const { runGroup, level, circumstances } of findEmptyRuns(context)) {
    if (runGroup.tests.length > 0) continue;
    yield { level, message: `${formatRunGroup(runGroup)} found no test${circumstances}` };
  }
}
