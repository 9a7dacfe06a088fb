import { buildNameKey, type RunError, type Test } from '@test-receipt/receipt';
import type { Attempt } from '@test-receipt/sandbox';

/** `near` is the runner alone, on the tests near the change. `whole` is the user's command. */
export type RunScope = 'near' | 'whole';

/** How the tests took some files. */
export interface RunResult {
  /**
   * `failed`: a test or hook failed, or the run crashed among the tests. `compile-error`: the code did not compile or
   * load, or something other than a test, such as a linter, failed the command. `refused`: the guard stopped an effect
   * outside the sandbox, so neither a pass nor a failure is the tests' own.
   */
  status: 'passed' | 'failed' | 'timeout' | 'compile-error' | 'refused';
  /** In words: `remove ~`. */
  refusedEffect?: string;
  /** The run was stopped at its time limit, which may be after a test had failed. */
  wasStopped: boolean;
  tests: Test[];
  errors: RunError[];
  output: string | undefined;
}

/** The failure of a test that is named in `flakyTests` shows nothing. */
export function readResult(attempts: Attempt[], scope: RunScope, flakyTests: Set<string> = new Set()): RunResult {
  const runs = attempts.flatMap((attempt) => (attempt.buildFailed ? [] : attempt.runs));
  const tests = runs.flatMap((run) => run.tests).filter((test) => !flakyTests.has(buildNameKey(test)));
  const errors = runs.flatMap((run) => run.errors).filter(({ tolerated }) => !tolerated);
  const wasStopped = attempts.some((attempt) => attempt.stopped);

  const decideStatus = (): RunResult['status'] => {
    if (attempts.some(({ buildFailed }) => buildFailed)) return 'compile-error';
    if (tests.some(({ status }) => status === 'failed')) return 'failed';
    if (wasStopped) return runs.length > 0 ? 'timeout' : 'compile-error';
    if (errors.some(({ kind }) => ['hook', 'teardown', 'unhandled'].includes(kind))) return 'failed';
    if (errors.length > 0 || tests.length === 0) return 'compile-error';
    if (runs.some(({ completed }) => !completed)) return 'failed';
    // The exit code of a run of some tests may be that of a coverage threshold.
    return scope === 'whole' && attempts.some(({ exitCode }) => exitCode !== 0) ? 'compile-error' : 'passed';
  };
  return { status: decideStatus(), wasStopped, tests, errors, output: attempts.at(-1)?.output };
}

export function listFailed({ tests }: RunResult): Test[] {
  return tests.filter(({ status }) => status === 'failed');
}
