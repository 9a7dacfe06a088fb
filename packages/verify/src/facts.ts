// What commands find out besides the receipts. A fact says what happened, and only a rule says what that means.
import type { RunnerTraits } from '@test-receipt/receipt';
import type { Change } from './change.ts';
import type { ProbeReport } from './probe-report.ts';
import type { ReplayReport } from './replay/report.ts';

/** Why something could not be done, as the error said it. */
export interface Fault {
  message: string;
  nextStep: string;
}

/** How base's receipts came about, or why there are none. Receipts that were stored or given need no such fact. */
export type BaseFact =
  /** None are at the place that the user named, which they allowed. */
  | { kind: 'no-receipt'; location: string }
  /** The CI event has no base: a schedule, a tag, a first push. */
  | { kind: 'no-commit' }
  /** The command runs in a folder that base does not have. */
  | { kind: 'no-folder'; directory: string }
  /** `check` could not run base. */
  | { kind: 'not-run'; fault: Fault }
  /** A CI job found none stored, for the reason in `whyNotStored`, and could not run base either. */
  | { kind: 'not-rebuilt'; whyNotStored: string; fault: Fault }
  /** A CI job found none stored, and ran base with this command. */
  | { kind: 'rebuilt-in-ci'; whyNotStored: string; argv: string[] }
  /** Base ran in a sandbox, which may be the only reason that these test files failed to load. */
  | { kind: 'ran-in-sandbox'; inconclusiveFiles: string[] }
  /** The command picked its own tests, perhaps none, and base ran those. `isByPackage` if it picked whole packages. */
  | { kind: 'ran-subset'; isByPackage: boolean }
  /** Only base's changed test files ran. The others are taken to have run as on head. */
  | { kind: 'changed-files-only' };

/** A protected file that differs from base's, and that head's sandbox was given as base has it. */
export interface RestoredFile {
  path: string;
  /** Git's ids of its content. Undefined on a side that lacks it. */
  baseId: string | undefined;
  headId: string | undefined;
}

/** Who approved the change, or in some lines why no approval counts. */
export type Approval = { by: string } | { missing: string };

export interface Facts {
  /** The runners that can be recorded. Any other, as behind JUnit XML, has none of the traits. */
  runners: RunnerTraits[];
  /** Head ran a subset on purpose, so absent tests are notes. */
  partial?: boolean | undefined;
  /** Head's receipt files that had to be of the working tree and are not. */
  stale?: string[];
  /** Head's receipt files that had to be of the commit that a CI job checked out and are not. */
  ofOtherCommit?: string[];
  /** The basis files that git ignores, and that differ for no other reason: one side ran in a sandbox. */
  ignored?: string[];
  /** Given only where an accepted finding needs one. */
  approval?: Approval | undefined;
  baseFacts?: BaseFact[];
  restored?: RestoredFile[];
  /** What is wrong with head's policy. It is not in force yet, but once merged it would stop every later check. */
  headPolicyFault?: Fault | undefined;
  /** Given only where a checkout has the trees of both sides. */
  change?: Change | undefined;
  /** Given only where test code and source both changed, and a replay was wanted. */
  replay?: ReplayReport | undefined;
  probe?: ProbeReport | undefined;
}
