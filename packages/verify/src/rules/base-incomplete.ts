import type { Comparison, Observation } from '../evidence.ts';
import { isIdle, missingShards } from '../gaps.ts';
import { isComplete, hasStoppedEarly } from '../side.ts';
import { slotName } from '../wording.ts';
import { howItStopped } from './incomplete.ts';
import { describeRefusals } from './no-receipt.ts';

export function* baseIncomplete({ base, head }: Comparison): Iterable<Observation> {
  const about = (gap: string): Observation => ({
    rule: 'base-incomplete',
    message: `In base, ${gap}, so a lost test may go unseen`,
  });
  for (const { receipt } of base.intact) {
    if (hasStoppedEarly(receipt)) yield about(howItStopped(receipt));
    else if (receipt.runs.length === 0) yield about('no runner was recorded');
  }
  const refusedInHead = describeRefusals(head);
  for (const [cause, { message }] of describeRefusals(base)) if (!refusedInHead.has(cause)) yield about(message);
  for (const slot of base.slots) {
    const missing = missingShards(slot);
    if (missing.length > 0) yield about(`${slotName(slot)} lacks shard ${missing.join(', ')}`);
    const hasBailed = slot.runs.some(({ filters }) => filters.includes('--bail'));
    if (hasBailed) yield about(`${slotName(slot)} stopped at its first failure`);
    const unloaded = slot.runs.flatMap(({ errors }) =>
      errors.filter((error) => error.kind === 'load' && !error.tolerated),
    );
    // Fixing a file that did not load is an honest change, unless that kept base from running at all.
    if (unloaded.length > 0 && isIdle(slot) && slot.receipts.every(isComplete))
      yield about(`${slotName(slot)} could not load its tests`);
  }
}
