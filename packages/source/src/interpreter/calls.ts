import type { SourceRange } from '../syntax/range.ts';
import type { Expression } from '../syntax/tree.ts';
import { collectTerms, createCall, createTerm, getCalleeName, isNamed, type Term } from '../term.ts';
import { runCallbacks } from './callbacks.ts';
import { recognizeConstruction } from './classes.ts';
import { evaluate, evaluateAll } from './expressions.ts';
import { type Frame, isContext } from './frame.ts';
import { invoke, isFunction } from './functions.ts';
import type { Call } from './library.ts';
import { recognizeRequire } from './modules.ts';
import { summarize } from './summaries.ts';
import { markAssertions, markPending, settlePending } from './trace.ts';
import { markEscaped } from './values.ts';

const MUTATING_METHOD =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|append|extend|insert|remove|clear|update|add|set|setdefault|delete)$/;
const TIMER = /^(setTimeout|setInterval|setImmediate|nextTick|queueMicrotask|requestAnimationFrame)$/;
/** Decorators that leave what a function does as it is. Any other may make anything of it. */
const TRANSPARENT_DECORATOR = /^(staticmethod|classmethod|(async)?contextmanager|wraps)$/;

/**
 * The first of these that knows a call gives its value:
 * 1. The test code itself. Its text says what a call does, even that of a helper named `expect` or `test`.
 * 2. The finder of tests, while a file or a group loads.
 * 3. The libraries, in their order.
 * Any other call is opaque.
 */
export function evaluateCall([target, ...rest]: [Expression, ...Expression[]], range: SourceRange, frame: Frame): Term {
  const mark = markAssertions(frame);
  const callee = evaluate(target, frame);
  const beforeArguments = markAssertions(frame);
  const args = evaluateAll(rest, frame);
  // Whoever is handed a promise may wait for it. Promise.all and its like only pass it on.
  if (!isNamed(callee.parts[0], 'Promise')) settlePending(beforeArguments, frame);

  const call: Call = { callee, args, range, mark };
  return (
    recognizeHelperCall(call, frame) ??
    recognizeConstruction(call, frame) ??
    recognizeRequire(call, frame) ??
    frame.recognizeDeclaration?.(call, frame) ??
    askLibraries(call, frame) ??
    evaluateOpaqueCall(call, frame)
  );
}

/** The term for a call as it is written, with a summary for each function in it. */
export function summarizeCall({ callee, args, range }: Call, frame: Frame): Term {
  return createCall(
    summarize(callee, frame),
    args.map((arg) => summarize(arg, frame)),
    range,
  );
}

/** Shows an opaque call to every library. */
export function announceCall(call: Term, frame: Frame): void {
  for (const library of frame.interpreter.libraries.inOrder) library.observeCall?.(call, frame);
}

function recognizeHelperCall({ callee, args }: Call, frame: Frame): Term | undefined {
  const enterHelper = (): Frame => ({ ...frame, via: frame.via ?? frame.statement });
  const [receiver] = callee.parts;
  if (callee.kind === 'member' && callee.name === 'call' && isFunction(receiver)) {
    return invoke(receiver, args.slice(1), enterHelper());
  }
  if (!isFunction(callee)) return undefined;
  const isTransparent = callee.closure.decorators.every((each) =>
    TRANSPARENT_DECORATOR.test(getCalleeName(each) ?? each.name),
  );
  return isTransparent ? invoke(callee, args, enterHelper()) : undefined;
}

function askLibraries(call: Call, frame: Frame): Term | undefined {
  for (const library of frame.interpreter.libraries.inOrder) {
    const value = library.recognizeCall?.(call, frame);
    if (value) return value;
  }
  return undefined;
}

/**
 * An opaque call is of the code under test, or of a library that we do not know. It may do anything with its
 * arguments.
 */
function evaluateOpaqueCall(call: Call, frame: Frame): Term {
  const { callee, args, range } = call;
  const value = summarizeCall(call, frame);
  announceCall(value, frame);
  if (endsTest(value, frame)) frame.interpreter.doneCalls += 1;
  for (const arg of args) markEscaped(arg, frame);
  if (callee.kind === 'member' && MUTATING_METHOD.test(callee.name)) markEscaped(callee.parts[0], frame);

  const mark = markAssertions(frame);
  const withoutFunctions = value.parts.filter((part) => part.kind !== 'function');
  runCallbacks([callee, ...args], createTerm('call', '', withoutFunctions, range), frame);
  const isUnawaitedTimer = TIMER.test(callee.name) && !frame.hasDone && !frame.isInCallback;
  if (isNamed(callee, 'Promise') || isUnawaitedTimer) markPending(mark, frame);
  return value;
}

/** Whether a call is of the test's `done`, or hands it on. */
function endsTest(call: Term, frame: Frame): boolean {
  // `if (error) return done(error)` ends only a test that has failed.
  const isOnError = isContext(call.parts[0]) && call.parts.length > 1 && frame.guards.length > 0;
  return frame.hasDone && !frame.isSummarizing && !isOnError && [...collectTerms([call])].some(isContext);
}
