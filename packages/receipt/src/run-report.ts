import type { Run } from './model.ts';

/**
 * A run as its recorder saw it. `directory` is absolute, and other paths are absolute, file URLs or relative to it.
 * Nothing is masked or cut yet. Under `run` it passes from the runner's process to the wrapper as JSON.
 */
export interface RunReport extends Run {
  /** When its recording began, by `Date.now()`. Absent if that may be as early as the command's start. */
  startedAt?: number;
  /** When its recorder last wrote it to the spool of `run`. */
  endedAt?: number;
  /** The program that `args` were given to, if it does not have the runner's name. */
  program?: string;
  /** Setup, teardown and hook files that the runner was told to load. */
  setupFiles: string[];
  /** Config files besides `config`: those of projects, and what a config imports. */
  configFiles: string[];
  /** Its environment variables, of which only `RECORDED_VARIABLES` are kept. */
  variables: Record<string, string>;
  /** Variables of its process that may hold a secret, for the wrapper to mask. They never reach a receipt. */
  secrets?: [name: string, value: string | undefined][];
  /** False if the reporter's options keep test text out of the receipt. */
  sources?: boolean;
}

/** A run that has not reached its end, and of which nothing is known but `known`. */
export function createRunReport(known: Partial<RunReport> & Pick<RunReport, 'runner'>): RunReport {
  return {
    directory: process.cwd(),
    args: [],
    exitCode: null,
    completed: false,
    filters: [],
    focused: [],
    disabledChecks: [],
    errors: [],
    files: [],
    tests: [],
    setupFiles: [],
    configFiles: [],
    variables: {},
    ...known,
  };
}
