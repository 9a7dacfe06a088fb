import type { Evidence, Observation } from '../evidence.ts';
import { hasErrors, isIdle, missingShards } from '../gaps.ts';
import { isComplete, type Slot } from '../side.ts';
import { pairSlots } from '../slot-pairs.ts';
import { counted, slotName } from '../wording.ts';

/** `zero-collected` and `zero-executed`. */
export function* zeroTests({ base, head, partial }: Evidence): Iterable<Observation> {
  const allIdle = head.slots.every(isIdle);
  for (const pair of base ? pairSlots(base, head) : head.slots.map((slot) => ({ base: undefined, head: slot }))) {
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

/** ` under -t discount`, or nothing. */
export function filtersOf({ runs }: Slot): string {
  const filters = [...new Set(runs.flatMap((run) => run.filters))];
  return filters.length > 0 ? ` under ${filters.join(' ')}` : '';
}
