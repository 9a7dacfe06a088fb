import { nameOf, type RunError, type Test } from '@test-receipt/receipt';
import type { ScratchRun } from '../scratch/scratch.ts';

/** How the tests took some files. */
export interface Outcome {
  /**
   * `failed`: a test or hook failed, or the run crashed among the tests. `broken`: the code did not compile or load, or
   * something other than a test, such as a linter, failed the command.
   */
  result: 'passed' | 'failed' | 'hung' | 'broken';
  /** It ran out of time. */
  stopped: boolean;
  tests: Test[];
  errors: RunError[];
  output: string | undefined;
}

/**
 * `whole` is false for a shortcut, whose exit code may be that of a coverage threshold. The failure of a test named in
 * `unsteady` shows nothing.
 */
export function outcomeOf(ran: ScratchRun[], whole: boolean, unsteady: Set<string>): Outcome {
  const runs = ran.flatMap(({ receipt, buildFailed }) => (buildFailed ? [] : receipt.runs));
  const tests = runs.flatMap((run) => run.tests).filter((test) => !unsteady.has(nameOf(test)));
  const errors = runs.flatMap((run) => run.errors).filter(({ tolerated }) => !tolerated);
  const stopped = ran.some((each) => each.stopped);

  const resultOf = (): Outcome['result'] => {
    if (ran.some(({ buildFailed }) => buildFailed)) return 'broken';
    if (tests.some(({ status }) => status === 'failed')) return 'failed';
    if (stopped) return runs.length > 0 ? 'hung' : 'broken';
    if (errors.some(({ kind }) => /^(hook|teardown|unhandled)$/.test(kind))) return 'failed';
    if (errors.length > 0 || tests.length === 0) return 'broken';
    if (runs.some(({ completed }) => !completed)) return 'failed';
    return whole && ran.some(({ exitCode }) => exitCode !== 0) ? 'broken' : 'passed';
  };
  return { result: resultOf(), stopped, tests, errors, output: ran.at(-1)?.output };
}

export function failedIn({ tests }: Outcome): Test[] {
  return tests.filter(({ status }) => status === 'failed');
}

export function isRed(outcome: Outcome | undefined): boolean {
  return outcome?.result === 'failed' || outcome?.result === 'hung';
}
