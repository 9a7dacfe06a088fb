import { concat } from './concat.ts';
import { groupBy } from './group-by.ts';
import { buildRunGroupKey, indexByIdentity } from './identity.ts';
import type { Counts, Run, Status, Test } from './model.ts';

/** Of several outcomes of one test, the one with the highest rank stands. */
const RANK: Record<Status, number> = { notRun: 0, todo: 1, skipped: 2, xfail: 3, passed: 4, failed: 5 };

/** The tests of the runs of one run group, each once: failed if any run failed it, else passed if any passed it. */
export function mergeTests(runs: Run[]): Test[] {
  const [first] = runs;
  if (first && runs.length === 1) return first.tests;
  // Shards mostly have no file in common, and then no test needs its identity spelt out.
  const parts = runs.flatMap((run) => [...groupBy(run.tests, ({ file = '' }) => file).values()]);
  const byFile = groupBy(parts, (tests) => tests[0].file ?? '');
  return concat([...byFile.values()].map((lists) => (lists.length === 1 ? lists[0] : mergeByIdentity(lists))));
}

function mergeByIdentity(lists: Test[][]): Test[] {
  const merged = new Map<string, Test>();
  for (const tests of lists) {
    for (const [identity, test] of indexByIdentity(tests)) {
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
  return countTests(concat([...groupBy(runs, buildRunGroupKey).values()].map(mergeTests)));
}

/** What the limits count: a test in several runs takes room in each. */
export function countListedTests(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.tests.length, 0);
}
