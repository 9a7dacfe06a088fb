// `promise.then(value => …)` reads as `await promise` does, so that changing one to the other is no change.
import {
  addAssertions,
  addStep,
  alwaysFails,
  type Call,
  CONTEXT,
  createThrownError,
  failsAtOnce,
  type Frame,
  type FunctionTerm,
  guardAll,
  guardAsMaybeCaught,
  guardByHandler,
  invoke,
  isContext,
  isFunction,
  type Library,
  listAssertionsSince,
  markAssertions,
  markAwaited,
  markCaught,
  markConsumed,
  markPending,
  summarize,
  withGuard,
} from '../interpreter/index.ts';
import type { Assertion } from '../model.ts';
import { createCall, createOperator, isNamed, isOperator, isUndefined, listChainNames, type Term } from '../term.ts';
import { claimThrow } from './claims/errors.ts';

/** The names of handlers that fail the test with the error that they are given. '' is one that we cannot name. */
const FAILING_HANDLERS = new Set([CONTEXT, 'fail', 'ifError', 'reject', '']);

export const promisesLibrary: Library = { recognizeCall: recognizePromiseCall };

function recognizePromiseCall({ callee, args, range, mark }: Call, frame: Frame): Term | undefined {
  // These drop the rejections of some of their promises. They stay opaque calls otherwise.
  if (isNamed(callee, 'Promise.allSettled', 'Promise.any', 'Promise.race')) {
    guardAll(listAssertionsSince(mark, frame), callee.name === 'race' ? 'conditional' : 'swallowed', range);
  }
  if (callee.kind !== 'member' || !['then', 'catch', 'finally'].includes(callee.name)) return undefined;

  const promise = markAwaited(callee.parts[0]);
  const [onValue, onError] = callee.name === 'catch' ? [undefined, args[0]] : args;
  const earlier = listAssertionsSince(mark, frame);
  const handlersMark = markAssertions(frame);

  // `promise.then(fail, check)` asserts by hand that the promise rejects.
  const failsOnValue = isFunction(onValue) && isFunction(onError) && failsAtOnce(onValue.closure.syntax.body);
  let value = promise;
  if (failsOnValue) {
    value = markConsumed(createOperator('rejection'));
  } else if (isFunction(onValue)) {
    addStep(promise, frame);
    const result = invoke(onValue, [promise], frame);
    if (callee.name === 'then') value = result;
  } else if (onValue && !isContext(onValue)) {
    value = createCall(summarize(onValue, frame), [promise], range);
  }

  if (isFunction(onError)) {
    const mustReject = failsOnValue || frame.trace.countsAssertions;
    if (!mustReject && !alwaysFails(onError.closure.syntax.body, frame)) markCaught([{ term: promise }]);
    const handlerFrame = mustReject ? frame : withGuard(frame, 'conditional', range, 'caught');
    const result = runErrorHandler(onError, { promise, earlier, mustReject }, handlerFrame);
    if (!isUndefined(result) && result.kind !== 'call') {
      value = createOperator('any of', [summarize(value, frame), summarize(result, frame)]);
    }
  } else if (onError && !listChainNames(onError).some((name) => FAILING_HANDLERS.has(name))) {
    guardAll(earlier, 'swallowed', range);
  } else if (isOperator(onError, '?', '&&', '||', '??', 'maybe', 'any of')) {
    guardAsMaybeCaught(earlier, range);
  }

  if (!frame.hasDone) markPending(handlersMark, frame);
  return value;
}

interface Rejection {
  promise: Term;
  /** The assertions whose failure would reject the promise. */
  earlier: Assertion[];
  /** The test fails unless the handler runs. */
  mustReject: boolean | undefined;
}

function runErrorHandler(handler: FunctionTerm, { promise, earlier, mustReject }: Rejection, frame: Frame): Term {
  const mark = markAssertions(frame);
  if (mustReject) addAssertions(claimThrow(promise, []), frame);
  const result = invoke(handler, [createThrownError(promise)], { ...frame, isInCallback: true });

  const { parts, body, range } = handler.closure.syntax;
  guardByHandler(earlier, { target: parts[0], body }, listAssertionsSince(mark, frame), { ...frame, statement: range });
  return result;
}
