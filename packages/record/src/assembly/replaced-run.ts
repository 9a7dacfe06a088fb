import {
  buildNameKey,
  hasPassed,
  isOneTree,
  type Receipt,
  type ReplacedRun,
  type Status,
  type Test,
} from '@test-receipt/receipt';

const MAX_FIXED = 100;

/** What a receipt says of those that it takes the place of: it speaks of the latest red one, or else of the latest. */
export function describeReplacedRun(replaced: Receipt[], now: Pick<Receipt, 'runs' | 'tree'>): ReplacedRun | undefined {
  const latestFirst = [...replaced].sort((a, b) => (a.command.startedAt < b.command.startedAt ? 1 : -1));
  const earlier = latestFirst.find((each) => !hasPassed(each)) ?? latestFirst[0];
  if (!earlier) return undefined;

  const failed = selectByStatus(earlier, 'failed');
  const passing = new Set(failed.length > 0 ? selectByStatus(now, 'passed').map(buildNameKey) : []);
  // Tests may share a name, and one test may be in several runs.
  for (const test of selectByStatus(now, 'failed')) passing.delete(buildNameKey(test));
  const fixed = new Map(
    failed.filter((test) => passing.has(buildNameKey(test))).map((test) => [buildNameKey(test), test]),
  );
  return {
    startedAt: earlier.command.startedAt,
    exitCode: earlier.command.exitCode,
    passed: hasPassed(earlier),
    counts: earlier.counts,
    sameTree: isOneTree([earlier.tree, now.tree]),
    fixed: [...fixed.values()].slice(0, MAX_FIXED).map(({ title, file, project }) => ({ title, file, project })),
  };
}

function selectByStatus({ runs }: Pick<Receipt, 'runs'>, status: Status): Test[] {
  return runs.flatMap((run) => run.tests.filter((test) => test.status === status));
}
