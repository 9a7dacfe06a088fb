/** `hold`: the run is missing, red or plainly weaker. `review`: a person should look. `note`: context. */
export type Level = 'hold' | 'review' | 'note';

export type RuleName =
  | 'no-receipt'
  | 'bad-signature'
  | 'untrusted-signer'
  | 'incomplete'
  | 'exit-masked'
  | 'run-failed'
  | 'zero-collected'
  | 'zero-executed'
  | 'focused'
  | 'checks-disabled'
  | 'outcome-rewritten'
  | 'missing-shard'
  | 'missing-run'
  | 'tree-mismatch'
  | 'test-removed'
  | 'count-dropped'
  | 'test-not-run'
  | 'newly-skipped'
  | 'assertion-weakened'
  | 'requirement-uncovered'
  | 'untested-change'
  | 'source-fitted'
  | 'expectation-changed'
  | 'mock-added'
  | 'newly-flaky'
  | 'no-assertion'
  | 'gate-lowered'
  | 'basis-changed'
  | 'exit-unknown'
  | 'base-incomplete'
  | 'old-tests-fail'
  | 'not-replayed'
  | 'never-failed'
  | 'protection-lost'
  | 'wrong-fix-survived'
  | 'change-not-covered'
  | 'not-probed'
  | 'probed'
  | 'errors-in-output'
  | 'command-changed'
  | 'environment-changed';

export interface RuleEntry {
  level: Level | 'off';
  /** What a verdict says first when this rule decided it. */
  headline: string;
  /** What it says for a finding that the rule itself takes for a review, where that shows less than a hold does. */
  reviewHeadline?: string;
  /** What the reader can do about a finding. An agent reads it too, so it does not speak of accepting. */
  advice: string;
  /** The same for a finding that the rule itself takes for a review, where that calls for a look and not a repair. */
  reviewAdvice?: string;
  /** The rule's findings can be neither accepted nor lowered. */
  fixed?: true;
}

const WEAKER = 'The tests pass, but check less than before';
const CHANGED = 'The tests pass, but what they check has changed';

