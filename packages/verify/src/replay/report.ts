// What a replay saw: base's version of the changed test code, run on head's source. `core` fills it in.
import type { Test } from '@test-receipt/receipt';
import type { Fault } from '../facts.ts';

/**
 * `failed`: it failed twice, and no control run explains that. `flaky`: it failed, and then passed. `sandbox-fault`: a
 * control run failed in the same way. `not-run`: it was skipped, or the run did not get to it.
 */
export type ReplayOutcome = 'passed' | 'failed' | 'flaky' | 'sandbox-fault' | 'not-loaded' | 'not-run';

export interface ReplayedTest {
  /** Base's, in the file that it is written in. It passed there at its first attempt. */
  test: Test;
  /** The changed files for which it was replayed. */
  causes: string[];
  outcome: ReplayOutcome;
  /** The failure, or what kept the test from running. */
  error?: string | undefined;
}

export interface ReplayReport {
  tests: ReplayedTest[];
  /** Why the replay could not be made at all. */
  fault?: Fault | undefined;
}
