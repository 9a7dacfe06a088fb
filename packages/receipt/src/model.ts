/** The version of the receipt format that this release writes. */
export const FORMAT_VERSION = 1;

export const STATUSES = ['passed', 'failed', 'skipped', 'todo', 'xfail', 'notRun'] as const;

/** `xfail` failed as expected. `notRun` was collected, and then filtered out, blocked or cut off. */
export type Status = (typeof STATUSES)[number];

export const NOT_RUN_CAUSES = ['filter', 'focus', 'listing', 'failure', 'bail', 'cut-off', 'other'] as const;

/**
 * Why a test is `notRun`. It was left out on purpose by a `filter`, by the `focus` of a `.only`, or by a mere `listing`.
 * Or it was due, and met the `failure` of a hook or a suite, a `bail`, a run that was `cut-off`, or some `other` cause.
 */
export type NotRunCause = (typeof NOT_RUN_CAUSES)[number];

export type Counts = Record<Status | 'collected', number>;

/** A test's identity is project, file, title, and its place among the tests of its run that share those three. */
export interface Test {
  /** The titles of its groups, outermost first, and then its own. */
  title: string[];
  file?: string;
  project?: string;
  status: Status;
  /** Where it is declared, counted from 1. */
  line?: number;
  durationMs?: number;
  /** Given only when it was tried more than once. */
  attempts?: number;
  /** Why it was skipped, expected to fail, or not run. */
  reason?: string;
  /** Only with `notRun`. Older receipts lack it, so ask `wasLeftOut`. */
  notRunCause?: NotRunCause;
  failure?: string;
  /** How many assertions it executed, where the runner tells and the number is sound. */
  assertions?: number;
  /** It was expected to fail, and passed. Its status is the one that its runner gave. */
  unexpectedPass?: boolean;
  /** It raised an error, and is reported as if it had not. `failure` holds that error. */
  rewritten?: boolean;
}

/** A `report` error is that of a report which contradicts itself. */
export type RunErrorKind = 'load' | 'hook' | 'teardown' | 'unhandled' | 'report' | 'other';

/** An error that belongs to no test. */
export interface RunError {
  /** A receipt that a later release or another tool wrote may have other kinds. */
  kind: RunErrorKind | (string & {});
  message: string;
  file?: string;
  /** The runner saw it and, by default or by a setting, did not fail the run for it. */
  tolerated?: boolean;
}

export interface Shard {
  /** Counted from 1. */
  index: number;
  total: number;
}

/** Why a runner that ran could not be recorded. */
export interface Refusal {
  /** As a phrase: `Vitest 2.1.9 is too old`. */
  cause: string;
  /** What the user can do about it, in sentences. */
  nextStep: string;
}

/** One invocation of a runner. */
export interface Run {
  /** `jest`, `vitest`, `mocha`, `playwright`, `node-test`, `pytest`, or `junit` for any other writer of JUnit XML. */
  runner: string;
  version?: string;
  runtime?: { name: string; version: string };
  directory: string;
  config?: string;
  shard?: Shard;
  /** The runner's own arguments. */
  args: string[];
  /** The runner's own exit code, or null if nobody saw it. */
  exitCode: number | null;
  /** The runner reached its end. */
  completed: boolean;
  /** The run could not be recorded. It then has no tests, and is not `completed`. */
  refusal?: Refusal;
  /** What narrowed the run, each as a user would write it: `-t discount`. */
  filters: string[];
  /** It stopped at a failure, before it had collected all its tests. Older receipts lack it, so ask `hasBailed`. */
  bailed?: boolean;
  /** The files in which the runner saw a `.only` keep other tests from running. */
  focused: string[];
  /** The modes that switched checks off, each as a phrase: `snapshots were ignored`. */
  disabledChecks: string[];
  errors: RunError[];
  /** The test files that the runner loaded, those with no test included. */
  files: string[];
  tests: Test[];
}

