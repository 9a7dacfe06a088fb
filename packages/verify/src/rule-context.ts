// What a rule is given, and what it gives back.
import type { Test } from '@test-receipt/receipt';
import type { DeclarationPair } from './assertions/declaration-pairs.ts';
import type { AssertionChange, StepChange } from './assertions/pairing-state.ts';
import type { UnrunFile } from './assertions/unrun-files.ts';
import type { ConfigChanges } from './config/compare-config.ts';
import type { Explanations } from './explain/explanations.ts';
import type { SourceChange } from './explain/source-change.ts';
import type { Facts } from './facts.ts';
import type { AbsentTest } from './matching/absent.ts';
import type { Matching } from './matching/matching.ts';
import type { UnrunTests } from './matching/unrun.ts';
import type { Policy } from './policy.ts';
import type { Level, RuleName } from './rule-table.ts';
import type { RunGroupPair } from './runs/group-pairs.ts';
import type { ReceiptSet } from './runs/receipt-set.ts';
import type { Focus } from './text/focus.ts';
import type { Reading } from './text/reading.ts';
import type { Finding, RequirementCoverage } from './verdict.ts';

/** How a finding reads. Its id is made from all of this but the line. */
export type FindingWording = Pick<Finding, 'message' | 'file' | 'line' | 'before' | 'after' | 'details'>;

/** What a rule saw. The policy and the accepted findings make a finding of it. */
export interface RawFinding extends FindingWording {
  /** The message without the test or file that it is about. Only findings that give this are grouped. */
  what?: string | undefined;
  /** How the first release worded the finding, and under which rule if that was another. Its id stays accepted. */
  formerly?: (FindingWording & { rule?: RuleName }) | undefined;
  /** The findings that the receipts alone would give in its place. It is accepted if all of them are. */
  replaces?: (RawFinding & { rule: RuleName })[] | undefined;
  /** Given only where the rule's own headline would say more than was found. */
  headline?: string | undefined;
  /** The line is base's. That need not be said where the finding is about lost tests, or shows only old text. */
  lineInBase?: true;
  /** Given only where the rule's own advice does not fit. It is no part of the id. */
  advice?: string | undefined;
  /** Why the finding is listed first in its level. It is shown as the first detail, and is no part of the id. */
  urgency?: string | undefined;
  /** What a run showed. These lines follow the details, and are no part of the id. */
  observed?: string[] | undefined;
  /** The finding is a failure in a replay, which a finding of reading may explain. */
  failure?: ReplayFailure | undefined;
  /** The findings of a rule that name the same one become one. */
  sourceFunction?: string | undefined;
  /** Of a rule's findings, those with the lowest come first. */
  rank?: number | undefined;
  /** Given only where the level is not the rule's own. */
  level?: Level;
  alsoInBase?: Finding['alsoInBase'] | undefined;
  /** The tests of head that the finding is about. */
  tests?: Test[];
  /**
   * The rule that reports the cause. This finding is dropped if that rule ends up with one that is at least as grave.
   */
  coveredBy?: RuleName | undefined;
}

export interface ReplayFailure {
  /** The test that failed, as base has it and as head has it. */
  tests: Test[];
  /** Its file on both sides, and the changed files that it leans on. */
  files: string[];
  /** The failure in one line. */
  summary: string;
}

/** What every rule may read. */
export interface RuleContext extends Facts {
  head: ReceiptSet;
  base?: ReceiptSet | undefined;
  /** Without a base, each pair has only a head. */
  groupPairs: RunGroupPair[];
  policy: Policy;
  /** Where head's receipts were looked for. */
  location: string;
  partial: boolean;
  focus: Focus[];
  /** In the order of the policy's requirements. */
  requirements: RequirementCoverage[] | undefined;
}

/** What became of base's tests, assertions and steps. */
export interface Differences {
  /** Given with the `change` evidence. */
  source: SourceChange | undefined;
  /** The absent tests and changed assertions that the change of source accounts for. */
  explanations: Explanations;
  reading: Reading;
  tests: Matching;
  unrun: UnrunTests;
  absent: AbsentTest[];
  declarationPairs: DeclarationPair[];
  assertionChanges: AssertionChange[];
  stepChanges: StepChange[];
  unrunFiles: UnrunFile[];
}

/** What the rules that compare may read. */
export interface Comparison extends RuleContext, Differences {
  base: ReceiptSet;
  config: ConfigChanges;
}
