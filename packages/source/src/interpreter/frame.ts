import type { Guard } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import { isNamed, type Term } from '../term.ts';
import { evaluateTruth, fold } from './folding.ts';
import type { Interpreter } from './interpreter.ts';
import type { CallRecognizer } from './library.ts';
import { Scope } from './scope.ts';
import type { Trace } from './trace.ts';

/** The name of the parameter through which a test reaches its runner: `done`, `t`, or the fixtures. */
export const CONTEXT = '$context';

/** The name of the function to which a fixture hands its value. */
export const USE = '$use';

/** Where the code that is being interpreted stands. A frame is never changed: inner code gets a copy. */
export interface Frame {
  interpreter: Interpreter;
  scope: Scope;
  trace: Trace;
  guards: Guard[];
  statement: SourceRange;
  /** Within a helper, the test's statement that leads there. */
  via: SourceRange | undefined;
  /** While a file loads, the places of the calls of helpers that lead here. */
  callSites: string;
  /** Gathers the values that the current function may return. */
  returns: Term[];
  /** Gathers the conditions under which it returns early. */
  returnConditions: Term[];
  /** Recognizes the calls that declare tests. It is given while a file or group loads, and not inside a test. */
  recognizeDeclaration: CallRecognizer | undefined;
  /** Executes the block of the `with` statement whose context manager is being interpreted. */
  enterWithBlock?: (value: Term, frame: Frame) => void;
  /** The code stands in a hook, or outside any test. */
  isSetup: boolean;
  /** The test ends by calling `done`, so it waits for its callbacks. */
  hasDone: boolean;
  /** The code is a callback that other code may call, so what it throws is input and no assertion. */
  isInCallback: boolean;
  /** The code builds a table as the file loads. What the functions in it do is of their rows, and no set-up of all tests. */
  isInTable?: boolean;
  /** The code is of a function that is only being summarized, and may never run. */
  isSummarizing: boolean;
}

export function isContext(value: Term | undefined): boolean {
  return isNamed(value, CONTEXT);
}

export function isReached({ guards }: Frame): boolean {
  return !guards.some(({ kind }) => kind === 'unreachable');
}

export function withGuard(frame: Frame, kind: Guard['kind'], range: SourceRange, key = ''): Frame {
  return { ...frame, guards: [...frame.guards, { kind, key, range }] };
}

/** The frame for code that runs only if `condition` is as `wanted`. */
export function withCondition(frame: Frame, condition: Term, wanted: boolean, range: SourceRange): Frame {
  const truth = evaluateTruth(condition);
  if (truth === wanted) return frame;
  if (truth !== undefined) return withGuard(frame, 'unreachable', range);
  const { key } = wanted ? condition : fold('!', [condition], range);
  const guard: Guard = { kind: 'conditional', key, range, branch: { condition, holds: wanted } };
  return { ...frame, guards: [...frame.guards, guard] };
}

/** The frame for a block's body. Python has no scope for a block. */
export function enterBlock(frame: Frame): Frame {
  return frame.interpreter.isPython ? frame : { ...frame, scope: new Scope(frame.scope) };
}