export interface Command {
  argv: string[];
  directory: string;
  startedAt: string;
  durationMs: number;
  /** Null if nobody saw it, or a signal ended the command. */
  exitCode: number | null;
  signal?: string;
  /** Who saw the exit: a parent process, the runner's process itself, or nobody but whoever ran `import`. */
  witness: 'parent' | 'process' | 'importer';
  /** The recorder saw the command end. */
  completed: boolean;
  /** The end of what it printed, where that was captured. */
  output?: string;
}

export interface Environment {
  /** The sha256 of `parts`. */
  hash: string;
  /** By name: `os`, `arch`, each runtime and runner, each lockfile, and `$VARIABLE`. */
  parts: Record<string, string>;
}

/** The working tree as the run began. */
export interface Tree {
  /** The id that git would give it. Absent outside a git checkout. */
  gitTree?: string;
  /** HEAD, which the tree may differ from. */
  commit?: string;
  /** It differs from the tree of `commit`. Older receipts never say so. */
  uncommitted?: boolean;
  /** A digest of all files but those in `untracked`. */
  tracked: string;
  /** Short digests of the files that git neither tracks nor ignores. */
  untracked: Record<string, string>;
  /** The untracked files that the run itself wrote. They never make a receipt stale. */
  outputs: string[];
  /** What did not stay as it was while the command ran. Absent if nothing changed. */
  changes?: TreeChange[];
}

/** A file that was written while the command ran, by the command or by anything else. */
export interface TreeChange {
  path: string;
  /** Outside the basis a file is `code`, a `report` (also a log, a badge or prose), or any other `data`. */
  kind: BasisKind | 'code' | 'report' | 'data';
  /** A `rewritten` file ended as it began, but was written after a runner had started, which may have seen other content. */
  fate: 'added' | 'edited' | 'removed' | 'rewritten';
  /** The ids of an edited file's content, as the command began and as it ended. */
  before?: string;
  after?: string;
}

/** `helper` is code in a test folder that no runner collected and whose name is not that of a test file. */
export type BasisKind =
  | 'test'
  | 'helper'
  | 'setup'
  | 'mock'
  | 'snapshot'
  | 'fixture'
  | 'config'
  | 'policy'
  | 'protected';

export interface BasisFile {
  path: string;
  kind: BasisKind;
  /** The sha256 of its bytes, with CRLF read as LF. Of a shared file such as package.json, only the test settings count. */
  digest: string;
  /** How many bytes of the basis's `text` are this file's. Absent if the file is not embedded. */
  length?: number;
  /** If it is a link, or lies in a linked folder: the file of the basis that it leads to. */
  target?: string;
}

/** The files that give a pass its meaning. */
export interface Basis {
  files: BasisFile[];
  /** The bytes of the files that have a `length`, joined in order, compressed with brotli, in base64. */
  text: string;
  /** False if the recorder was told to leave test text out. */
  sources: boolean;
  /** The names of the JavaScript packages that the tests' project depends on. Any other import is of a path alias. */
  packages?: string[];
}

/** How the receipt that this one took the place of had ended. */
export interface ReplacedRun {
  startedAt: string;
  exitCode: number | null;
  passed: boolean;
  counts: Counts;
  sameTree: boolean;
  /** The first of the tests that failed then and pass now. */
  fixed: Pick<Test, 'title' | 'file' | 'project'>[];
}

/** What ran, on which source, with what result. Paths are relative to the repository root and use `/`. */
export interface Receipt {
  version: typeof FORMAT_VERSION;
  /** The user's label for one entry of a matrix. */
  name?: string;
  command: Command;
  runs: Run[];
  /** Derived from the tests. A test in several runs of one run group counts once. */
  counts: Counts;
  environment: Environment;
  tree: Tree;
  basis: Basis;
  /** Short digests of the project's code outside the basis, by path. */
  code: Record<string, string>;
  replaced?: ReplacedRun;
}
