// `waitFor(() => expect(…))`, of Testing Library and Vitest, fails as its assertions do, only later.
import {
  addAssertions,
  type Call,
  type Frame,
  invoke,
  isFunction,
  type Library,
  markAssertions,
  markConsumed,
  markPending,
  summarize,
  summarizeCall,
} from '../interpreter/index.ts';
import { createOperator, type Term } from '../term.ts';
import { requireElement } from './claims/query-idioms.ts';

export const waitForLibrary: Library = { recognizeCall: recognizeWaitForCall };

function recognizeWaitForCall(call: Call, frame: Frame): Term | undefined {
  const [action] = call.args;
  if (call.callee.name === 'waitForElementToBeRemoved' && action) return recognizeRemoval(action, frame);
  if (call.callee.name !== 'waitFor' || !isFunction(action)) return undefined;

  const mark = markAssertions(frame);
  const value = invoke(action, [], frame);
  markPending(mark, frame);
  // A function that asserts nothing may be a condition that some other `waitFor` polls.
  return markAssertions(frame) > mark ? value : summarizeCall(call, frame);
}

/** `waitForElementToBeRemoved` takes an element, or a function that looks for it. */
function recognizeRemoval(given: Term, frame: Frame): Term {
  const element = isFunction(given) ? summarize(invoke(given, [], frame), frame) : given;
  addAssertions([{ subject: requireElement(element), check: 'truthy', negated: true, expected: [] }], frame, true);
  return markConsumed(createOperator('removal'));
}
