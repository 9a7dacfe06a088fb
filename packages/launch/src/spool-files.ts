// The spool is one command's private folder. Recorders leave their reports in it as `<time>-<pid>-<random>.json`.
import path from 'node:path';

export const STAND_IN_SUFFIX = '.started';

/** What is known of a runner's process as it starts. It counts only if that process leaves no report. */
export function buildStandInPath(spool: string, pid: number): string {
  return path.join(spool, `${Math.round(performance.timeOrigin)}-${pid}-runner${STAND_IN_SUFFIX}`);
}

export function buildShimPath(spool: string): string {
  return path.join(spool, 'bin');
}
