// The one way to move, remove and copy files. On Windows a virus scanner, an indexer or a sync client holds files open
// for a moment, and so does a process that has just been ended.
import fs from 'node:fs';
import path from 'node:path';
import { HOST, type Platform } from './platform.ts';

const LOCKED = new Set(['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY']);
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Whether the error may mean that another program has the file open. */
export function isLockError(error: unknown, { name }: Platform = HOST): boolean {
  return name === 'win32' && LOCKED.has((error as NodeJS.ErrnoException).code ?? '');
}

/** Tries again for about two and a half seconds, and then throws. */
export function retryWhileLocked<Result>(
  work: () => Result,
  platform: Platform = HOST,
  pause: (ms: number) => void = sleep,
): Result {
  for (const ms of PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!isLockError(error, platform)) throw error;
      pause(ms);
    }
  }
  return work();
}

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export function movePath(from: string, to: string): void {
  retryWhileLocked(() => fs.renameSync(from, to));
}

/** Removes a file or a link, if there is one. */
export function removeFile(file: string): void {
  retryWhileLocked(() => ignoreMissing(() => fs.unlinkSync(file)));
}

/** Removes a file, a link, or a folder with all that it holds, if there is one. No link is followed. */
export function removePath(file: string): void {
  retryWhileLocked(() => removeEntry(Buffer.from(file)));
}

/** For a temporary folder. A process that was left behind may still work in it, which is no reason to lose a result. */
export function discardFolder(folder: string): void {
  try {
    removePath(folder);
  } catch {
    // It stays for the system's cleaner of temporary files.
  }
}

// On Windows, `fs.cpSync` and `fs.rmSync` of some releases of Node misread a path that is not ASCII: they end the
// process, or act on another path. So folders are walked here.

/** The path is bytes, since a name need not be UTF-8. */
function removeEntry(file: Buffer): void {
  ignoreMissing(() => {
    if (!fs.lstatSync(file).isDirectory()) return fs.unlinkSync(file);
    for (const name of fs.readdirSync(file, 'buffer')) removeEntry(Buffer.concat([file, Buffer.from(path.sep), name]));
    fs.rmdirSync(file);
  });
}

function ignoreMissing(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Copies a file, or a folder with all that it holds. Links are followed. */
export function copyPath(from: string, to: string): void {
  if (!isFolder(from)) return fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from)) copyPath(path.join(from, name), path.join(to, name));
}

/** Whether the path names a folder, or a link to one. */
export function isFolder(file: string): boolean {
  try {
    return fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}
