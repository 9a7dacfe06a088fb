export { recordBase } from './check/base.ts';
export { check, judgeCheck } from './check/check.ts';
export { type CheckOptions, type CheckPlan, planCheck } from './check/plan.ts';
