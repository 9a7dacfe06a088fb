// Which values count as something that a test does, and the recording of those in its trace.
import type { Step } from '../model.ts';
import { createOperator, findRoot, getCalleeName, isNamed, isOperator, listChainNames, type Term } from '../term.ts';
import { type Frame, isReached } from './frame.ts';

/** Calls that say how a test is run or watched, and nothing of what it checks. A skip shows in the test's status. */
const NO_STEP = new RegExp(
  [
    String.raw`^(console|logging|logger|log|debug|print|pprint)\b`,
    String.raw`^\$context$`,
    String.raw`^(this|jest|vi|test|vitest|\$context|self|pytest|@jest/globals|@playwright/test)\.([\w.]+\.)?(timeout|setTimeout|slow|retries|retryTimes|skip|skipTest|fixme|xfail|importorskip|diagnostic|configure|setConfig)$`,
    String.raw`\b(sleep|waitForTimeout|nullcontext)$`,
    String.raw`^(unittest|pytest)\.main$`,
  ].join('|'),
);

const TIMERS = ['setTimeout', 'setImmediate'];

/** The fixtures with which a pytest test reads back what it printed. */
const OUTPUT_FIXTURES = ['capsys', 'capfd'];

/** Says that a value is understood in full, as an assertion is, so that it does not count as a step too. */
export function markConsumed(value: Term): Term {
  value.isConsumed = true;
  return value;
}

/** Says that the test waits for a value, or for each item of a list of promises. */
export function markAwaited(value: Term): Term {
  for (const each of value.kind === 'array' ? value.parts : [value]) each.isAwaited = true;
  return value;
}

/** Gives a function that lists the steps and bound results that were recorded since this call. */
export function watchSteps({ trace: { steps, boundResults } }: Frame): () => Step[] {
  const [stepsBefore, resultsBefore] = [steps.length, boundResults.length];
  return () => [...steps.slice(stepsBefore), ...boundResults.slice(resultsBefore)];
}

export function markCaught(steps: Pick<Step, 'term'>[]): void {
  for (const { term } of steps) term.isCaught = true;
}

export function isEffect(value: Term): boolean {
  if (value.isConsumed) return false;
  if (value.kind !== 'call')
    return isOperator(value, '=', 'delete', 'comprehension', 'throw', 'failure', 'plan', 'catch');
  // Mocha's `it(…).timeout(…)`.
  if (isOperator(findRoot(value), 'declaration') && /^(timeout|retries|slow)$/.test(value.parts[0].name)) return false;
  return !NO_STEP.test(listChainNames(value).join('.')) && !onlyWaits(value);
}

/** `new Promise((resolve) => setTimeout(resolve, 10))` and `Promise.resolve()` are ways to sleep. */
function onlyWaits({ parts: [callee, first] }: Term): boolean {
  if (!first) return isNamed(callee, 'Promise.resolve');
  // The timer is a step of the executor, once that is entered.
  if (isNamed(callee, ...TIMERS)) return isOperator(first, 'argument 0') && getCalleeName(first.parts[0]) === 'Promise';
  const [timer, other] = isNamed(callee, 'Promise') && first.kind === 'function' ? first.parts : [];
  return !other && isNamed(timer?.parts[0], ...TIMERS) && timer?.parts[1]?.kind === 'name';
}

/** Records a value as a step, if computing it has an effect. */
export function addStep(value: Term, frame: Frame): void {
  if (value.kind === 'array') for (const item of value.parts) addStep(item, frame);

  const isSureToRun = frame.guards.length === 0 && !frame.isSummarizing && !frame.isInCallback;
  if (isSureToRun && isUnconditionalSkip(value)) frame.trace.alwaysSkips = true;

  // What a test prints is of no account, unless it reads that back.
  const isReadBack = isNamed(value.parts[0], 'print') && OUTPUT_FIXTURES.some((name) => frame.scope.find(name));
  if ((isEffect(value) || isReadBack) && isReached(frame)) frame.trace.steps.push(createStep(value, frame));
}

/** Records that the test fails if it gets here. In a handler of errors that adds nothing: the error would fail it too. */
export function addFailure(frame: Frame): void {
  if (frame.guards.at(-1)?.key !== 'caught') addStep(createOperator('failure', [], frame.statement), frame);
}

/** Records a result that is put in a variable. It becomes a step if nothing uses it. */
export function addBoundResult(value: Term, frame: Frame): void {
  if (frame.recognizeDeclaration || !isEffect(value) || !isReached(frame)) return;
  frame.trace.boundResults.push(createStep(value, frame));
}

export function createStep(value: Term, { statement, via, isSetup, trace, guards, interpreter }: Frame): Step {
  interpreter.spendOnEntry([value]);
  return { term: value, guards, range: statement, via, stage: trace.steps.length, isSetup };
}

/** True for `pytest.skip('why')` and `test.skip(true)`, but not for `test.skip(isMobile)`. */
function isUnconditionalSkip(value: Term): boolean {
  if (!/^(skip|skipTest|fixme)$/.test(getCalleeName(value) ?? '') || isEffect(value)) return false;
  const [, first] = value.parts;
  return first === undefined || first.kind === 'named' || Boolean(first.value);
}
