// What the probe and the switchboard inside a test process tell each other, through files in the folder of their run.
// guard/python/_test_receipt_switchboard.py speaks the same.

export const TRIAL_FILE = 'trial.json';
/** Lines of `TraceEntry`. All processes append to it, so its order is that of the events. */
export const TRACE_FILE = 'trace';
/** It is there once a test has failed in a trial that bails. */
export const FAILED_FILE = 'failed';
/** A `TrialAnswer`. */
export const ANSWER_FILE = 'answer.json';
/** How often the probe and a runner that stays look for the other's file. */
export const POLL_MS = 5;

/** The key on `process` of the function that instrumented code calls. It tells whether that switch is on. */
export const SWITCH_KEY = '__testReceiptSwitch';

/** A switch that a process passes this often on head's own source is in hot code. */
export const HOT_HITS = 10_000;

/** What one run of some tests is to do. */
export interface Trial {
  /** Tells one trial of a runner that stays from the next. */
  serial?: number;
  /** Every switch is off, and the trace says which were passed. */
  recordsCoverage?: boolean;
  /** The switch that is on. */
  mutant?: number | undefined;
  /** A mutant that runs more often than this is in an endless loop, and throws. */
  maxHits?: number | undefined;
  /** The test files to run, from the root and in this order. By default all. */
  files?: string[] | undefined;
  /** The keys of the tests to skip. A test whose title differs from run to run is thus never lost. */
  skipped?: string[];
  bail?: boolean;
  /** The runner is to answer and wait for another trial, for as long as the process of this id lives. */
  staysWhile?: number;
}

/** `by` stands for a process or thread, and `enter` and `leave` number its scopes. */
export type TraceEntry = { by: string } & (
  | { kind: 'enter'; scope: number; file?: string | undefined; title?: string[] | undefined }
  | { kind: 'leave'; scope: number }
  | { kind: 'hits' | 'hot'; switches: number[] }
  | { kind: 'endless-loop' | 'blind-spot' }
);

export interface TrialAnswer<Report> {
  report: Report;
  /** The trial left something open in the runner's process, which must not serve another. */
  isSpoiled: boolean;
}

export function buildTestKey({
  file = '',
  title = [],
}: {
  file?: string | undefined;
  title?: string[] | undefined;
}): string {
  return [file, ...title].join('\0');
}
