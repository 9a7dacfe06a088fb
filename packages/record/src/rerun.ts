import {
  hasPassed,
  isOneTree,
  nameOf,
  type Receipt,
  type ReplacedRun,
  type Status,
  type Test,
} from '@test-receipt/receipt';

const MAX_FIXED = 100;

/** What a receipt says of the one that it takes the place of. */
export function replacedRunOf(earlier: Receipt, now: Pick<Receipt, 'runs' | 'tree'>): ReplacedRun {
  const failed = withStatus(earlier, 'failed');
  const passing = new Set(failed.length > 0 ? withStatus(now, 'passed').map(nameOf) : []);
  const fixed = new Map(failed.filter((test) => passing.has(nameOf(test))).map((test) => [nameOf(test), test]));
  return {
    startedAt: earlier.command.startedAt,
    exitCode: earlier.command.exitCode,
    passed: hasPassed(earlier),
    counts: earlier.counts,
    sameTree: isOneTree([earlier.tree, now.tree]),
    fixed: [...fixed.values()].slice(0, MAX_FIXED).map(({ title, file, project }) => ({ title, file, project })),
  };
}

function withStatus({ runs }: Pick<Receipt, 'runs'>, status: Status): Test[] {
  return runs.flatMap((run) => run.tests.filter((test) => test.status === status));
}
