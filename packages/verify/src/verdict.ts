import type { Counts } from '@test-receipt/receipt';
import type { Level, RuleName } from './rule-table.ts';

export interface Finding {
  /** Depends on what was found and not on its line, so it lasts until the thing itself changes. */
  id: string;
  rule: RuleName;
  level: Level;
  message: string;
  file?: string;
  /** The line of the assertion or test in head, or in base if it is gone. */
  line?: number;
  /** The line is one of base's version of the file. */
  lineInBase?: true;
  /** The text in base. */
  before?: string;
  /** The text in head. */
  after?: string;
  /** Further lines: a failure's message, or the tests that one cause affected. */
  details?: string[];
  /** Of a `run-failed`: base fails in the same way, so the change did not cause it. */
  alsoInBase?: true;
  /** What to do about it. A note and an accepted finding have none. */
  advice?: string;
  /** The reason for which it was accepted. */
  accepted?: string;
  /** An entry accepts it, and does not count yet: the policy asks for an approval. */
  awaitsApproval?: true;
}

/** All receipts of base, or of head. */
export interface Summary {
  counts: Counts;
  runners: string[];
  /** Each distinct command line. */
  commands: string[];
  /** The first exit code that is not 0. Null if one is unknown. */
  exitCode: number | null;
  completed: boolean;
  commit?: string;
  /** The tests ran on that commit with uncommitted changes. */
  uncommitted?: true;
}

export interface RequirementCoverage {
  id: string;
  text?: string;
  /** The assertions that check the requirement, in passing tests. */
  assertions: { test: string; file: string; line: number; text: string }[];
}

/** What a verdict can rest on: the receipts, the text of the change, base's tests run on head's source, and a probe. */
export type Evidence = 'receipts' | 'change' | 'replay' | 'mutants';

export interface Verdict {
  verdict: 'clear' | 'review' | 'hold';
  /** The verdict in a sentence. */
  headline: string;
  /** Whether keys were given, to which the receipts' signatures were held. */
  signerChecked: boolean;
  /** The kinds of evidence that the verdict had. */
  evidence: Evidence[];
  base?: Summary;
  head?: Summary;
  /** How many of base's tests have no successor. Given only if there are some. */
  removedTests?: number;
  /** The highest level first. */
  findings: Finding[];
  /** Given if the policy has requirements. */
  requirements?: RequirementCoverage[];
}
