export { recordBase } from './check/base.ts';
export { check, judgeCheck } from './check/check.ts';
export { type Base, findBase } from './check/find-base.ts';
export { type Recorded, runHead } from './check/head.ts';
export { type CheckOptions, type CheckPlan, planCheck } from './check/plan.ts';
