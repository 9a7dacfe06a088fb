import type { Comparison, RuleContext, RawFinding } from '../rule-context.ts';
import { assertionWeakened } from './assertion-weakened.ts';
import { baseIncomplete } from './base-incomplete/gaps.ts';
import { baseOrigin } from './base-incomplete/origin.ts';
import { basisChanged } from './basis-changed/changed-files.ts';
import { checksDisabled } from './checks-disabled.ts';
import { commandChanged } from './command-changed.ts';
import { countDropped } from './count-dropped.ts';
import { environmentChanged } from './environment-changed.ts';
import { errorsInOutput } from './errors-in-output.ts';
import { exitUnknown } from './exit-unknown.ts';
import { expectationChanged } from './expectation-changed/edited-tests.ts';
import { faultyPolicy } from './basis-changed/faulty-policy.ts';
import { focused } from './focused.ts';
import { ignoredFiles } from './basis-changed/ignored-files.ts';
import { incomplete } from './incomplete.ts';
import { missingRun } from './missing-run.ts';
import { missingShard } from './missing-shard.ts';
import { mockAdded } from './mock-added.ts';
import { neverFailed } from './never-failed.ts';
import { newlyFlaky } from './newly-flaky.ts';
import { newlySkipped } from './newly-skipped/reported-skips.ts';
import { noAssertion } from './no-assertion.ts';
import { noReceipt } from './no-receipt.ts';
import { notProbed } from './not-probed.ts';
import { oldTestsFail } from './old-tests-fail.ts';
import { outcomeRewritten } from './outcome-rewritten.ts';
import { probed } from './probed.ts';
import { protectedPaths } from './basis-changed/protected-paths.ts';
import { requirementUncovered } from './requirement-uncovered.ts';
import { restoredFiles } from './basis-changed/restored-files.ts';
import { runFailed } from './run-failed.ts';
import { signatures } from './bad-signature.ts';
import { storedExpectations } from './expectation-changed/stored-expectations.ts';
import { testNotRun } from './test-not-run.ts';
import { testRemoved } from './test-removed/absent-tests.ts';
import { treeMismatch } from './tree-mismatch.ts';
import { unloadedFiles } from './reporting/unloaded-files.ts';
import { unrunTests } from './test-removed/dormant-tests.ts';
import { untestedChange } from './untested-change.ts';
import { wrongFixSurvived } from './wrong-fix-survived.ts';
import { zeroTests } from './reporting/empty-runs.ts';

/** These judge head with or without a base. */
export const RULES_OF_ONE_RUN: ((context: RuleContext) => Iterable<RawFinding>)[] = [
  noReceipt,
  signatures,
  incomplete,
  runFailed,
  zeroTests,
  focused,
  checksDisabled,
  outcomeRewritten,
  missingShard,
  treeMismatch,
  newlyFlaky,
  exitUnknown,
  commandChanged,
  requirementUncovered,
  baseOrigin,
  restoredFiles,
  faultyPolicy,
  oldTestsFail,
  neverFailed,
  wrongFixSurvived,
  notProbed,
  probed,
];

export const COMPARING_RULES: ((comparison: Comparison) => Iterable<RawFinding>)[] = [
  missingRun,
  testRemoved,
  unloadedFiles,
  countDropped,
  testNotRun,
  newlySkipped,
  unrunTests,
  assertionWeakened,
  expectationChanged,
  storedExpectations,
  mockAdded,
  noAssertion,
  basisChanged,
  protectedPaths,
  ignoredFiles,

  untestedChange,
  baseIncomplete,
  errorsInOutput,
  environmentChanged,
];
