import type { RawFinding, RuleContext } from '../rule-context.ts';
import { listMissingShards } from '../runs/gaps.ts';
import { formatRunGroup } from '../wording.ts';

export function* missingShard({ head, partial }: RuleContext): Iterable<RawFinding> {
  for (const runGroup of head.runGroups) {
    const missing = listMissingShards(runGroup);
    if (missing.length === 0) continue;
    const message = `${formatRunGroup(runGroup)} has no receipt of shard ${missing.join(', ')}`;
    yield { level: partial ? 'note' : undefined, message };
  }
}
