export type { Change, ChangedFile, FileVersion, Twin } from './change.ts';
export { type ChangedTests, findChangedTests } from './changed-tests.ts';
export { fallsShort, lacksOnlyFiles, listErrors, mergeReceipts } from './runs/completeness.ts';
export type { Approval, BaseFact, Facts, Fault, RestoredFile } from './facts.ts';
export { type JudgeInput, judge } from './judge.ts';
export { parseAccepted, parsePolicy } from './parse-policy.ts';
export type { AcceptedFinding, Policy, Requirement } from './policy.ts';
export {
  failsOnBase,
  type FinishedProbe,
  type MutantDescription,
  type MutantResult,
  type MutantStatus,
  nameMutant,
  type NewTestsOnBase,
  type ProbeReport,
  type Protection,
  type UncoveredCode,
  type UnmutableFile,
} from './probe-report.ts';
export { buildRecipeCommand, findRecipe, formatRecipe, type Recipe, RECIPES } from './recipes.ts';
export { type OldTest, planReplay, type ReplayPlan } from './replay/plan.ts';
export type { ReplayedTest, ReplayOutcome, ReplayReport } from './replay/report.ts';
export { type Level, type RuleName, RULES } from './rule-table.ts';
export { type ReceiptSet, createReceiptSet, summarize, listRuns, listTests } from './runs/receipt-set.ts';
export type { Finding, RequirementCoverage, Summary, Verdict } from './verdict.ts';
export { listFilesOutside } from './runs/gaps.ts';
export { formatCommand, formatCount, splitMessage, formatLocation, formatRunGroup, formatTitle } from './wording.ts';
