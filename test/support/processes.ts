import { spawnSync } from 'node:child_process';
import { IS_WINDOWS } from './platform.ts';

/** A process that has ended, and that nobody has waited for yet, does not count. */
export function isRunning(pid: string) {
  if (!IS_WINDOWS) return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim());
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** Kills what `Project.startGroup` started, with all its descendants. */
export function killGroup(pid: number) {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}
