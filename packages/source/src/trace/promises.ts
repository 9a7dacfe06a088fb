import { errorOf, throwsClaims } from '../dialects/errors.ts';
import { mentions } from '../syntax/tree.ts';
import { chainOf, operator, term, type Term } from '../term.ts';
import { account, addAssertions, type Call, type Frame, guardAll, guarded, postpone } from './frame.ts';
import { closures, invoke, summed } from './functions.ts';
import { failsAtOnce, passesErrorsOn } from './handlers.ts';
import { addStep, CONTEXT } from './steps.ts';

const PASSES_IT_ON = /^(\$context|fail|ifError|reject|)$/;

/** `promise.then(value => …)` reads as `await promise` does, so that changing one to the other is no change. */
export function readPromise({ callee, args, site, mark }: Call, frame: Frame): Term | undefined {
  if (/^Promise\.(allSettled|any|race)$/.test(callee.key))
    guardAll(frame.trace.assertions.slice(mark), callee.name === 'race' ? 'conditional' : 'swallowed', site);
  if (callee.kind !== 'member' || !['then', 'catch', 'finally'].includes(callee.name)) return undefined;
  const promise = callee.parts[0]!;
  const [onValue, onError] = callee.name === 'catch' ? [undefined, args[0]] : args;
  const earlier = frame.trace.assertions.slice(mark);
  const start = frame.trace.assertions.length;

  // `promise.then(fail, check)` asserts by hand that it rejects.
  const failsOnValue =
    closures.has(onValue!) && closures.has(onError!) && failsAtOnce(closures.get(onValue!)!.syntax.body);
  let value = failsOnValue ? account(operator('rejection')) : promise;
  if (onValue && closures.has(onValue) && !failsOnValue) {
    addStep(promise, frame);
    const result = invoke(onValue, [promise], frame);
    if (callee.name === 'then') value = result;
  } else if (onValue && !failsOnValue && onValue.key !== CONTEXT) {
    value = term('call', '', [summed(onValue, frame), promise], site);
  }
  if (onError && closures.has(onError)) {
    const before = frame.trace.assertions.length;
    const mustReject = failsOnValue || frame.trace.countsAssertions;
    if (mustReject) addAssertions(throwsClaims(promise, []), frame);
    const result = invoke(onError, [errorOf(promise)], {
      ...(mustReject ? frame : guarded(frame, 'conditional', site, 'caught')),
      inCallback: true,
    });
    const { parts, body } = closures.get(onError)!.syntax;
    if (!passesErrorsOn({ target: parts[0], body }, frame.trace.assertions.slice(before)))
      guardAll(earlier, 'swallowed', onError.site!);
    if (result.key !== 'undefined' && result.kind !== 'call')
      value = operator('any of', [summed(value, frame), summed(result, frame)]);
  }
  if (onError && !closures.has(onError) && !chainOf(onError).some(({ name }) => PASSES_IT_ON.test(name)))
    guardAll(earlier, 'swallowed', site);
  if (!frame.hasDone) postpone(start, frame);
  return value;
}

/** `waitFor(() => expect(…))` fails as its assertions do, only later. */
export function readWait({ callee, args: [action] }: Call, frame: Frame): Term | undefined {
  const body = callee.name === 'waitFor' ? closures.get(action!)?.syntax.body : undefined;
  if (!body || !(mentions(body, 'expect') || mentions(body, 'assert'))) return undefined;
  const mark = frame.trace.assertions.length;
  const value = invoke(action!, [], frame);
  postpone(mark, frame);
  return value;
}
