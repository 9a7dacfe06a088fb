// `waitFor(() => expect(…))`, of Testing Library and Vitest, fails as its assertions do, only later.
import {
  type Call,
  type Frame,
  invoke,
  isFunction,
  type Library,
  markAssertions,
  markPending,
} from '../interpreter/index.ts';
import { mentions } from '../syntax/tree.ts';
import type { Term } from '../term.ts';

export const waitForLibrary: Library = { recognizeCall: recognizeWaitForCall };

function recognizeWaitForCall({ callee, args: [action] }: Call, frame: Frame): Term | undefined {
  if (callee.name !== 'waitFor' || !isFunction(action)) return undefined;
  const { body } = action.closure.syntax;
  if (!mentions(body, 'expect') && !mentions(body, 'assert')) return undefined;

  const mark = markAssertions(frame);
  const value = invoke(action, [], frame);
  markPending(mark, frame);
  return value;
}
