export { createRunReport, type RunReport } from '@test-receipt/receipt';
export type { ProjectFolder, RunnerAdapter, RunnerVariables } from './adapter.ts';
export { normalizeRuns } from './assembly/normalize.ts';
export { beginReceipt } from './assembly/pending-receipt.ts';
export { normalizeLineEndings } from './basis/entry.ts';
export { sharesTestSettings } from './basis/test-settings.ts';
export { isLockfile } from './environment/environment.ts';
export { readRecordedVariables, RECORDED_VARIABLES } from './environment/variables.ts';
export { type Checkout, findCheckout, findCheckoutOrFolder, isInProject } from './git/checkout.ts';
export { type GitOptions, omitGitHookVariables, runGit, splitNulTerminated, tryGit } from './git/commands.ts';
export { listCommittedFiles, readCommittedText } from './git/committed-files.ts';
export { findDotGit } from './git/dot-git.ts';
export { findCallerLine } from './in-process/caller-line.ts';
export { formatThrown } from './in-process/error-text.ts';
export { watchExit } from './in-process/exit-watch.ts';
export type { Host } from './in-process/host.ts';
export { describeFiltered, describeNotRun, NOT_RUN, type NotRun } from './in-process/not-run.ts';
export { type FileRunner, findProbe, type Probe, PROBE_KEY, type Scope } from './in-process/probe.ts';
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
export { listRequiredFiles } from './in-process/required-files.ts';
export { listOptionsUsed, readOptionValues } from './in-process/runner-arguments.ts';
export { type RecorderOptions, resolveSettings, type Settings } from './options.ts';
export { writeAtomically } from './receipts-folder/atomic-write.ts';
export { prepareFolder } from './receipts-folder/folder.ts';
export { SECRET_NAME } from '@test-receipt/receipt';
export {
  copyPath,
  discardFolder,
  isFolder,
  movePath,
  removeFile,
  removePath,
  retryWhileLocked,
} from './system/files.ts';
export {
  buildPathPattern,
  findPathBelow,
  isSamePath,
  isWithin,
  resolveRealPath,
  spellLike,
  toRepoPath,
} from './system/paths.ts';
export { findOnPath, runProgram, startProgram, survivesShell } from './system/programs.ts';
export { hasSameSource } from './tree/changes.ts';
export { commitWorkingTree } from './tree/commit-working-tree.ts';
export { listFiles, type Listing } from './tree/listing.ts';
export { matchTreePaths, selectOfOtherTree, selectStale, shortenDigest } from './tree/tree.ts';
