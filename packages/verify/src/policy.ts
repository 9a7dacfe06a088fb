import type { PolicyPaths } from '@test-receipt/receipt';
import type { Level, RuleName } from './rule-table.ts';

export interface Requirement {
  id: string;
  text?: string;
  /** What the title of a test of it holds. By default the id. */
  tests?: string;
  /** What the text of an assertion in that test holds. By default anything. */
  asserts?: string;
}

/** The terms on which a change is judged: the content of test-receipt.json. */
export interface Policy extends PolicyPaths {
  /** The only command that `run` and `check` may be given, and the one that `check` runs by default. */
  command?: string[];
  /** Runs in a scratch checkout before the tests. */
  build?: string[];
  /** Globs of the JUnit XML that the command writes, from the folder that it runs in. `--junit` overrules them. */
  junit?: string[];
  /** Ed25519 keys in PEM form, one of which must have signed each receipt. */
  publicKeys?: string[];
  /** With `approved`, in CI an accepted finding counts only once a person other than the author has approved. */
  acceptance?: 'anyone' | 'approved';
  rules?: Partial<Record<RuleName, Level | 'off'>>;
  requirements?: Requirement[];
}

/** A finding that a person said was meant. */
export interface AcceptedFinding {
  id: string;
  /** An id that was taken from CI stands alone, with no rule, message or file. */
  rule?: string;
  message?: string;
  file?: string;
  reason: string;
  /** When it was accepted. The first release wrote none. */
  date?: string;
}
