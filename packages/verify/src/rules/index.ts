import type { NonEmpty } from '@test-receipt/receipt';
import type { Comparison, RawFinding, RuleContext } from '../rule-context.ts';
import { RULE_NAMES, type RuleName } from '../rule-table.ts';
import { assertionWeakened } from './assertion-weakened.ts';
import { badSignature } from './bad-signature.ts';
import { reportGapsInBase } from './base-incomplete/gaps.ts';
import { reportOriginOfBase } from './base-incomplete/origin.ts';
import { reportChangedFiles } from './basis-changed/changed-files.ts';
import { reportFaultyPolicy } from './basis-changed/faulty-policy.ts';
import { reportChangedHooks } from './basis-changed/hooks.ts';
import { reportIgnoredFiles } from './basis-changed/ignored-files.ts';
import { reportProtectedPaths } from './basis-changed/protected-paths.ts';
import { reportRestoredFiles } from './basis-changed/restored-files.ts';
import { reportLoneStandIns } from './basis-changed/stand-ins.ts';
import { reportUnrunEdits } from './basis-changed/unrun-files.ts';
import { changeNotCovered } from './change-not-covered.ts';
import { checksDisabled } from './checks-disabled.ts';
import { commandChanged } from './command-changed.ts';
import { countDropped } from './count-dropped.ts';
import { environmentChanged } from './environment-changed.ts';
import { errorsInOutput } from './errors-in-output.ts';
import { exitMasked } from './exit-masked.ts';
import { exitUnknown } from './exit-unknown.ts';
import { reportEditedTests } from './expectation-changed/edited-tests.ts';
import { reportOtherModules } from './expectation-changed/other-module.ts';
import { reportStoredExpectations } from './expectation-changed/stored-expectations.ts';
import { focused } from './focused.ts';
import { reportLoweredGates } from './gate-lowered/in-config.ts';
import { reportRaisedAllowances } from './gate-lowered/in-tests.ts';
import { incomplete } from './incomplete.ts';
import { missingRun } from './missing-run.ts';
import { missingShard } from './missing-shard.ts';
import { mockAdded } from './mock-added.ts';
import { neverFailed } from './never-failed.ts';
import { newlyFlaky } from './newly-flaky.ts';
import { reportSkipsInRun } from './newly-skipped/reported-skips.ts';
import { reportWrittenSkips } from './newly-skipped/written-skips.ts';
import { reportEmptyTests } from './no-assertion/empty-tests.ts';
import { reportIdleAssertions } from './no-assertion/idle-assertions.ts';
import { reportOwnCopies } from './no-assertion/own-copies.ts';
import { noReceipt } from './no-receipt.ts';
import { notProbed } from './not-probed.ts';
import { notReplayed } from './not-replayed.ts';
import { reportRedInBase } from './old-tests-fail/in-base.ts';
import { reportOldTestsOnHead } from './old-tests-fail/on-head.ts';
import { outcomeRewritten } from './outcome-rewritten.ts';
import { probed } from './probed.ts';
import { protectionLost } from './protection-lost.ts';
import { reportNewResults, reportRemovals, reportSmallMoves } from './reporting/explained.ts';
import { noteReplacedFindings } from './reporting/former-findings.ts';
import { requirementUncovered } from './requirement-uncovered.ts';
import { runFailed } from './run-failed.ts';
import { reportRoteAnswers } from './source-fitted/rote-answers.ts';
import { reportShadowedLibraries } from './source-fitted/shadowed-libraries.ts';
import { reportStaleTwins } from './source-fitted/stale-twins.ts';
import { reportTestAwareness } from './source-fitted/test-awareness.ts';
import { testNotRun } from './test-not-run.ts';
import { reportAbsentTests, reportGoneBrokenFiles } from './test-removed/absent-tests.ts';
import { reportRemovedDormantTests } from './test-removed/dormant-tests.ts';
import { reportGoneOutsideSubset } from './test-removed/outside-subset.ts';
import { treeMismatch } from './tree-mismatch.ts';
import { untestedChange } from './untested-change.ts';
import { untrustedSigner } from './untrusted-signer.ts';
import { wrongFixSurvived } from './wrong-fix-survived.ts';
import { zeroCollected } from './zero-collected.ts';
import { reportEmptySubset, zeroExecuted } from './zero-executed.ts';

type Report<Context> = (context: Context) => Iterable<RawFinding>;

/** The functions that make one rule's findings. Those of `comparing` run only where there is a base to compare with. */
type Rule =
  | { always: NonEmpty<Report<RuleContext>>; comparing?: NonEmpty<Report<Comparison>> }
  | { always?: undefined; comparing: NonEmpty<Report<Comparison>> };

