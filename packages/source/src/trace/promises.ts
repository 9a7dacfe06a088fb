import { chainOf, operator, term, type Term } from '../term.ts';
import { account, type Call, type Frame, guardAll, guarded, postpone, settle } from './frame.ts';
import { closures, invoke, summed } from './functions.ts';
import { passesErrorsOn } from './handlers.ts';
import { addStep, CONTEXT } from './steps.ts';

/** `promise.then(value => …)` reads as `await promise` does, so that changing one to the other is no change. */
export function readPromise({ callee, args, site, mark }: Call, frame: Frame): Term | undefined {
  if (callee.kind !== 'member' || !['then', 'catch', 'finally'].includes(callee.name)) return undefined;
  const promise = callee.parts[0]!;
  const [onValue, onError] = callee.name === 'catch' ? [undefined, args[0]] : args;
  const earlier = frame.trace.assertions.slice(mark);
  const start = frame.trace.assertions.length;

  let value = promise;
  if (onValue && closures.has(onValue)) {
    addStep(promise, frame);
    const result = invoke(onValue, [promise], frame);
    if (callee.name === 'then') value = result;
  } else if (onValue && onValue.key !== CONTEXT) {
    value = term('call', '', [summed(onValue, frame), promise], site);
  }
  if (onError && closures.has(onError)) {
    const before = frame.trace.assertions.length;
    const result = invoke(onError, [operator('error', [promise])], {
      ...guarded(frame, 'conditional', site, 'caught'),
      inCallback: true,
    });
    if (!passesErrorsOn(closures.get(onError)!.syntax.body, frame.trace.assertions.slice(before)))
      guardAll(earlier, 'swallowed', onError.site!);
    if (result.key !== 'undefined' && result.kind !== 'call')
      value = operator('any of', [summed(value, frame), summed(result, frame)]);
  }
  if (!frame.hasDone) postpone(start, frame);
  return value;
}

/** node:test's subtests and Playwright's steps count as parts of the test around them. */
export function readSubtest({ callee, args }: Call, frame: Frame): Term | undefined {
  const body = args.findLast((arg) => closures.has(arg));
  if (!body || !['test', 'it', 'step'].includes(callee.name) || frame.declare) return undefined;
  if (!chainOf(callee).some(({ name }) => name === CONTEXT || name === 'test')) return undefined;
  const mark = frame.trace.assertions.length;
  const value = invoke(body, [term('name', CONTEXT)], frame);
  addStep(value, frame);
  // Node waits for a subtest by itself.
  if (callee.name !== 'step') settle(mark, frame);
  return callee.name === 'step' ? value : account(operator('subtest'));
}
