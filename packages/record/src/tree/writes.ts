// Which files were written while a command ran. That is told from their status, so no file is read.
import path from 'node:path';
import { isSource } from '@test-receipt/receipt';
import type { Checkout } from '../git/checkout.ts';
import { type Listing, listPaths } from './listing.ts';
import { tryLstat } from './lstat.ts';

export interface Writes {
  /** The untracked files that count as made by the command, and not as its source. */
  outputs: Set<string>;
  /** The new files that git has come to track. */
  staged: string[];
  /** The other files that were written or removed, each with the time of its last change. */
  touched: Map<string, number>;
}

/**
 * Call this before the command starts. Gives a function that finds later writes. A file that was there already and looks
 * like source is an output only if it is among `earlierOutputs`: a run may also rewrite a new test of the user's.
 */
export function watchWrites(checkout: Checkout, before: Listing): (earlierOutputs: string[]) => Writes {
  const stamps = new Map([...before.files.keys()].map((file) => [file, readStatus(checkout, file).stamp]));

  return (earlierOutputs) => {
    const madeEarlier = new Set(earlierOutputs);
    const isNew = (file: string): boolean => !before.files.has(file);
    const { tracked, untracked } = listPaths(checkout);
    const outputs = new Set(untracked.filter(isNew));
    const touched = new Map<string, number>();
    for (const [file, stampBefore] of stamps) {
      const { stamp, changedAt } = readStatus(checkout, file);
      if (stamp === stampBefore) continue;
      if (before.untracked.has(file) && (madeEarlier.has(file) || !isSource(file))) outputs.add(file);
      else touched.set(file, changedAt);
    }
    // A file that the user deleted stays in git's index until the deletion is staged.
    const staged = tracked.filter((file) => isNew(file) && tryLstat(path.join(checkout.root, file)));
    return { outputs, staged, touched };
  };
}

/** Any write changes the stamp. The time is the inode's, which neither `cp -p` nor `mv` can set back. */
function readStatus({ root }: Checkout, file: string): { stamp: string; changedAt: number } {
  const stat = tryLstat(path.join(root, file));
  if (!stat) return { stamp: '', changedAt: Infinity };
  return { stamp: `${stat.ctimeMs} ${stat.mtimeMs} ${stat.size} ${stat.ino}`, changedAt: stat.ctimeMs };
}
