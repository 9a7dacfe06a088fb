import fs from 'node:fs';
import { runProgram } from '@test-receipt/record';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** The process group to which its terminal sends Ctrl-C. */
  foregroundGroup: number;
}

/** On Linux it reads /proc, since a slim container has no `ps`. */
export function listProcesses(): ProcessEntry[] {
  const rows = process.platform === 'linux' ? readProcRows() : readPsRows();
  return rows.map(([pid, parent, group, foregroundGroup]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    foregroundGroup: Number(foregroundGroup),
  }));
}

function readProcRows(): (string | undefined)[][] {
  return fs.readdirSync('/proc').flatMap((pid) => {
    if (!/^\d+$/.test(pid)) return [];
    try {
      // "pid (name) state parent group session terminal foreground-group …", where the name may hold anything.
      const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
      const [, parent, group, , , foregroundGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return [[pid, parent, group, foregroundGroup]];
    } catch {
      return []; // The process has just ended.
    }
  });
}

function readPsRows(): string[][] {
  const { stdout } = runProgram(['ps', '-A', '-o', 'pid=,ppid=,pgid=,tpgid=']);
  return String(stdout ?? '')
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
}

/** The process and all below it, parents first. */
export function listProcessTree(root: number, processes: ProcessEntry[] = listProcesses()): number[] {
  const tree = new Set([root]);
  for (const member of tree) for (const { pid, parent } of processes) if (parent === member) tree.add(pid);
  return [...tree];
}

export function signalAll(pids: Iterable<number>, signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // The process has ended, or belongs to another user.
    }
  }
}

/** Kills a process and its descendants. */
export function killProcessTree(root: number): void {
  if (process.platform === 'win32') {
    const { status } = runProgram(['taskkill', '/pid', String(root), '/t', '/f'], { stdio: 'ignore' });
    // Its descendants then stay, but nobody waits for the command for ever.
    if (status !== 0) signalAll([root], 'SIGKILL');
    return;
  }
  // The processes are frozen first, so that none starts another between our look and its death.
  const frozen = new Set<number>();
  for (let found = [root]; found.length > 0; found = listProcessTree(root).filter((pid) => !frozen.has(pid))) {
    signalAll(found, 'SIGSTOP');
    for (const pid of found) frozen.add(pid);
  }
  signalAll(frozen, 'SIGKILL');
}
