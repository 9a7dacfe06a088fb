import type { Files } from '@test-receipt/sandbox';
import type { RunResult } from './result.ts';

/** Some files to write over head, and in the end what came of running the tests on them. */
export interface RunRequest {
  /** For the line of progress. */
  title: string;
  files: Files;
  /** Whether to stop at the first failure. */
  bail: boolean;
  /** The source stays head's own, so the run needs no guard. */
  keepsSource?: boolean;
  /** Whether a result of the tests near the change is final. If not, the whole command decides. */
  isSettledBy(result: RunResult): boolean;
  result?: RunResult;
}

/** A run of one side's tests on the other side's source. */
export interface CrossRun<Report> extends RunRequest {
  report(result: RunResult): Report;
}
