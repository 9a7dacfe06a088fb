// What a probe saw. `mutation` fills it in, and the rules judge it.
import type { Test } from '@test-receipt/receipt';

export type ProbeReport = FinishedProbe | AbandonedProbe;

/** `isHeadInSandbox` is false where head's own run was in the user's checkout. */
export type AbandonedProbe =
  | { kind: 'head-not-green'; isHeadInSandbox: boolean }
  /**
   * Head passed, and then did not on the same source. `output` is the error or, without one, what the command printed.
   */
  | { kind: 'flaky-baseline'; isHeadInSandbox: boolean; failed: Test[]; output: string | undefined }
  /** The tests run in a process that the guard on effects cannot enter. */
  | { kind: 'unguarded' };

export interface FinishedProbe {
  kind: 'finished';
  /** Whether the product's code changed in more than layout, comments and types. */
  changesSource: boolean;
  /** False if the user asked for no mutant to be made. */
  wantsMutants: boolean;
  mutants: MutantResult[];
  newTests: NewTestsOnBase | undefined;
  uncovered: UncoveredCode[];
  protection: Protection | undefined;
  unmutable: UnmutableFile[];
  /** Changed code that is no part of the product, such as a tool's config. */
  spared: string[];
  /** The links and submodules that changed. */
  irregular: string[];
  /** How many tests needed a retry on head. Their failures kill nothing. */
  flakyTests: number;
}

/**
 * `compile-error`: it did not compile or load, or something other than a test, such as a linter, failed the command.
 * `refused`: the guard stopped an effect outside the sandbox. `no-coverage`: no test reaches it.
 */
export type MutantStatus = 'killed' | 'timeout' | 'survived' | 'compile-error' | 'refused' | 'no-coverage';

/** What the user is shown of a mutant. */
export interface MutantDescription {
  /** The mutator that made it, as a phrase, or the patch that the user supplied. */
  origin: { kind: 'mutator' | 'patch'; name: string };
  file: string;
  line: number;
  before: string | undefined;
  after: string | undefined;
  /** Absent outside any function. */
  owner?: SourceFunction | undefined;
  /** The lower, the likelier it is that its survival shows a gap. */
  rank?: number;
}

export interface SourceFunction {
  name: string | undefined;
  line: number;
}

/** Changed lines that no test runs: those of one function, or of a file that no test loads. */
export interface UncoveredCode {
  file: string;
  isLoaded: boolean;
  owner: SourceFunction | undefined;
  lines: { line: number; text: string }[];
}

/** What came of running both sides' tests on mutants of the code that the edited and removed tests reached. */
export interface Protection {
  tried: number;
  /** By base's tests. */
  killed: number;
  /** Those of them that head's tests let through. */
  lost: (MutantDescription & { killedBy: Test })[];
  /** Edited tests of head. All mutants that their old version reached ran, some were killed, and no kill was lost. */
  asStrong: Test[];
}

export interface MutantResult extends MutantDescription {
  status: MutantStatus;
  /** Absent if a hook failed or the run crashed. */
  killedBy?: Test | undefined;
  /** The tests that run through it, the likeliest place for a missing assertion first. */
  reachedBy?: Pick<Test, 'file' | 'title'>[];
  /** Whether a test loads its file. */
  isLoaded?: boolean;
  /** In words: `remove ~`. */
  refusedEffect?: string | undefined;
}

/** Head's new and edited tests, run on base's source. */
export interface NewTestsOnBase {
  tests: Test[];
  hasTimedOut: boolean;
  refusedEffect: string | undefined;
  notPassed: Test[];
  /** How many of them got as far as an assertion, and failed it. */
  failedAssertions: number;
}

/** Changed source of which no mutant can be made. */
export interface UnmutableFile {
  path: string;
  cause: { kind: 'language' } | { kind: 'size'; maxMib: number } | { kind: 'syntax'; line: number; message: string };
}

/** `src/price.js:3 number changed`, or the name of the patch. */
export function nameMutant({ origin, file, line }: MutantDescription): string {
  return origin.kind === 'patch' ? origin.name : `${file}:${line} ${origin.name}`;
}

/**
 * Whether a new or edited test is known to fail on base's source. After a refused effect a failure is not the test's
 * own.
 */
export function failsOnBase({ refusedEffect, hasTimedOut, failedAssertions }: NewTestsOnBase): boolean {
  return !refusedEffect && (hasTimedOut || failedAssertions > 0);
}
