/** The parts of node:test's events that we read, across Node 20 to 24. */
export type Event =
  | { type: 'test:enqueue' | 'test:start' | 'test:plan'; data: TestStart }
  | { type: 'test:pass' | 'test:fail'; data: TestEnd }
  | { type: 'test:stderr'; data: { file: string; message: string } };

export interface TestStart {
  name: string;
  nesting: number;
  /** The file that declares the test, which may be a helper of the file that was run. */
  file?: string;
  line?: number;
  /** Only on `test:enqueue`, and not on Node 20. */
  type?: 'test' | 'suite';
}

export interface TestEnd extends TestStart {
  skip?: boolean | string;
  todo?: boolean | string;
  expectFailure?: unknown;
  details: {
    type?: 'test' | 'suite';
    duration_ms: number;
    /** Counted from 0, under --test-rerun-failures. */
    attempt?: number;
    /** Given if the test was not run, because it passed on that attempt. */
    passed_on_attempt?: number;
    error?: Failure;
  };
}

/** Node's wrapper around what was thrown. */
export interface Failure extends Error {
  failureType?: string;
  /** How a test file's process ended. */
  exitCode?: number | null;
  signal?: string | null;
}
