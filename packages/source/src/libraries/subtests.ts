// Calls on a runner's own objects that declare no test. Subtests and steps count as parts of the test around them.
import {
  addStep,
  type Call,
  CONTEXT,
  type Frame,
  guardAll,
  invoke,
  isFunction,
  type Library,
  listAssertionsSince,
  markAssertions,
  markConsumed,
  settlePending,
  summarizeCall,
  USE,
} from '../interpreter/index.ts';
import { createOperator, createTerm, isNamed, listChainNames, type Term } from '../term.ts';

/** The name of the parameter that Playwright gives the function of a step. */
const STEP = '$step';

export const subtestsLibrary: Library = { recognizeCall: recognizeRunnerCall };

function recognizeRunnerCall(call: Call, frame: Frame): Term | undefined {
  const { callee, args, range } = call;
  if (isNamed(callee, USE)) {
    frame.returns.push(...args.slice(0, 1));
    return markConsumed(createOperator('use'));
  }
  const names = listChainNames(callee);
  if (!names.some((name) => name === CONTEXT || name === 'test' || name === 'it')) return undefined;
  // The fixtures of `test.extend` are entered by the tests that ask for them.
  if (callee.name === 'extend') return markConsumed(summarizeCall(call, frame));

  const body = args.findLast(isFunction);
  const isStep = names.slice(-2).includes('step');
  if (!body || frame.recognizeDeclaration || !(isStep || callee.name === 'test' || callee.name === 'it'))
    return undefined;

  const mark = markAssertions(frame);
  const stepsBefore = frame.trace.steps.length;
  const value = invoke(body, [createTerm('name', isStep ? STEP : CONTEXT)], frame);
  addStep(value, frame);

  const skip = frame.trace.steps.slice(stepsBefore).find(({ term }) => isNamed(term.parts[0], `${STEP}.skip`));
  const isSkipped = callee.name === 'skip' || (skip !== undefined && alwaysSkips(skip.term));
  if (isSkipped || skip) {
    guardAll(listAssertionsSince(mark, frame), isSkipped ? 'unreachable' : 'conditional', skip?.range ?? range);
  }
  if (isStep) return value;
  // Node waits for a subtest by itself.
  settlePending(mark, frame);
  return markConsumed(createOperator('subtest'));
}

/** True for `step.skip()` and `step.skip(true)`. */
function alwaysSkips({ parts: [, condition] }: Term): boolean {
  return condition === undefined || condition.value === true;
}
