import type { Evidence, Observation } from '../evidence.ts';
import { missingShards } from '../gaps.ts';
import { slotName } from '../wording.ts';

export function* missingShard({ head, partial }: Evidence): Iterable<Observation> {
  for (const slot of head.slots) {
    const missing = missingShards(slot);
    if (missing.length === 0) continue;
    const message = `${slotName(slot)} has no receipt of shard ${missing.join(', ')}`;
    yield { rule: 'missing-shard', level: partial ? 'note' : undefined, message };
  }
}
