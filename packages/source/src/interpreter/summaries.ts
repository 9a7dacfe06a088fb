// Code as a value: a function or a block, known by what it does and returns.
import type { Assertion } from '../model.ts';
import type { FunctionExpression } from '../syntax/tree.ts';
import { createCall, createOperator, createTerm, isOperator, isUndefined, type Term } from '../term.ts';
import type { Frame } from './frame.ts';
import { createFunction, invoke, isFunction } from './functions.ts';
import { isEffect } from './steps.ts';
import { createTrace, guardAll, listAssertionsSince, markAssertions, type Trace } from './trace.ts';

/** The name of a function's term once its parts say what it does. */
const SUMMARY = 'summary';

/** What counts for a test once the summary is a part of one of its steps or assertions. */
export interface SummaryContents {
  entered: Set<FunctionExpression>;
  assertions: Assertion[];
}

/** Gives a function the term by which it is compared: its effects and its result. Any other value stays as it is. */
export function summarize(value: Term, frame: Frame): Term {
  if (!isFunction(value) || value.name === SUMMARY) return value;
  const { closure } = value;
  const { interpreter } = frame;
  const { summaryScopes, entered: enteredOutside } = interpreter;
  const entered = new Set<FunctionExpression>();

  interpreter.entered = entered;
  summaryScopes.push(closure.scope);
  // Parameters are known by depth and position, so that their names make no difference.
  const parameters = closure.syntax.parts.map((_, n) => createTerm('name', `$${summaryScopes.length}.${n}`));
  const apart: Frame = {
    ...frame,
    trace: createTrace(),
    guards: [],
    isSummarizing: true,
    isInCallback: true,
    recognizeDeclaration: undefined,
  };
  const effects = captureEffects(apart, (inner) => invoke(value, parameters, inner));
  summaryScopes.pop();
  interpreter.entered = enteredOutside;

  const summary = createFunction(closure, SUMMARY, [...closure.decorators, ...effects]);
  summary.contents = { entered, assertions: apart.trace.assertions };
  if (closure.syntax.isAsync && effects.some(isPlainOutcome)) summary.form = 'async';
  return summary;
}

/** A value or an error that `async` wraps in a promise. What a call returns may have been one already. */
function isPlainOutcome(effect: Term): boolean {
  return isOperator(effect, 'throw') || !isEffect(effect);
}

/** Gives what some code does and returns, and keeps that out of the steps. Its assertions stay in the trace. */
export function captureEffects(frame: Frame, work: (frame: Frame) => Term | undefined): Term[] {
  const trace: Trace = { ...frame.trace, steps: [], boundResults: [] };
  const result = work({ ...frame, trace });
  const effects = trace.steps.map((step) => step.term);
  if (result && isTelling(result)) effects.push(summarize(result, frame));
  return effects.length > 0 ? effects : trace.boundResults.map((step) => step.term);
}

function isTelling(result: Term): boolean {
  return !result.isConsumed && !isUndefined(result) && (result.kind !== 'call' || isEffect(result));
}

export function sequenceEffects(effects: Term[]): Term {
  const [first, second] = effects;
  return first && !second ? first : createOperator('then', effects);
}

/**
 * The subject of a `throws` assertion: the code in a function, or a promise.
 * Where the error `isCaught`, an assertion in that code cannot fail the test.
 */
export function evaluateThrowing(action: Term, frame: Frame, isCaught: boolean, args: Term[] = []): Term {
  const [callee, , ...boundArgs] = action.kind === 'call' ? action.parts : [];
  // `act.bind(self, 1)` stands for `act(1)`.
  if (callee?.kind === 'member' && callee.name === 'bind') return createCall(callee.parts[0], boundArgs, action.range);
  if (!isFunction(action)) return args.length > 0 ? createCall(action, args) : action;

  const mark = markAssertions(frame);
  const effects = captureEffects({ ...frame, isInCallback: true }, (inner) => invoke(action, args, inner));
  if (isCaught) guardAll(listAssertionsSince(mark, frame), 'swallowed', frame.statement);
  return sequenceEffects(effects);
}
