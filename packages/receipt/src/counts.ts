import { groupBy } from './group-by.ts';
import { byIdentity, slotOf } from './identity.ts';
import type { Counts, Run, Status, Test } from './model.ts';

/** Of several outcomes of one test, the one with the highest rank stands. */
const RANK: Record<Status, number> = { notRun: 0, todo: 1, skipped: 2, xfail: 3, passed: 4, failed: 5 };

/** The tests of runs that share a slot, each once: failed if any run failed it, else passed if any passed it. */
export function mergeTests(runs: Run[]): Test[] {
  if (runs.length === 1) return runs[0]!.tests;
  const merged = new Map<string, Test>();
  for (const run of runs) {
    for (const [identity, test] of byIdentity(run.tests)) {
      const known = merged.get(identity);
      if (!known || outranks(test, known)) merged.set(identity, test);
    }
  }
  return [...merged.values()];
}

function outranks(test: Test, other: Test): boolean {
  return (RANK[test.status] - RANK[other.status] || (test.attempts ?? 1) - (other.attempts ?? 1)) > 0;
}

export function countTests(tests: Test[]): Counts {
  const counts = { collected: tests.length, passed: 0, failed: 0, skipped: 0, todo: 0, xfail: 0, notRun: 0 };
  for (const { status } of tests) counts[status] += 1;
  return counts;
}

/** The counts of one receipt's runs. */
export function countRuns(runs: Run[]): Counts {
  return countTests([...groupBy(runs, slotOf).values()].flatMap(mergeTests));
}
