import { chainOf, operator, term, type Term } from '../term.ts';
import { callTerm } from './calls.ts';
import { account, type Call, type Frame, guardAll, settle } from './frame.ts';
import { closures, invoke } from './functions.ts';
import { addStep, CONTEXT, USE } from './steps.ts';

const STEP = '$step';

/** Calls on the runner's own objects that declare no test. Subtests and steps count as parts of the test around them. */
export function readRunnerCall(call: Call, frame: Frame): Term | undefined {
  const { callee, args, site } = call;
  if (callee.key === USE) {
    frame.returns.push(...args.slice(0, 1));
    return account(operator('use'));
  }
  const names = chainOf(callee).map(({ name }) => name);
  if (!names.some((name) => name === CONTEXT || name === 'test' || name === 'it')) return undefined;
  // Its fixtures are followed by the tests that ask for them.
  if (callee.name === 'extend') return account(callTerm(call, frame));

  const body = args.findLast((arg) => closures.has(arg));
  const isStep = names.slice(-2).includes('step');
  if (!body || frame.declare || !(isStep || callee.name === 'test' || callee.name === 'it')) return undefined;

  const { assertions, steps } = frame.trace;
  const [mark, stage] = [assertions.length, steps.length];
  const value = invoke(body, [term('name', isStep ? STEP : CONTEXT)], frame);
  addStep(value, frame);
  const skip = steps.slice(stage).find((step) => step.term.parts[0]?.key === `${STEP}.skip`);
  const isSure =
    callee.name === 'skip' ||
    (skip !== undefined && (skip.term.parts[1]?.value ?? skip.term.parts.length === 1) === true);
  if (isSure || skip) guardAll(assertions.slice(mark), isSure ? 'unreachable' : 'conditional', skip?.site ?? site);
  if (isStep) return value;
  // Node waits for a subtest by itself.
  settle(mark, frame);
  return account(operator('subtest'));
}
