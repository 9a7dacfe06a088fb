import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Ending, exitAs } from '@test-receipt/launch';
import { sha256, tryRead } from '@test-receipt/receipt';
import { movePath, removePath, resolveRealPath } from '@test-receipt/record';

const SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const OWNER_FILE = '.owner';
/** Each with what is to be done before it goes. */
const homes = new Map<string, (() => void)[]>();
let running = 0;
let heard: NodeJS.Signals | undefined;

/** Containers may share a temporary folder, and there a process id says nothing of another's process. */
const buildPrefix = (): string => `test-receipt-scratch-${sha256(os.hostname()).slice(0, 6)}-`;

/**
 * Gives `work` a new folder, which goes when it ends or we are interrupted. What a kill leaves goes the next time.
 * Folders with one `key` have one path while no two are in use, since runners such as Jest key their caches by path.
 */
export async function withTempDir<T>(work: (tempDir: string) => Promise<T>, key?: string): Promise<T> {
  sweep();
  if (homes.size === 0) for (const signal of SIGNALS) process.on(signal, onSignal);
  const own = resolveRealPath(fs.mkdtempSync(path.join(os.tmpdir(), `${buildPrefix()}${process.pid}-`)));
  const tempDir = key === undefined ? own : moveToUsualPlace(own, key);
  homes.set(tempDir, []);
  try {
    return await work(tempDir);
  } finally {
    remove(tempDir);
    // A Ctrl-C during synchronous work is heard only in the loop's next poll.
    await setImmediate();
    await setImmediate();
    homes.delete(tempDir);
    if (homes.size === 0) stopListening();
  }
}

/** A rename fails if the place is taken, since no such folder is empty. So it is ours alone, with the owner's name in it. */
function moveToUsualPlace(folder: string, key: string): string {
  const usual = path.join(path.dirname(folder), `${buildPrefix()}of-${sha256(key).slice(0, 10)}`);
  try {
    fs.writeFileSync(path.join(folder, OWNER_FILE), String(process.pid));
    fs.renameSync(folder, usual);
    return usual;
  } catch {
    return folder;
  }
}

/** Has `action` done before a home goes, also on Ctrl-C. The one that was added last is done first. */
export function beforeRemoval(tempDir: string, action: () => void): void {
  homes.get(tempDir)?.unshift(action);
}

/** Never returns from a command that the user interrupted, so no such run is judged or stored. */
export async function runUninterrupted<Ended extends Ending>(command: () => Promise<Ended>): Promise<Ended> {
  running += 1;
  const ended = await command().finally(() => (running -= 1));
  const signal = ended.interrupted ?? heard;
  if (!signal) return ended;
  onSignal(signal);
  return new Promise<never>(() => {});
}

/** Commands that are under way get the signal from `launch`, and may finish their teardown first. */
function onSignal(signal: NodeJS.Signals): void {
  heard = signal;
  if (running > 0) return;
  // A later home may give something back to an earlier one.
  for (const tempDir of [...homes.keys()].reverse()) remove(tempDir);
  stopListening();
  exitAs({ exitCode: null, signal });
  process.exit();
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

/** Removes the sandboxes of processes that are gone. */
function sweep(): void {
  const start = buildPrefix();
  for (const name of fs.readdirSync(os.tmpdir())) {
    if (!name.startsWith(start)) continue;
    const folder = path.join(os.tmpdir(), name);
    const owner = Number.parseInt(name.slice(start.length)) || readOwner(folder);
    if (owner !== undefined && isGone(owner)) remove(folder);
  }
}

/** Undefined for a folder that is gone, or is another user's. */
function readOwner(folder: string): number | undefined {
  return tryRead(() => Number(fs.readFileSync(path.join(folder, OWNER_FILE), 'utf8')) || undefined);
}

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function remove(tempDir: string): void {
  for (const action of homes.get(tempDir)?.splice(0) ?? []) action();
  try {
    // Its place is free at once, and nobody who takes that can lose files to the removal.
    const away = path.join(path.dirname(tempDir), `${buildPrefix()}${process.pid}-${randomUUID()}`);
    movePath(tempDir, away);
    removePath(away);
  } catch {
    // Another user's, or a test left something running in it. Neither is a reason to lose a verdict.
  }
}
