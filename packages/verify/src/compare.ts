import { assertionChanges } from './assertions/changes.ts';
import { revisionsOf } from './assertions/revisions.ts';
import type { Differences } from './evidence.ts';
import { absentTests } from './matching/absent.ts';
import { matchTests } from './matching/match.ts';
import { matchUnrun } from './matching/unrun.ts';
import type { Side } from './side.ts';
import type { SlotPair } from './slot-pairs.ts';
import { readChanges } from './text/reading.ts';

/** Pairs the tests of paired slots, and then their assertions. It judges nothing. */
export async function differencesOf(base: Side, head: Side, slots: SlotPair[]): Promise<Differences> {
  const reading = await readChanges(base, head);
  const tests = matchTests({ base, head }, slots, reading);
  const unrun = matchUnrun({ base, head }, tests, reading);
  const revisions = revisionsOf(tests, unrun, base, head);
  return {
    reading,
    tests,
    unrun,
    revisions,
    absent: absentTests(tests, unrun, base, head, reading),
    changes: assertionChanges(revisions, tests),
  };
}
