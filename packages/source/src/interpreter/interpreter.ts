import type { ImportResolver } from '../imports.ts';
import { createLimitError, type Limit, LIMITS } from '../limits.ts';
import type { Assertion, Guard } from '../model.ts';
import type { SourceFile, SourceRange } from '../syntax/range.ts';
import type { FunctionExpression, Statement } from '../syntax/tree.ts';
import type { Term } from '../term.ts';
import type { Frame } from './frame.ts';
import type { Libraries } from './library.ts';
import type { Scope } from './scope.ts';
import { createTrace, type Trace } from './trace.ts';

export interface ParsedFile {
  file: SourceFile;
  body: Statement[];
}

/** How the interpreter reaches the project's other files. */
export interface ProjectFiles {
  resolve: ImportResolver;
  /** Gives a file of test code whose text is there and parses. */
  parse(path: string): ParsedFile | undefined;
}

type Undo = () => void;

/** The state of interpreting one test file. Nothing is really executed: values are terms. */
export class Interpreter {
  readonly files: ProjectFiles;
  readonly libraries: Libraries;
  readonly isPython: boolean;
  /** The exports of each file that was loaded, by its path. */
  readonly modules: Map<string, Term> = new Map();
  /** What the helper modules do as they load. */
  readonly loadEffects: Trace = createTrace();
  readonly callStack: FunctionExpression[] = [];
  /** For each function that is being summarized, the scope outside it, whose variables it must leave alone. */
  readonly summaryScopes: Scope[] = [];
  /** Assertions that settle later and that nothing has awaited yet, with the guard that they get if nothing does. */
  readonly pending: Map<Assertion, Guard['kind']> = new Map();
  /** The functions that were entered. While a summary is made, those that were entered for it. */
  entered: Set<FunctionExpression> = new Set();
  /** How often a test's `done` was called or handed on. */
  doneCalls = 0;
  #undoLog: Undo[] | undefined;
  readonly #budget: Record<Limit, number> = { ...LIMITS };

  constructor(options: { files: ProjectFiles; libraries: Libraries; isPython: boolean }) {
    this.files = options.files;
    this.libraries = options.libraries;
    this.isPython = options.isPython;
  }

  /** A frame with a new trace, for code that nothing else leads to: the top of a file, or a test. */
  createFrame(scope: Scope, statement: SourceRange): Frame {
    return {
      interpreter: this,
      scope,
      trace: createTrace(),
      guards: [],
      statement,
      via: undefined,
      callSites: '',
      returns: [],
      returnConditions: [],
      recognizeDeclaration: undefined,
      isSetup: true,
      hasDone: false,
      isInCallback: false,
      isSummarizing: false,
    };
  }

  /** Counts work against a limit, and throws once it is passed. */
  spend(limit: Limit, amount = 1): void {
    this.#budget[limit] -= amount;
    if (this.#budget[limit] < 0) throw createLimitError(limit);
  }

  /** Counts an assertion or a step that is made of these terms. */
  spendOnEntry(terms: Term[]): void {
    this.spend('assertions and steps');
    for (const { size } of terms) this.spend('values', size);
  }

  /** Notes how to take back a change that would outlive a test. */
  addUndo(undo: Undo): void {
    this.#undoLog?.push(undo);
  }

  /** Interprets one test and takes back what it changed, so that the order of tests makes no difference. */
  runWithRollback(work: () => void): void {
    const undoLog: Undo[] = [];
    this.#runWithLog(undoLog, work);
    for (const undo of undoLog.reverse()) undo();
  }

  /** Does work that is done once for all tests, whichever asks first. */
  runWithoutRollback(work: () => void): void {
    this.#runWithLog(undefined, work);
  }

  #runWithLog(undoLog: Undo[] | undefined, work: () => void): void {
    const outer = this.#undoLog;
    this.#undoLog = undoLog;
    work();
    this.#undoLog = outer;
  }
}
