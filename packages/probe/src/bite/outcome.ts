import { nameOf, type RunError, type Test } from '@test-receipt/receipt';
import type { Attempt } from '../scratch/scratch.ts';

/** The runner alone, on the test files near the change; or the user's command. */
export type Reach = 'shortcut' | 'whole';

/** How the tests took some files. */
export interface Outcome {
  /**
   * `failed`: a test or hook failed, or the run crashed among the tests. `broken`: the code did not compile or load, or
   * something other than a test, such as a linter, failed the command. `refused`: the guard stopped an effect outside the
   * sandbox, so neither a pass nor a failure is the tests' own.
   */
  result: 'passed' | 'failed' | 'hung' | 'broken' | 'refused';
  /** The effect that was refused, in words: `remove ~`. */
  refused?: string;
  /** It ran out of time. */
  stopped: boolean;
  tests: Test[];
  errors: RunError[];
  output: string | undefined;
}

/** The failure of a test named in `flaky` shows nothing. */
export function outcomeOf(attempts: Attempt[], reach: Reach, flaky: Set<string> = new Set()): Outcome {
  const runs = attempts.flatMap((attempt) => (attempt.buildFailed ? [] : attempt.runs));
  const tests = runs.flatMap((run) => run.tests).filter((test) => !flaky.has(nameOf(test)));
  const errors = runs.flatMap((run) => run.errors).filter(({ tolerated }) => !tolerated);
  const stopped = attempts.some((each) => each.stopped);

  const resultOf = (): Outcome['result'] => {
    if (attempts.some(({ buildFailed }) => buildFailed)) return 'broken';
    if (tests.some(({ status }) => status === 'failed')) return 'failed';
    if (stopped) return runs.length > 0 ? 'hung' : 'broken';
    if (errors.some(({ kind }) => /^(hook|teardown|unhandled)$/.test(kind))) return 'failed';
    if (errors.length > 0 || tests.length === 0) return 'broken';
    if (runs.some(({ completed }) => !completed)) return 'failed';
    // A shortcut's exit code may be that of a coverage threshold.
    return reach === 'whole' && attempts.some(({ exitCode }) => exitCode !== 0) ? 'broken' : 'passed';
  };
  return { result: resultOf(), stopped, tests, errors, output: attempts.at(-1)?.output };
}

export function failedIn({ tests }: Outcome): Test[] {
  return tests.filter(({ status }) => status === 'failed');
}

export function isRed(outcome: Outcome | undefined): boolean {
  return outcome?.result === 'failed' || outcome?.result === 'hung';
}
