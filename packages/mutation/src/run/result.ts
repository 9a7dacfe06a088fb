import type { Run, RunError, Test } from '@test-receipt/receipt';
import type { Attempt } from '@test-receipt/sandbox';
import { buildTestKey } from '../switches/protocol.ts';

/** How the tests took some source. */
export interface RunResult {
  /**
   * `failed`: a test or hook failed, or the run crashed among the tests. `compile-error`: the code did not compile or
   * load, or something other than a test, such as a linter, failed the command. `refused`: the guard stopped an effect
   * outside the sandbox, so neither a pass nor a failure is the tests' own.
   */
  status: 'passed' | 'failed' | 'timeout' | 'compile-error' | 'refused';
  /** In words: `remove ~`. */
  refusedEffect?: string | undefined;
  /** The run was stopped at its time limit, which may be after a test had failed. */
  wasStopped: boolean;
  runs: Run[];
  tests: Test[];
  errors: RunError[];
  output: string | undefined;
}

export type Ended = Pick<Attempt, 'runs' | 'stopped' | 'buildFailed' | 'exitCode' | 'output'>;

export interface Reading {
  /** The exit code of a run of some tests, or of instrumented source, may be that of a coverage threshold. */
  heedsExitCode?: boolean;
  /** The keys of the tests whose failure shows nothing. */
  unreliable?: Set<string>;
  /** A test is known to have begun, although a crash may have left no word of it. */
  hasBegun?: boolean;
}

export function readResult(attempts: Ended[], { heedsExitCode, unreliable, hasBegun }: Reading = {}): RunResult {
  const runs = attempts.flatMap((attempt) => (attempt.buildFailed ? [] : attempt.runs));
  const tests = runs.flatMap((run) => run.tests).filter((test) => !unreliable?.has(buildTestKey(test)));
  const errors = runs.flatMap((run) => run.errors).filter(({ tolerated }) => !tolerated);
  const wasStopped = attempts.some((attempt) => attempt.stopped);

  const decideStatus = (): RunResult['status'] => {
    if (attempts.some(({ buildFailed }) => buildFailed)) return 'compile-error';
    if (tests.some(({ status }) => status === 'failed')) return 'failed';
    if (wasStopped) return runs.length > 0 ? 'timeout' : 'compile-error';
    if (errors.some(({ kind }) => ['hook', 'teardown', 'unhandled'].includes(kind))) return 'failed';
    if (errors.length > 0 || (tests.length === 0 && !hasBegun)) return 'compile-error';
    if (runs.some(({ completed }) => !completed)) return 'failed';
    return heedsExitCode && attempts.some(({ exitCode }) => exitCode !== 0) ? 'compile-error' : 'passed';
  };
  return { status: decideStatus(), wasStopped, runs, tests, errors, output: attempts.at(-1)?.output };
}

export function listFailed({ tests }: RunResult): Test[] {
  return tests.filter(({ status }) => status === 'failed');
}

/** Head's own source is known to end. Its run may build, and find every cache empty. */
export const DRY_RUN_LIMIT_MS = 600_000;

/** A run has hung if it takes this long, where it usually takes `usualMs`. */
export function limitRunTime(usualMs: number): number {
  return 3 * usualMs + 5000;
}
