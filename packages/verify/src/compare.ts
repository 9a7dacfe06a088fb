import { assertionChanges } from './assertions/changes.ts';
import { revisionsOf } from './assertions/revisions.ts';
import type { Differences } from './evidence.ts';
import { absentTests } from './matching/absent.ts';
import { matchTests } from './matching/match.ts';
import type { Side } from './side.ts';
import { pairSlots } from './slot-pairs.ts';
import { readChanges } from './text/reading.ts';

/** Pairs slots, then tests, then assertions. It judges nothing. */
export async function differencesOf(base: Side, head: Side): Promise<Differences> {
  const slots = pairSlots(base, head);
  const reading = await readChanges(base, head);
  const tests = matchTests({ base, head }, slots, reading);
  const revisions = revisionsOf(tests);
  return {
    slots,
    reading,
    tests,
    revisions,
    absent: absentTests(tests, base, head, reading),
    changes: assertionChanges(revisions, tests),
  };
}
