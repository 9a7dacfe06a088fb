import { operator, type Term, termsIn } from '../term.ts';
import { type Frame, postpone } from './frame.ts';
import { closures, invoke, parameterName } from './functions.ts';
import { addStep, CONTEXT } from './steps.ts';

const NESTED = ['array', 'object', 'named'];

/** Follows the functions that are handed to code that we cannot read, for the assertions and assignments in them. */
export function runCallbacks(args: Term[], receiver: Term, frame: Frame, depth = 0): void {
  if (frame.isQuiet || depth > 4) return;
  for (const arg of args) {
    if (NESTED.includes(arg.kind)) runCallbacks(arg.parts, receiver, frame, depth + 1);
    else if (closures.has(arg)) runCallback(arg, receiver, frame);
  }
}

function runCallback(callback: Term, receiver: Term, frame: Frame): void {
  const { machine, trace } = frame;
  const { parts } = closures.get(callback)!.syntax;
  const [mark, signals] = [trace.assertions.length, machine.signals];
  const inner: Frame = { ...frame, inCallback: true };
  addStep(
    invoke(
      callback,
      parts.map((_, n) => operator(`argument ${n}`, [receiver])),
      inner,
    ),
    inner,
  );

  // Unless the test waits for it or counts its assertions, it passes also if the callback comes late, or never.
  if (frame.inCallback || machine.signals > signals || trace.countsAssertions) return;
  const isNodeStyle =
    !machine.isPython && parts.length > 0 && parts.length <= 2 && /^err(or)?$/.test(parameterName(parts[0]!));
  postpone(
    mark,
    frame,
    isNodeStyle && receiver.kind === 'call' && !/^(on|once)$/.test(receiver.parts[0]!.name)
      ? 'unawaited'
      : 'conditional',
  );
}

/** Notes a call of `done`, or one that hands it on. */
export function noteSignal(call: Term, frame: Frame): void {
  // `if (error) return done(error)` ends only a test that has failed.
  const isOnError = call.parts[0]!.key === CONTEXT && call.parts.length > 1 && frame.guards.length > 0;
  if (frame.hasDone && !frame.isQuiet && !isOnError && [...termsIn([call])].some(({ key }) => key === CONTEXT))
    frame.machine.signals += 1;
}
