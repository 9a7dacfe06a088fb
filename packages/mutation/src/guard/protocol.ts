// What the probe and the guard inside a test process tell each other. python/_test_receipt_guard.py speaks the same.

/** Something that a process did, or tried to do, outside the sandbox. */
export interface Effect {
  /**
   * `create` names a path that is not there, `write` one that is, and `remove-tree` a folder that goes or moves with all
   * that it holds. `start` is of a program that the guard cannot follow into.
   */
  kind: 'create' | 'write' | 'remove-tree' | 'start';
  /** A real, absolute path, or a command line with its folder and variables. */
  target: string;
}

/** One line of the log. Each guarded process also says that it is there. */
export type LogEntry = Effect | { kind: 'guarded' };

/** What a mutant may do outside the sandbox. */
export interface Permissions {
  /** Paths that may be written or removed, with all below them. */
  trees: string[];
  /** Paths that may be written, or removed if they hold nothing. */
  files: string[];
  /** Folders in which the tests make entries with random names. */
  randomNames: RandomNames[];
  commands: string[];
  varyingCommands: VaryingCommands;
}

/** The commands in which some words differ from run to run. */
export interface VaryingCommands {
  /** Regular expressions, as in `RandomNames`, with a group for each such word. */
  patterns: string[];
  /** The words in the names of the entries that these commands could reach, and that were there before the run. */
  existing: string[];
}

export interface RandomNames {
  folder: string;
  /** A regular expression, for JavaScript and Python alike. */
  pattern: string;
  /** The entries that were there before the run, and so are not the tests' own. */
  existing: string[];
}

export interface GuardSettings {
  /** The folder of the sandbox and of our own files. All inside it may be written. */
  home: string;
  /** The root of the sandbox's checkout, which later runs need. */
  root: string;
  /** The run's own temporary folder. */
  temporary: string;
  /** A file of `LogEntry` lines: the effects of a dry run, or the refused ones of a mutant. */
  log: string;
  /** What NODE_OPTIONS and PYTHONPATH must hold for a child process to be guarded too. */
  nodeOption: string;
  pythonFolder: string;
  /** Regular expressions, as in `RandomNames`. */
  patterns: Record<'guardedProgram' | 'runnerVariable' | 'port' | 'device', string>;
  /** Null in a dry run, which may do anything. */
  permissions: Permissions | null;
}
