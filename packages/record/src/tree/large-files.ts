// Git remembers the id of a tracked file, and would read an untracked one, such as a database dump, at every run. So the
// ids of large untracked files are remembered here, for as long as the file system shows no write.
import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../receipts-folder/atomic-write.ts';

const MIN_BYTES = 8 * 2 ** 20;
/** Some file systems keep times to two seconds, so a second write within those could leave the stamp as it is. */
const SETTLED_MS = 3000;

/** A file as git's index has it. */
export interface Staged {
  file: string;
  mode: string;
  id: string;
}

interface Remembered extends Staged {
  stamp: string;
}

export interface LargeFiles {
  /** Those that have not been written since their ids were stored. */
  known: Staged[];
  /** Stores the ids of the others, which git has found since. */
  remember(entries: Staged[]): void;
}

/** The store lies beside git's index, where it is in no tree, and each worktree has its own. */
export function recallLargeFiles(
  root: string,
  index: string,
  untracked: string[],
  now: number = Date.now(),
): LargeFiles {
  const store = path.join(path.dirname(index), 'test-receipt-large-files.json');
  const readStamp = (file: string): string | undefined => stampIfLarge(path.join(root, file), now);
  const stamps = new Map<string, string>();
  for (const file of untracked) {
    const stamp = readStamp(file);
    if (stamp) stamps.set(file, stamp);
  }
  const known = stamps.size > 0 ? readStore(store).filter(({ file, stamp }) => stamps.get(file) === stamp) : [];

  return {
    known,
    remember(entries) {
      if (known.length === stamps.size) return;
      const remembered = entries.flatMap(({ file, mode, id }): Remembered[] => {
        const stamp = stamps.get(file);
        // A file may have been written while git read it.
        return stamp && stamp === readStamp(file) ? [{ file, mode, id, stamp }] : [];
      });
      try {
        writeAtomically(store, JSON.stringify(remembered));
      } catch {
        // The next run reads the files again.
      }
    },
  };
}

/** Any write changes the stamp: the time of the inode's last change is one that no program can set back. */
function stampIfLarge(file: string, now: number): string | undefined {
  try {
    const stat = fs.lstatSync(file, { bigint: true });
    const isSettled = [stat.ctimeMs, stat.mtimeMs].every((time) => Number(time) < now - SETTLED_MS);
    const isWorthIt = stat.isFile() && stat.size >= MIN_BYTES && isSettled;
    return isWorthIt ? `${stat.ino} ${stat.size} ${stat.mtimeNs} ${stat.ctimeNs}` : undefined;
  } catch {
    return undefined;
  }
}

/** A store that is missing or damaged holds nothing. */
function readStore(store: string): Remembered[] {
  try {
    const entries = JSON.parse(fs.readFileSync(store, 'utf8')) as Remembered[];
    return entries.filter(({ mode, id, stamp }) =>
      /^100(644|755) [\da-f]{40}([\da-f]{24})? \d/.test(`${mode} ${id} ${stamp}`),
    );
  } catch {
    return [];
  }
}
