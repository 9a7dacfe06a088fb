// Functions that are handed to opaque code. They are entered once, for the assertions and assignments in them.
import { createOperator, getCalleeName, type Term } from '../term.ts';
import type { Frame } from './frame.ts';
import { type FunctionTerm, getParameterName, invoke, isFunction } from './functions.ts';
import { addStep } from './steps.ts';
import { markAssertions, markPending } from './trace.ts';
import { isContainer } from './values.ts';

/** How deep within arrays and objects a callback is looked for. */
const MAX_CALLBACK_DEPTH = 4;

/** Enters each function among `args`. Its parameters are known only as what `receiver` passes. */
export function runCallbacks(args: Term[], receiver: Term, frame: Frame, depth = 0): void {
  if (frame.isSummarizing || depth > MAX_CALLBACK_DEPTH) return;
  for (const arg of args) {
    if (isContainer(arg)) runCallbacks(arg.parts, receiver, frame, depth + 1);
    else if (isFunction(arg)) runCallback(arg, receiver, frame);
  }
}

function runCallback(callback: FunctionTerm, receiver: Term, frame: Frame): void {
  const { interpreter, trace } = frame;
  const mark = markAssertions(frame);
  const doneCallsBefore = interpreter.doneCalls;
  const inner: Frame = { ...frame, isInCallback: true, trace: frame.isInTable ? { ...trace, steps: [] } : trace };
  const args = callback.closure.syntax.parts.map((_, n) => createOperator(`argument ${n}`, [receiver]));
  addStep(invoke(callback, args, inner), inner);

  // Unless the test waits for the callback or counts its assertions, it passes also if the callback comes late, or
  // never.
  if (frame.isInCallback || interpreter.doneCalls > doneCallsBefore || trace.countsAssertions) return;
  const isListener = /^(on|once)$/.test(getCalleeName(receiver) ?? '');
  const comesLate = !interpreter.isPython && isNodeStyle(callback) && receiver.kind === 'call' && !isListener;
  markPending(mark, frame, comesLate ? 'unawaited' : 'conditional');
}

/** Whether a callback is written as `(error) => …` or `(error, result) => …`. */
function isNodeStyle({ closure }: FunctionTerm): boolean {
  const [first, , third] = closure.syntax.parts;
  return first !== undefined && third === undefined && /^err(or)?$/.test(getParameterName(first));
}