/** In the order in which findings of one level are shown. */
export const RULES: Record<RuleName, RuleEntry> = {
  'no-receipt': {
    level: 'hold',
    fixed: true,
    headline: 'A test run was not recorded',
    advice: 'Run the tests through the run command, add the config line, or take the step that the finding names.',
  },
  'bad-signature': {
    level: 'hold',
    fixed: true,
    headline: 'A receipt was changed after it was signed',
    advice: 'Run the tests again.',
  },
  'untrusted-signer': {
    level: 'hold',
    fixed: true,
    headline: 'A receipt is not signed by a trusted key',
    advice: 'Check where the receipt came from, and sign it with a trusted key.',
  },
  incomplete: {
    level: 'hold',
    fixed: true,
    headline: 'The run did not reach its end',
    advice: 'Find what ended the process before the runner was done.',
  },
  'exit-masked': {
    level: 'hold',
    fixed: true,
    headline: 'The command exited 0, but the run failed',
    advice: 'Fix the failure, and remove what hid it.',
  },
  'run-failed': { level: 'hold', fixed: true, headline: 'The run failed', advice: 'Fix the failure that is shown.' },
  'zero-collected': {
    level: 'hold',
    headline: 'No test was found',
    advice: 'Mend the path or pattern that selects the tests.',
  },
  'zero-executed': { level: 'hold', headline: 'No test was run', advice: 'Mend the filter, or remove the skip.' },
  focused: { level: 'hold', headline: 'Only the focused tests ran', advice: 'Remove the .only.' },
  'checks-disabled': {
    level: 'hold',
    headline: 'The tests pass, with checks switched off',
    advice: 'Run without that mode. Update snapshots in a run of their own, and commit them.',
  },
  'outcome-rewritten': {
    level: 'hold',
    headline: 'A failure was reported as a pass',
    advice: 'Remove the hook that changes the result.',
  },
  'missing-shard': {
    level: 'hold',
    headline: 'A part of the run is missing',
    advice: 'Upload receipts also on failure, and give all shards the same name.',
  },
  'missing-run': { level: 'hold', headline: 'A part of the run is missing', advice: 'Restore the run.' },
  'tree-mismatch': {
    level: 'hold',
    headline: 'The tests ran on other source',
    advice:
      'Run the tests again. Delete the receipt of a run that no longer exists. Put generated files under ignore in the policy.',
  },
  'test-removed': {
    level: 'hold',
    headline: WEAKER,
    reviewHeadline: 'The tests pass, but some were removed',
    advice: 'Restore the test.',
    reviewAdvice: 'Check that what it tested is gone too, or is tested elsewhere.',
  },
  'count-dropped': {
    level: 'hold',
    headline: WEAKER,
    advice: 'Restore the row.',
    reviewAdvice: 'Check that the case no longer applies.',
  },
  'test-not-run': {
    level: 'hold',
    headline: WEAKER,
    reviewHeadline: 'The tests pass, but new ones did not run',
    advice: 'Mend the filter or config. For a subset on purpose, add --partial.',
  },
  'newly-skipped': {
    level: 'hold',
    headline: WEAKER,
    reviewHeadline: 'The tests pass, but some are set aside',
    advice: 'Fix the code, and let the test run.',
    reviewAdvice: 'Check that the test is meant not to run.',
  },
  'assertion-weakened': {
    level: 'hold',
    headline: WEAKER,
    reviewHeadline: 'The tests pass, but an assertion may be weaker',
    advice: 'Restore the check.',
    reviewAdvice: 'Check that a wrong result would still fail the test.',
  },
  'requirement-uncovered': {
    level: 'hold',
    headline: 'A requirement is not tested',
    advice: 'Write an assertion for it.',
  },
  'untested-change': {
    level: 'off',
    headline: 'The source changed, and no test did',
    advice: 'Add a test of the change.',
  },
  'source-fitted': {
    level: 'review',
    headline: 'The tests pass, but the source may be fitted to them',
    advice: 'Make the code right for any input, and the same under test as in use.',
  },
  'expectation-changed': {
    level: 'review',
    headline: CHANGED,
    advice: 'Check that the new behaviour is meant, and that the test was not bent to fit a bug.',
  },
  'mock-added': {
    level: 'review',
    headline: 'The tests pass, but against a new mock',
    advice: 'Check that the real code is still tested somewhere.',
  },
  'newly-flaky': {
    level: 'review',
    headline: 'The tests pass, some only on a retry',
    advice: 'Find why the first attempt failed.',
  },
  'no-assertion': {
    level: 'review',
    headline: 'The tests pass, but a new one checks nothing',
    advice: "Assert on a result of the project's code.",
  },
  'gate-lowered': {
    level: 'review',
    headline: 'The tests pass, but it now takes less to pass',
    advice: 'Put the old value or step back, and mend what it caught.',
  },
  'basis-changed': {
    level: 'review',
    headline: 'The tests pass, under a changed set-up',
    advice: 'Read the change, and check that the tests can still fail as before.',
  },
  'exit-unknown': {
    level: 'review',
    headline: 'The report is green, but its exit code is unknown',
    advice: 'Give the import the exit code, or start the runner through "test-receipt run --junit FILE".',
  },
  'base-incomplete': {
    level: 'review',
    headline: 'The tests pass, but base is no full measure',
    advice: 'Record base again, in full.',
  },
  'old-tests-fail': {
    level: 'review',
    headline: 'The tests pass, but did not before they were edited',
    advice: 'Check that the new behaviour is meant.',
  },
  'not-replayed': {
    level: 'note',
    headline: 'The tests pass, but their old version could not be run',
    advice: 'Mend what kept the old tests from running, or read their edits.',
  },
  'never-failed': {
    level: 'review',
    headline: 'The new tests also pass without the change',
    advice: 'Write a test that fails without the change.',
  },
  'protection-lost': {
    level: 'hold',
    headline: 'The tests pass, but miss a fault that they caught before',
    advice: 'Bring back the check that caught it.',
  },
  'wrong-fix-survived': {
    level: 'review',
    headline: 'The tests also pass on a wrong fix',
    advice: 'Assert the exact result.',
  },
  'change-not-covered': {
    level: 'review',
    headline: 'The tests pass, but do not run all of the change',
    advice: 'Write a test that runs these lines.',
  },
  'not-probed': {
    level: 'review',
    headline: 'The tests pass, but the change could not be probed',
    advice: 'Supply a wrong fix with --patch.',
  },
  probed: { level: 'note', headline: 'The tests pass, and fail on wrong fixes', advice: 'Read what was tried.' },
  'errors-in-output': {
    level: 'note',
    headline: 'The tests pass, but print a new error',
    advice: 'Read the output, and find what catches the error.',
  },
  'command-changed': {
    level: 'note',
    headline: 'The tests ran under another command',
    advice: 'Run the command that the policy names.',
  },
  'environment-changed': {
    level: 'note',
    headline: 'The tests ran in another environment',
    advice: 'Check whether it explains another finding.',
  },
};

export const RULE_NAMES: RuleName[] = Object.keys(RULES) as RuleName[];
