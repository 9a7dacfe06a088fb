// Brings a copy of a folder in line with its original, whichever of the two has changed since the last time.
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { removeFile, removePath } from '@test-receipt/record';

const BLOCK_BYTES = 4096;
/** Without EXCL the new file is truncated, after which ext4 writes it out at once, and a copy takes many times as long. */
const COPY_MODE = fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE;

/** For each file, by its path within the folder: how the original and the copy stood when they were last equal. */
export type Stamps = Map<string, string>;

/** What becomes of an entry of the original. */
export type Treatment = 'copy' | 'link' | 'omit';

export interface MirrorOptions {
  from: string;
  to: string;
  treat: (file: string) => Treatment;
}

export interface Mirrored {
  stamps: Stamps;
  /** The paths that are to be links. Only the caller knows where they should lead, so they are not made here. */
  links: string[];
  /** The room that the copy takes on a disk. */
  bytes: number;
}

/** No link in the copy is followed and no file is written in place, since a test may have linked either to anywhere. */
export async function mirror({ from, to, treat }: MirrorOptions, earlier: Stamps): Promise<Mirrored> {
  const mirrored: Mirrored = { stamps: new Map(), links: [], bytes: 0 };

  const mirrorFile = (name: string, isThere: boolean): void => {
    const original = fs.lstatSync(from + name);
    const stampBoth = (): string => `${stamp(original)} ${stamp(fs.lstatSync(to + name))}`;
    let stamps = isThere ? stampBoth() : undefined;
    if (stamps === undefined || stamps !== earlier.get(name)) {
      if (isThere) removeFile(to + name);
      copyFile(from + name, to + name);
      stamps = stampBoth();
    }
    mirrored.stamps.set(name, stamps);
    mirrored.bytes += Math.ceil(original.size / BLOCK_BYTES) * BLOCK_BYTES;
  };

  const mirrorFolder = async (folder: string): Promise<void> => {
    // Lets a Ctrl-C be heard.
    await setImmediate();
    const wanted = listKinds(from + folder, treat);
    const present = listKinds(to + folder, () => 'copy');
    for (const [entry, kind] of present) {
      if (kind !== wanted.get(entry) || kind === 'other') removePath(path.join(to, folder, entry));
    }
    mirrored.bytes += BLOCK_BYTES;

    for (const [entry, kind] of wanted) {
      const name = folder + path.sep + entry;
      const isThere = present.get(entry) === kind;
      try {
        if (kind === 'link') mirrored.links.push(name);
        else if (kind === 'file') mirrorFile(name, isThere);
        else if (kind === 'folder') {
          if (!isThere) fs.mkdirSync(to + name);
          await mirrorFolder(name);
        }
      } catch (error) {
        // The tests could not use an original that is unreadable, or that another process has just removed.
        if (isReadable(from + name)) throw error;
        removePath(to + name);
      }
    }
  };

  fs.mkdirSync(to, { recursive: true });
  await mirrorFolder('');
  return mirrored;
}

/** The target must not exist. */
export function copyFile(from: string, to: string): void {
  fs.copyFileSync(from, to, COPY_MODE);
}

/** An installer may give every file one time of modification. The time of the last change is not for it to set. */
export function stamp({ ino, size, ctimeMs }: fs.Stats): string {
  return `${ino} ${size} ${ctimeMs}`;
}

type Kind = 'file' | 'folder' | 'link' | 'other';

function listKinds(folder: string, treat: MirrorOptions['treat']): Map<string, Kind> {
  const classify = (entry: fs.Dirent): Kind => {
    const file = folder + path.sep + entry.name;
    const treatment = treat(file);
    if (treatment === 'omit') return 'other';
    // A listing on Windows takes every reparse point for a link, such as a file that OneDrive keeps.
    const found = (entry.isSymbolicLink() && fs.lstatSync(file, { throwIfNoEntry: false })) || entry;
    if (treatment === 'link' || found.isSymbolicLink()) return 'link';
    if (found.isDirectory()) return 'folder';
    return found.isFile() ? 'file' : 'other';
  };
  return new Map(fs.readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name, classify(entry)]));
}

function isReadable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
