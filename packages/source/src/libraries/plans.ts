// `t.plan(2)` and `expect.assertions(2)` fail a test in which an assertion is not reached.
import { addBoundResult, type Call, type Frame, isContext, type Library, markConsumed } from '../interpreter/index.ts';
import { createLiteral, createOperator, type Term } from '../term.ts';

export const plansLibrary: Library = { recognizeCall: recognizePlan };

function recognizePlan({ callee, args: [count = createLiteral(1)], range }: Call, frame: Frame): Term | undefined {
  const [receiver] = callee.kind === 'member' ? callee.parts : [];
  const isOfExpect = receiver?.name === 'expect' && /^(assertions|hasAssertions)$/.test(callee.name);
  if (!isOfExpect && !(callee.name === 'plan' && isContext(receiver))) return undefined;

  frame.trace.countsAssertions = true;
  // As a result that nothing uses, a plan is a step that has no place in the order of the others.
  addBoundResult(createOperator('plan', [count], range), frame);
  return markConsumed(createOperator('plan'));
}
