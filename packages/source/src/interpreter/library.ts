// What the interpreter asks of the libraries that it is handed. It knows none of them by name.
import type { Assertion, Claim } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import type { Statement } from '../syntax/tree.ts';
import type { Term } from '../term.ts';
import type { Frame } from './frame.ts';
import type { Exit } from './statements.ts';

/**
 * Knowledge of some code whose text the interpreter does not have, such as `expect` or `unittest.mock`.
 *
 * A `recognize…` method takes a construct over: it records the assertions and steps, and returns the result. For any
 * other construct it returns undefined, and the next library is asked. An `observe…` method takes nothing over, and
 * every library's is called.
 */
export interface Library {
  /** Is asked about a call that is of no helper, helper's class or `require`, and that declares no test. */
  recognizeCall?: CallRecognizer;
  /** Is asked about a Python `with` block whose context manager is no helper. */
  recognizeWith?(block: WithBlock, frame: Frame): Exit[] | undefined;
  /** Sees each call that no library recognized, and each decorator of a Python test that is no helper and no mark. */
  observeCall?(call: Term, frame: Frame): void;
  /** Sees the value of each property that is read with a dot. */
  observeMember?(value: Term, frame: Frame): void;
  /** Sees each assignment to a property, unless the object is one whose fields the interpreter keeps. */
  observeAssignment?(target: Term, value: Term, frame: Frame): void;
}

export interface Libraries {
  /** The libraries, in the order in which they are asked. */
  inOrder: Library[];
  /** Globals that have several names, each with the name that stands for all. */
  globalSynonyms: Map<string, string>;
  /** What the statement `assert condition` claims. With `negated`, that is also what `if (condition) throw` claims. */
  claimCondition(condition: Term, negated?: boolean): Claim[];
  /** What `try { subject; fail() } catch {}` claims, where `expected` are the types that are caught. */
  claimThrow(subject: Term, expected: Term[]): Claim[];
}

/** Gives the value of a call that it knows, and undefined for any other. */
export type CallRecognizer = (call: Call, frame: Frame) => Term | undefined;

/** A call whose callee and arguments are evaluated. Functions among the arguments have not been entered. */
export interface Call {
  callee: Term;
  args: Term[];
  range: SourceRange;
  /** The mark in the trace from before the callee was evaluated. Assertions since then are of this chain of calls. */
  mark: number;
  /** The assertions in the arguments that nothing has awaited. They count as awaited by the callee. */
  handedOn: Assertion[];
}

export interface WithBlock {
  statement: Statement & { kind: 'with' };
  /** The value of the expression after `with`. */
  manager: Term;
  /** Binds the name after `as` to a value, and executes nothing. */
  bindTarget(value: Term): void;
  /** Records the manager as a step. */
  addManagerStep(): void;
  /** Binds the name after `as` to the manager, and executes the body. */
  enter(): Exit[];
}
