import { errorOf, throwsClaims } from '../dialects/errors.ts';
import { chainOf, operator, term, type Term } from '../term.ts';
import { addAssertions, type Call, type Frame, guardAll, guarded, postpone } from './frame.ts';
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
    // With its assertions counted, or a first function that fails, the test needs the promise to reject.
    const mustReject =
      frame.trace.countsAssertions || (closures.has(onValue!) && failsAtOnce(closures.get(onValue!)!.syntax.body));
    if (mustReject) addAssertions(throwsClaims(promise, []), frame);
    const result = invoke(onError, [errorOf(promise)], {
      ...(mustReject ? frame : guarded(frame, 'conditional', site, 'caught')),
      inCallback: true,
    });
    if (
      !passesErrorsOn(
        { target: closures.get(onError)!.syntax.parts[0], body: closures.get(onError)!.syntax.body },
        frame.trace.assertions.slice(before),
      )
    )
      guardAll(earlier, 'swallowed', onError.site!);
    if (result.key !== 'undefined' && result.kind !== 'call')
      value = operator('any of', [summed(value, frame), summed(result, frame)]);
  }
  if (onError && !closures.has(onError) && !chainOf(onError).some(({ name }) => PASSES_IT_ON.test(name)))
    guardAll(earlier, 'swallowed', site);
  if (!frame.hasDone) postpone(start, frame);
  return value;
}
