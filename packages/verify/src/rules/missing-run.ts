import { groupBy } from '@test-receipt/receipt';
import { hasRun } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { counted, slotName } from '../wording.ts';

export function* missingRun({ tests, partial }: Comparison): Iterable<Observation> {
  const orphans = tests.lost.filter(({ test, slots }) => !slots.head && hasRun(test));
  for (const [slot, lost] of groupBy(orphans, ({ slots }) => slots.base!)) {
    const message = `${slotName(slot)} ran ${counted(lost.length, 'test')} in base, and has no run in head`;
    yield { rule: 'missing-run', level: partial ? 'note' : undefined, message };
  }
}
