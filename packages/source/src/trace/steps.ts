import type { Step } from '../outline.ts';
import { calleeName, chainOf, isOperator, type Term } from '../term.ts';
import { accounted, type Frame, isReached } from './frame.ts';

/** The parameter through which a test reaches its runner: `done`, `t`, or the fixtures. */
export const CONTEXT = '$context';

/** The function to which a fixture hands its value. */
export const USE = '$use';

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

export function isEffect(value: Term): boolean {
  if (accounted.has(value)) return false;
  if (value.kind !== 'call') return isOperator(value, '=', 'delete', 'comprehension', 'throw');
  const names = chainOf(value).map(({ name }) => name);
  return !NO_STEP.test(names.join('.'));
}

export function addStep(value: Term, frame: Frame): void {
  if (value.kind === 'array') for (const item of value.parts) addStep(item, frame);
  if (frame.guards.length === 0 && !frame.isQuiet && !frame.inCallback && isPlainSkip(value))
    frame.trace.alwaysSkips = true;
  // What a test prints is of no account, unless it reads that back.
  const isReadBack = value.parts[0]?.key === 'print' && ['capsys', 'capfd'].some((name) => frame.scope.find(name));
  if ((isEffect(value) || isReadBack) && isReached(frame)) frame.trace.steps.push(stepOf(value, frame));
}

/** `pytest.skip('why')` or `test.skip(true)`, but not `test.skip(isMobile)`. */
function isPlainSkip(value: Term): boolean {
  if (value.kind !== 'call' || !/^(skip|skipTest|fixme)$/.test(calleeName(value) ?? '') || isEffect(value))
    return false;
  const [, first] = value.parts;
  return first === undefined || first.kind === 'named' || Boolean(first.value);
}

export function stepOf(value: Term, { statement, isSetup, trace, guards, machine }: Frame): Step {
  machine.spendOn([value]);
  return { term: value, guards, site: statement, stage: trace.steps.length, isSetup };
}
