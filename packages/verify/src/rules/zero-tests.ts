import type { Evidence, Observation } from '../evidence.ts';
import { hasErrors, isIdle, missingShards } from '../gaps.ts';
import { isComplete } from '../side.ts';
import { counted, filtersOf, slotName } from '../wording.ts';

/** `zero-collected` and `zero-executed`. */
export function* zeroTests({ head, slots, partial }: Evidence): Iterable<Observation> {
  const allIdle = head.slots.every(isIdle);
  for (const pair of slots) {
    const slot = pair.head;
    if (!slot || !isIdle(slot) || hasErrors(slot) || !slot.receipts.every(isComplete)) continue;
    const ranInBase = pair.base !== undefined && !isIdle(pair.base);
    if (!allIdle && (!ranInBase || missingShards(slot).length > 0)) continue;

    const level = partial && !allIdle ? 'note' : undefined;
    const context = `${filtersOf(slot)}${ranInBase ? `; base had ${pair.base!.tests.length}` : ''}`;
    const found = counted(slot.tests.length, 'test');
    if (slot.tests.length === 0)
      yield { rule: 'zero-collected', level, message: `${slotName(slot)} found no test${context}` };
    else yield { rule: 'zero-executed', level, message: `${slotName(slot)} found ${found} and ran none${context}` };
  }
}
