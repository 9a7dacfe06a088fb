// Copies of dependencies outlive their sandbox. A copy goes in and out by renaming, so it is always either
// kept or in one sandbox, whatever runs at the same time or is killed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sha256 } from '@test-receipt/receipt';
import { movePath, removePath } from '@test-receipt/record';
import { mirror, type Mirrored, type MirrorOptions, type Stamps } from './mirror.ts';
import { isOwnFolder } from './paths.ts';

export interface Bound {
  copies: number;
  bytes: number;
  /** Since a copy's last use. */
  ageMs: number;
}

const BOUND: Bound = { copies: 256, bytes: 4 * 2 ** 30, ageMs: 14 * 24 * 3600_000 };
/** The temporary folder may be small, and in memory. */
const SHARE_OF_FILE_SYSTEM = 1 / 4;
const OPEN_TO_OTHERS = 0o077;

export interface LeaseOptions extends MirrorOptions {
  /** The folder that holds the store. By default the one that holds the sandboxes, so on their file system. */
  keptIn?: string | undefined;
}

export interface Lease extends Mirrored {
  /** Moves the copy back among those that are kept, and drops what then exceeds the bound. It never throws. */
  giveBack: () => void;
}

/** A folder with the copy as `files`, and its `stamps.json`. Its name holds the rest, so that a listing tells all. */
interface Kept {
  folder: string;
  usedAt: number;
  bytes: number;
  key: string;
}

/** Makes `to` a copy of `from`, out of a kept one if there is one. `home` holds `to`, and takes what is to be removed. */
export async function leaseCopy(tempDir: string, options: LeaseOptions, bound: Bound = BOUND): Promise<Lease> {
  const { from, to, keptIn = path.dirname(tempDir) } = options;
  const key = sha256(from).slice(0, 16);
  fs.mkdirSync(path.dirname(to), { recursive: true });

  const mirrored = await mirror(options, takeKept(tempDir, keptIn, key, to)).catch(() => {
    // A test may have left the copy in a state that cannot be mended, as with a folder that nobody may write.
    moveInto(tempDir, to);
    return mirror(options, new Map());
  });

  const giveBack = (): void => {
    try {
      const store = openStore(keptIn);
      // A test may have put a link in its place, or in that of a folder above it.
      if (!store || !isOwnFolder(to)) return;
      for (const name of fs.readdirSync(to)) {
        if (options.treat(path.join(from, name)) === 'omit') removePath(path.join(to, name));
      }
      const parcel = fs.mkdtempSync(path.join(tempDir, '.kept-'));
      fs.writeFileSync(path.join(parcel, 'stamps.json'), JSON.stringify([...mirrored.stamps]));
      movePath(to, path.join(parcel, 'files'));
      movePath(parcel, path.join(store, [Date.now(), mirrored.bytes, key, parcel.slice(-6)].join('-')));
      for (const { folder } of findSurplus(store, bound)) moveInto(tempDir, folder);
    } catch {
      // The next sandbox makes a new copy. That is no reason to lose a verdict.
    }
  };
  return { ...mirrored, giveBack };
}

/** Undefined if another user could have written there. */
function openStore(keptIn: string): string | undefined {
  const user = process.getuid?.();
  const store = path.join(keptIn, `test-receipt-modules-${user ?? os.userInfo().username}`);
  fs.mkdirSync(store, { recursive: true, mode: 0o700 });
  const stats = fs.lstatSync(store);
  const isPrivate = user === undefined || (stats.uid === user && (stats.mode & OPEN_TO_OTHERS) === 0);
  return stats.isDirectory() && isPrivate ? store : undefined;
}

/** The one that was used last comes first. */
function listKept(store: string): Kept[] {
  const kept = fs.readdirSync(store).flatMap((name) => {
    const [, usedAt, bytes, key] = /^(\d+)-(\d+)-(\w+)-\w+$/.exec(name) ?? [];
    return key ? { folder: path.join(store, name), usedAt: Number(usedAt), bytes: Number(bytes), key } : [];
  });
  return kept.sort((a, b) => b.usedAt - a.usedAt);
}

/** Moves a kept copy to `to`, and gives its stamps. None if there is no such copy, or it is damaged. */
function takeKept(tempDir: string, keptIn: string, key: string, to: string): Stamps {
  try {
    const store = openStore(keptIn);
    for (const kept of store ? listKept(store) : []) {
      const taken = kept.key === key && moveInto(tempDir, kept.folder);
      if (!taken) continue;
      movePath(path.join(taken, 'files'), to);
      return new Map(JSON.parse(fs.readFileSync(path.join(taken, 'stamps.json'), 'utf8')) as [string, string][]);
    }
  } catch {
    // The system's cleaner of temporary files may have removed any part.
  }
  return new Map();
}

function findSurplus(store: string, bound: Bound): Kept[] {
  const { blocks, bsize } = fs.statfsSync(store);
  let bytesLeft = Math.min(bound.bytes, blocks * bsize * SHARE_OF_FILE_SYSTEM);
  let copiesLeft = bound.copies;
  return listKept(store).filter(({ usedAt, bytes }) => {
    if (copiesLeft === 0 || bytes > bytesLeft || Date.now() - usedAt > bound.ageMs) return true;
    copiesLeft -= 1;
    bytesLeft -= bytes;
    return false;
  });
}

/** Gives the folder's new path, or undefined if another process was quicker. */
function moveInto(tempDir: string, folder: string): string | undefined {
  const moved = path.join(fs.mkdtempSync(path.join(tempDir, '.taken-')), 'folder');
  try {
    movePath(folder, moved);
    return moved;
  } catch {
    return undefined;
  }
}
