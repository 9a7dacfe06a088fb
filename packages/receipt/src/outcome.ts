import type { Receipt, Run } from './model.ts';

/** A test failed, or something outside the tests did and the runner does not tolerate it. */
export function hasFailures({ tests, errors }: Run): boolean {
  return tests.some((test) => test.status === 'failed') || errors.some((error) => !error.tolerated);
}

/** What in-toto calls PASSED: finished with exit 0, nothing failed, and at least one test was executed. */
export function hasPassed({ command, runs, counts }: Receipt): boolean {
  const isSound = (run: Run): boolean =>
    run.completed && !run.exitCode && !hasFailures(run) && !run.tests.some((test) => test.rewritten);
  return command.completed && command.exitCode === 0 && counts.passed > 0 && runs.every(isSound);
}
