// `t.plan(2)` and `expect.assertions(2)`: how many assertions a test says that it runs.
import { type Declaration, isOperator, readNumber, type Step } from '@test-receipt/source';

export function isPlan({ term }: Step): boolean {
  return isOperator(term, 'plan');
}

/** Whether a step of base is a plan whose change or loss lets nothing more through. */
export function isSparePlan(step: Step, base: Declaration, heads: Declaration[]): boolean {
  if (!isPlan(step)) return false;
  const assertions = heads.flatMap((head) => head.assertions);
  const plans = heads.flatMap(({ steps }) => steps).filter(isPlan);
  // Without a plan, an assertion that may not be reached has a guard.
  if (plans.length === 0) return assertions.length > 0 && assertions.every(({ guards }) => guards.length === 0);

  // Assertions that were joined into one are counted once.
  const joined = Math.max(0, base.assertions.length - assertions.length);
  return sumPlans(plans) + joined >= sumPlans(base.steps.filter(isPlan));
}

/** NaN if a count is no number in the text. */
function sumPlans(plans: Step[]): number {
  return plans.reduce((sum, { term }) => sum + (readNumber(term.parts[0]) ?? Number.NaN), 0);
}
