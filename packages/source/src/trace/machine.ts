import { type Limit, LIMITS, pastLimit } from '../limits.ts';
import type { Mock, Step } from '../outline.ts';
import type { Site, SourceFile } from '../syntax/site.ts';
import type { FunctionExpression, Statement } from '../syntax/tree.ts';
import type { Term } from '../term.ts';
import { type Frame, newTrace } from './frame.ts';
import type { Scope } from './scope.ts';

/** A file's syntax, and how it reaches the project's other files. */
export interface Files {
  /** The file of the project that a specifier names. */
  resolve(specifier: string, from: string): string | undefined;
  /** Given for test code whose text is there and parses. */
  syntaxOf(path: string): { file: SourceFile; body: Statement[] } | undefined;
}

/** The state of following one test file. Nothing is executed: values are terms. */
export class Machine {
  readonly files: Files;
  readonly isPython: boolean;
  readonly modules: Map<string, Term> = new Map();
  /** What the helper modules do as they load. */
  readonly loading: { steps: Step[]; mocks: Mock[] } = { steps: [], mocks: [] };
  /** The functions under way, so that recursion ends. */
  readonly active: FunctionExpression[] = [];
  /** The scope outside the function that is being summed up, whose variables it must leave alone. */
  readonly summaries: Scope[] = [];
  /** How often a `done` was called. */
  signals = 0;
  #undo: (() => void)[] | undefined;
  readonly #left: Record<Limit, number> = { ...LIMITS };

  constructor(files: Files, isPython: boolean) {
    this.files = files;
    this.isPython = isPython;
  }

  spend(limit: Limit, amount = 1): void {
    if ((this.#left[limit] -= amount) < 0) throw pastLimit(limit);
  }

  /** Counts an assertion or a step that is made of these terms. */
  spendOn(terms: Term[]): void {
    this.spend('assertions and steps');
    for (const { size } of terms) this.spend('values', size);
  }

  /** Notes how to take back a change that outlives a test. */
  onUndo(undo: () => void): void {
    this.#undo?.push(undo);
  }

  /** Follows one test, and takes back what it changed, so that the order of tests makes no difference. */
  isolate(work: () => void): void {
    const undo: (() => void)[] = [];
    this.#withUndo(undo, work);
    for (const each of undo.reverse()) each();
  }

  /** Work that is done once for all tests, whichever asks first. */
  forGood(work: () => void): void {
    this.#withUndo(undefined, work);
  }

  #withUndo(undo: (() => void)[] | undefined, work: () => void): void {
    const outer = this.#undo;
    this.#undo = undo;
    work();
    this.#undo = outer;
  }

  frame(scope: Scope, statement: Site): Frame {
    const flags = { isSetup: true, hasDone: false, inCallback: false, isQuiet: false };
    return {
      machine: this,
      scope,
      trace: newTrace(),
      guards: [],
      statement,
      via: undefined,
      returns: [],
      declare: undefined,
      ...flags,
    };
  }
}