/** A rule's functions are in the file or folder of its name. `reporting/` holds what several rules share. */
const IMPLEMENTATIONS: Record<RuleName, Rule> = {
  'no-receipt': { always: [noReceipt] },
  'bad-signature': { always: [badSignature] },
  'untrusted-signer': { always: [untrustedSigner] },
  incomplete: { always: [incomplete] },
  'exit-masked': { always: [exitMasked] },
  'run-failed': { always: [runFailed] },
  'zero-collected': { always: [zeroCollected] },
  'zero-executed': { always: [zeroExecuted], comparing: [reportEmptySubset] },
  focused: { always: [focused] },
  'checks-disabled': { always: [checksDisabled] },
  'outcome-rewritten': { always: [outcomeRewritten] },
  'missing-shard': { always: [missingShard] },
  'missing-run': { comparing: [missingRun] },
  'tree-mismatch': { always: [treeMismatch] },
  'test-removed': {
    comparing: [
      reportAbsentTests,
      reportGoneBrokenFiles,
      reportRemovedDormantTests,
      reportRemovals('test-removed'),
      reportGoneOutsideSubset,
    ],
  },
  'count-dropped': { comparing: [countDropped, reportRemovals('count-dropped')] },
  'test-not-run': { comparing: [testNotRun] },
  'newly-skipped': { comparing: [reportSkipsInRun, reportWrittenSkips] },
  'assertion-weakened': { comparing: [assertionWeakened, reportSmallMoves, reportRemovals('assertion-weakened')] },
  'requirement-uncovered': { always: [requirementUncovered] },
  'untested-change': { comparing: [untestedChange] },
  'source-fitted': { comparing: [reportRoteAnswers, reportTestAwareness, reportShadowedLibraries, reportStaleTwins] },
  'expectation-changed': {
    comparing: [reportEditedTests, reportNewResults, reportOtherModules, reportStoredExpectations],
  },
  'mock-added': { comparing: [mockAdded] },
  'newly-flaky': { always: [newlyFlaky] },
  'no-assertion': { comparing: [reportEmptyTests, reportIdleAssertions, reportOwnCopies] },
  'gate-lowered': { comparing: [reportLoweredGates, reportRaisedAllowances] },
  'basis-changed': {
    always: [reportRestoredFiles, reportFaultyPolicy],
    comparing: [
      reportChangedHooks,
      reportChangedFiles,
      reportLoneStandIns,
      reportProtectedPaths,
      reportIgnoredFiles,
      reportUnrunEdits,
    ],
  },
  'exit-unknown': { always: [exitUnknown] },
  'base-incomplete': { always: [reportOriginOfBase], comparing: [reportGapsInBase] },
  'old-tests-fail': { comparing: [reportOldTestsOnHead, reportRedInBase] },
  'not-replayed': { always: [notReplayed] },
  'never-failed': { always: [neverFailed] },
  'protection-lost': { always: [protectionLost] },
  'wrong-fix-survived': { always: [wrongFixSurvived] },
  'change-not-covered': { always: [changeNotCovered] },
  'not-probed': { always: [notProbed] },
  probed: { always: [probed] },
  'errors-in-output': { comparing: [errorsInOutput] },
  'command-changed': { always: [commandChanged] },
  'environment-changed': { comparing: [environmentChanged] },
};

/** The rules whose findings the change of source may explain. */
const EXPLAINED: RuleName[] = ['test-removed', 'count-dropped', 'assertion-weakened', 'expectation-changed'];

export function applyRules(context: RuleContext, comparison: Comparison | undefined): Map<RuleName, RawFinding[]> {
  const findings = applySome(RULE_NAMES, context, comparison);
  if (!comparison?.source || !EXPLAINED.some((rule) => findings.get(rule)?.length)) return findings;
  const unexplained = { ...comparison, source: undefined, explanations: new Map() };
  return noteReplacedFindings(findings, applySome(EXPLAINED, context, unexplained));
}

function applySome(rules: RuleName[], context: RuleContext, comparison?: Comparison): Map<RuleName, RawFinding[]> {
  const apply = ({ always, comparing }: Rule): RawFinding[] => [
    ...(always ?? []).flatMap((report) => [...report(context)]),
    ...(comparing ?? []).flatMap((report) => (comparison ? [...report(comparison)] : [])),
  ];
  return new Map(rules.map((rule) => [rule, apply(IMPLEMENTATIONS[rule])]));
}
