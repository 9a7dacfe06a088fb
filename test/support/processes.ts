import { spawnSync } from 'node:child_process';

/** A process that has ended, and that nobody has waited for yet, does not count. */
export function isRunning(pid: string) {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim());
}
