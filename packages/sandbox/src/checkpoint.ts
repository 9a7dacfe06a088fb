// Takes back what runs have written in a sandbox.
import fs from 'node:fs';
import path from 'node:path';
import { removePath } from '@test-receipt/record';
import { copyLink } from './links.ts';
import { copyFile, stamp } from './mirror.ts';
import type { SandboxPaths } from './paths.ts';

/** These are large, and hold little that a run writes but caches. */
const LEFT_ALONE = new Set(['node_modules', '.yarn', '.git']);
/** A test may have locked an entry, or left a process that still works on it. */
const OUT_OF_REACH = new Set(['EACCES', 'EPERM', 'EBUSY', 'ENOENT', 'ENOTEMPTY']);

/** The files of a sandbox as they once were, those that git ignores included. */
export interface Checkpoint {
  save(): void;
  restore(): void;
}

export function createCheckpoint({ root, tempDir }: SandboxPaths): Checkpoint {
  const saved = fs.mkdtempSync(path.join(tempDir, '.checkpoint-'));
  /** By path within the root: how the sandbox's file stood when it was last equal to the saved one. */
  const stamps = new Map<string, string>();
  const readStamp = (name: string): string => stamp(fs.lstatSync(root + name));

  /** No link is followed and no file is written in place, since a run may have linked either to anywhere. */
  const align = (from: string, to: string, folder = ''): void => {
    const [wanted, present] = [listEntries(from + folder), listEntries(to + folder)];
    for (const entry of new Set([...present.keys(), ...wanted.keys()])) {
      const name = folder + path.sep + entry;
      const kind = wanted.get(entry);
      try {
        const isEqual = kind === present.get(entry) && (kind === 'folder' || stamps.get(name) === readStamp(name));
        if (!isEqual) {
          removePath(to + name);
          if (!kind) continue;
          copyEntry(from + name, to + name, kind);
          stamps.set(name, readStamp(name));
        }
        if (kind === 'folder') align(from, to, name);
      } catch (error) {
        if (!OUT_OF_REACH.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
      }
    }
  };
  return { save: () => align(root, saved), restore: () => align(saved, root) };
}

type Kind = 'file' | 'folder' | 'link';

function listEntries(folder: string): Map<string, Kind> {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !LEFT_ALONE.has(name));
  return new Map(
    entries.flatMap((entry): [string, Kind][] => {
      if (entry.isSymbolicLink()) return [[entry.name, 'link']];
      if (entry.isDirectory()) return [[entry.name, 'folder']];
      return entry.isFile() ? [[entry.name, 'file']] : [];
    }),
  );
}

function copyEntry(from: string, to: string, kind: Kind): void {
  if (kind === 'folder') fs.mkdirSync(to);
  else if (kind === 'file') copyFile(from, to);
  else copyLink(from, to);
}
