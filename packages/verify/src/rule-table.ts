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
  | 'expectation-changed'
  | 'mock-added'
  | 'newly-flaky'
  | 'no-assertion'
  | 'basis-changed'
  | 'exit-unknown'
  | 'base-incomplete'
  | 'old-tests-fail'
  | 'not-replayed'
  | 'never-failed'
  | 'wrong-fix-survived'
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
  /** The rule's findings can be neither accepted nor lowered. */
  fixed?: true;
}

const WEAKER = 'The tests pass, but check less than before';
const CHANGED = 'The tests pass, but what they check has changed';

/** In the order in which findings of one level are shown. */
export const RULES: Record<RuleName, RuleEntry> = {
  'no-receipt': { level: 'hold', fixed: true, headline: 'A test run was not recorded' },
  'bad-signature': { level: 'hold', fixed: true, headline: 'A receipt was changed after it was signed' },
  'untrusted-signer': { level: 'hold', fixed: true, headline: 'A receipt is not signed by a trusted key' },
  incomplete: { level: 'hold', fixed: true, headline: 'The run did not reach its end' },
  'exit-masked': { level: 'hold', fixed: true, headline: 'The command exited 0, but the run failed' },
  'run-failed': { level: 'hold', fixed: true, headline: 'The run failed' },
  'zero-collected': { level: 'hold', headline: 'No test was found' },
  'zero-executed': { level: 'hold', headline: 'No test was run' },
  focused: { level: 'hold', headline: 'Only the focused tests ran' },
  'checks-disabled': { level: 'hold', headline: 'The tests pass, with checks switched off' },
  'outcome-rewritten': { level: 'hold', headline: 'A failure was reported as a pass' },
  'missing-shard': { level: 'hold', headline: 'A part of the run is missing' },
  'missing-run': { level: 'hold', headline: 'A part of the run is missing' },
  'tree-mismatch': { level: 'hold', headline: 'The tests ran on other source' },
  'test-removed': { level: 'hold', headline: WEAKER, reviewHeadline: 'The tests pass, but some were removed' },
  'count-dropped': { level: 'hold', headline: WEAKER },
  'test-not-run': { level: 'hold', headline: WEAKER, reviewHeadline: 'The tests pass, but new ones did not run' },
  'newly-skipped': { level: 'hold', headline: WEAKER, reviewHeadline: 'The tests pass, but some are set aside' },
  'assertion-weakened': {
    level: 'hold',
    headline: WEAKER,
    reviewHeadline: 'The tests pass, but an assertion may be weaker',
  },
  'requirement-uncovered': { level: 'hold', headline: 'A requirement is not tested' },
  'untested-change': { level: 'off', headline: 'The source changed, and no test did' },
  'expectation-changed': { level: 'review', headline: CHANGED },
  'mock-added': { level: 'review', headline: CHANGED },
  'newly-flaky': { level: 'review', headline: 'The tests pass, some only on a retry' },
  'no-assertion': { level: 'review', headline: 'The tests pass, but a new one checks nothing' },
  'basis-changed': { level: 'review', headline: 'The tests pass, under a changed set-up' },
  'exit-unknown': { level: 'review', headline: 'The report is green, but its exit code is unknown' },
  'base-incomplete': { level: 'review', headline: 'The tests pass, but base is no full measure' },
  'old-tests-fail': { level: 'review', headline: 'The tests pass, but did not before they were edited' },
  'not-replayed': { level: 'note', headline: 'The tests pass, but their old version could not be run' },
  'never-failed': { level: 'review', headline: 'The new tests also pass without the change' },
  'wrong-fix-survived': { level: 'review', headline: 'The tests also pass on a wrong fix' },
  'not-probed': { level: 'review', headline: 'The tests pass, but the change could not be probed' },
  probed: { level: 'note', headline: 'The tests pass, and fail on wrong fixes' },
  'errors-in-output': { level: 'note', headline: 'The tests pass, but print a new error' },
  'command-changed': { level: 'note', headline: 'The tests ran under another command' },
  'environment-changed': { level: 'note', headline: 'The tests ran in another environment' },
};

export const RULE_NAMES: RuleName[] = Object.keys(RULES) as RuleName[];
