// What a runner's process and `probe` tell each other. Outside a probe's runs none of this is in use.

/** A test with its hooks. Without a title it is all the tests of a file, and without a file too, all those of the run. */
export interface Scope {
  /** Absolute. */
  file?: string | undefined;
  title?: string[] | undefined;
}

/** `probe` loads this into each Node process and thread of its runs. */
export interface Probe {
  /** Whether the run is to stop at its first failure. */
  readonly bails: boolean;
  /** Counts the code that runs from now on for this scope. Gives the function that ends it. */
  enter(scope: Scope): (hasFailed?: boolean) => void;
  /** Whether the run does without this test. After a failure that may be any test. */
  skips(test: Scope): boolean;
  /** Says that tests run source where the probe cannot follow, as in a browser. */
  reportBlindSpot(): void;
  /** Runs the files that the probe wants. It may do so again for each mutant, which spares it a start of the runner. */
  runFiles<Entry, Result>(files: FileRunner<Entry, Result>): Promise<Result>;
}

export interface FileRunner<Entry, Result> {
  entries: Entry[];
  getFile: (entry: Entry) => string;
  /** Loads the files, and all that they import, anew. */
  run: (entries: Entry[]) => Promise<Result>;
  /** The tests run in this very process, so what a failed one leaves open could fail the next. */
  isInProcess?: boolean;
}

/** The key on `process`, of which a runner's own sandbox for the tests has a copy. */
export const PROBE_KEY = '__testReceiptProbe';

export function findProbe(): Probe | undefined {
  return Reflect.get(process, PROBE_KEY) as Probe | undefined;
}
