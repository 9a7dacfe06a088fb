export type { ProjectFolder, RunnerAdapter, RunnerVariables } from './adapter.ts';
export { writeAtomically } from './receipts-folder/atomic-write.ts';
export { normalizeLineEndings } from './basis/entry.ts';
export { findCallerLine } from './in-process/caller-line.ts';
export { type Checkout, findCheckout, isInProject, toRepoPath } from './git/checkout.ts';
export { commitWorkingTree } from './tree/commit-working-tree.ts';
export { findDotGit } from './git/dot-git.ts';
export { beginReceipt, type PendingReceipt } from './assembly/pending-receipt.ts';
export { isLockfile } from './environment/environment.ts';
export { formatThrown } from './in-process/error-text.ts';
export { prepareFolder } from './receipts-folder/folder.ts';
export { omitGitHookVariables, runGit, splitNulTerminated, tryGit } from './git/commands.ts';
export type { Host } from './in-process/host.ts';
export { watchExit } from './in-process/exit-watch.ts';
export { listFiles } from './tree/listing.ts';
export { type RecorderOptions, resolveSettings, type Settings } from './options.ts';
export {
  INSIDE_VARIABLE,
  markAsRunner,
  type Recording,
  recordNothing,
  SPOOL_VARIABLE,
  startRecording,
} from './in-process/recording.ts';
export {
  checkNodeVersion,
  checkRunnerVersion,
  describeFault,
  describeUnknownBuild,
  formatRefusal,
  printRefusal,
} from './in-process/refusal.ts';
export { createRunReport, type RunReport } from './report.ts';
export { listRequiredFiles } from './in-process/required-files.ts';
export { listOptionsUsed, readOptionValues } from './in-process/runner-arguments.ts';
export { normalizeRuns } from './assembly/normalize-runs.ts';
export { SECRET_NAME } from './secrets/names.ts';
export { selectStale, shortenDigest } from './tree/tree.ts';
export { hasSameSource } from './tree/changes.ts';
export { readRecordedVariables, RECORDED_VARIABLES } from './environment/variables.ts';
