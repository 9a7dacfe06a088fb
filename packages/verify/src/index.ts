export { type ChangedTests, changedTests } from './changed-tests.ts';
export type { Observation } from './evidence.ts';
export { type Case, judge } from './judge.ts';
export { parseAccepted, parsePolicy } from './parse-policy.ts';
export type { AcceptedFinding, Policy, Requirement } from './policy.ts';
export { type Level, type RuleName, RULES } from './rule-table.ts';
export { type Side, sideOf, type Slot, summaryOf, testsOf } from './side.ts';
export type { Finding, RequirementCoverage, Summary, Verdict } from './verdict.ts';
export { commandLine, counted, placeOf, slotName, titleOf } from './wording.ts';
