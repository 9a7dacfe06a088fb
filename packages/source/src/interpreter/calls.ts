import { sliceText, type SourceRange } from '../syntax/range.ts';
import type { Expression } from '../syntax/tree.ts';
import { collectTerms, createCall, createLiteral, isNamed, type Term } from '../term.ts';
import { runCallbacks } from './callbacks.ts';
import { recognizeConstruction } from './classes.ts';
import { evaluate, evaluateAll } from './expressions.ts';
import { type Frame, isContext, withGuard } from './frame.ts';
import { attachFunction, invoke, isFunction, isTransparent } from './functions.ts';
import type { Call } from './library.ts';
import { recognizeRequire } from './modules.ts';
import { summarize } from './summaries.ts';
import { listAssertionsSince, markAssertions, markPending, settlePending } from './trace.ts';
import { listEntries, markEscaped } from './values.ts';

const TIMER = /^(setTimeout|setInterval|setImmediate|nextTick|queueMicrotask|requestAnimationFrame)$/;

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
  const handedOn = listAssertionsSince(beforeArguments, frame).filter((each) => frame.interpreter.pending.has(each));
  // Whoever is handed a promise may wait for it. Promise.all and its like only pass it on.
  if (!isNamed(callee.parts[0], 'Promise')) settlePending(beforeArguments, frame);

  const call: Call = { callee, args, range, mark, handedOn };
  return (
    recognizeHelperCall(call, frame) ??
    recognizeConstruction(call, frame) ??
    recognizeRequire(call, frame) ??
    recognizeAttachment(call) ??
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

function recognizeHelperCall({ callee, args, range }: Call, frame: Frame): Term | undefined {
  const enterHelper = (): Frame => ({
    ...frame,
    via: frame.via ?? frame.statement,
    callSites: frame.recognizeDeclaration ? `${frame.callSites}${range.start}:` : '',
  });
  const [receiver] = callee.parts;
  if (callee.kind === 'member' && callee.name === 'call' && isFunction(receiver)) {
    return invoke(receiver, args.slice(1), enterHelper());
  }
  if (!isFunction(callee) || !isTransparent(callee)) return undefined;
  // A generator runs only when something iterates over it, which nothing does if its call is a whole statement.
  const isIdle =
    callee.closure.syntax.isGenerator &&
    sliceText(frame.statement).replace(/;$/, '') === sliceText(range) &&
    !frame.isInCallback;
  return invoke(callee, args, isIdle ? withGuard(enterHelper(), 'unreachable', range) : enterHelper());
}

/** `Object.assign(it, { skip })` gives the same function, with more on it. */
function recognizeAttachment({ callee, args: [target, ...sources] }: Call): Term | undefined {
  if (!isNamed(callee, 'Object.assign') || !isFunction(target) || !sources.every(listEntries)) return undefined;
  for (const { name, parts } of sources.flatMap((source) => source.parts)) {
    for (const value of parts) attachFunction(target, name, value);
  }
  return target;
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
  for (const each of [callee, ...args]) markEscaped(each, frame);

  const mark = markAssertions(frame);
  // The callee is a function too where it is a decorated helper.
  const [receiver = createLiteral(undefined), ...given] = value.parts.filter((part) => part.kind !== 'function');
  runCallbacks([callee, ...args], createCall(receiver, given, range), frame);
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
