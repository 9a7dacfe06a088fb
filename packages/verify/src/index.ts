export { type ChangedTests, changedTests } from './changed-tests.ts';
export { fallsShort, lacksOnlyFiles, listErrors, mergeReceipts } from './completeness.ts';
export type { BaseFact, Facts, Fault, RestoredFile } from './facts.ts';
export { type Case, judge } from './judge.ts';
export { parseAccepted, parsePolicy } from './parse-policy.ts';
export type { AcceptedFinding, Policy, Requirement } from './policy.ts';
export {
  failsOnBase,
  type MutantDescription,
  type MutantResult,
  type MutantStatus,
  nameMutant,
  type NewTestsOnBase,
  type OldTestsOnHead,
  type ProbeReport,
  type UnmutableFile,
} from './probe-report.ts';
export { type Level, type RuleName, RULES } from './rule-table.ts';
export { type Side, sideOf, type Slot, summaryOf, testsOf } from './side.ts';
export type { Finding, RequirementCoverage, Summary, Verdict } from './verdict.ts';
export { commandLine, counted, linesOf, placeOf, slotName, titleOf } from './wording.ts';
