export { writeAtomically } from './atomic-write.ts';
export { withoutCarriageReturns } from './basis-entry.ts';
export { callerLine } from './caller-line.ts';
export { type Checkout, findCheckout, isInProject, storedPath } from './checkout.ts';
export { commitWorkingTree } from './commit-working-tree.ts';
export { findDotGit } from './dot-git.ts';
export { beginReceipt, type Draft } from './draft.ts';
export { isLockfile } from './environment.ts';
export { errorText } from './error-text.ts';
export { prepareFolder } from './folder.ts';
export { entriesOf, git, tryGit, withoutGitHookVariables } from './git.ts';
export type { Host } from './host.ts';
export { watchExit } from './exit-watch.ts';
export { lazy } from './lazy.ts';
export { listFiles } from './listing.ts';
export { type RecorderOptions, type Settings, settingsOf } from './options.ts';
export {
  INSIDE_VARIABLE,
  markAsRunner,
  type Recording,
  recordNothing,
  SPOOL_VARIABLE,
  startRecording,
} from './recording.ts';
export {
  checkNodeVersion,
  describeFault,
  describeTooOld,
  describeUnknownBuild,
  formatRefusal,
  printRefusal,
} from './refusal.ts';
export { newReport, type RunReport } from './report.ts';
export { filesRequiredBy } from './required-files.ts';
export { optionsUsed, optionValues } from './runner-arguments.ts';
export { runsOf } from './runs-of.ts';
export { SECRET_NAME } from './secrets/names.ts';
export { shortDigest, staleAmong } from './tree.ts';
export { hasSameSource } from './tree-changes.ts';
export { RECORDED_VARIABLES, recordedVariables } from './variables.ts';
