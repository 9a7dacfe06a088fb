// `waitFor(() => expect(…))`, of Testing Library and Vitest, fails as its assertions do, only later.
import {
  type Call,
  type Frame,
  invoke,
  isFunction,
  type Library,
  markAssertions,
  markPending,
  summarizeCall,
} from '../interpreter/index.ts';
import type { Term } from '../term.ts';

export const waitForLibrary: Library = { recognizeCall: recognizeWaitForCall };

function recognizeWaitForCall(call: Call, frame: Frame): Term | undefined {
  const [action] = call.args;
  if (call.callee.name !== 'waitFor' || !isFunction(action)) return undefined;

  const mark = markAssertions(frame);
  const value = invoke(action, [], frame);
  markPending(mark, frame);
  // A function that asserts nothing may be a condition that some other `waitFor` polls.
  return markAssertions(frame) > mark ? value : summarizeCall(call, frame);
}
