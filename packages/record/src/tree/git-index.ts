import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type GitOptions, runGit, splitNulTerminated } from '../git/commands.ts';
import { recallLargeFiles, type Staged } from './large-files.ts';
import type { Listing } from './listing.ts';
import { tryLstat } from './lstat.ts';
import { discardFolder } from '../system/files.ts';

const LIST = ['ls-files', '-z', '-v', '--stage'];

interface Repository {
  index: string;
  objects: string;
}

export interface ListingOptions {
  /** The flags with which git lists untracked files. */
  others: string[];
  /** The links that a scratch checkout replaced. They count as git's index has them. */
  standIns?: Set<string> | undefined;
  /** Untracked files to leave out. */
  leftOut?: Set<string>;
  /** Writes the tree and its files into the user's repository, as objects that nothing refers to. */
  storesObjects?: boolean;
}

/** What `git add --all` would make of the working tree. */
export function listWorkingTree(root: string, { index, objects }: Repository, listing: ListingOptions): Listing {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-index-'));
  const objectsAside = { GIT_OBJECT_DIRECTORY: scratch, GIT_ALTERNATE_OBJECT_DIRECTORIES: objects };
  try {
    const env = { GIT_INDEX_FILE: copyIndex(index, scratch), ...(listing.storesObjects ? {} : objectsAside) };
    return listThroughIndex({ cwd: root, env }, index, listing);
  } finally {
    discardFolder(scratch);
  }
}

/** Git works on this copy, so that the user's index stays as it is. */
function copyIndex(index: string, scratch: string): string {
  const copy = path.join(scratch, 'index');
  if (fs.existsSync(index)) {
    const written = Math.floor(fs.statSync(index).mtimeMs / 1000);
    fs.copyFileSync(index, copy);
    // Git rereads the files that are as new as the index. With a later time it would miss a same-size edit.
    fs.utimesSync(copy, written, written);
  }
  return copy;
}

function listThroughIndex(options: GitOptions, index: string, listing: ListingOptions): Listing {
  const { others, standIns, leftOut, storesObjects } = listing;
  const update = (flags: string[], files: string[]): void => {
    if (files.length > 0)
      runGit(['update-index', ...flags, '-z', '--stdin'], { ...options, input: joinNulTerminated(files) });
  };

  const listAll = (): IndexEntry[] => parseIndexEntries(runGit([...LIST, '--modified', ...others], options));
  let entries = listAll();
  // assume-unchanged (a lower-case tag) would hide an edit or a removal. So would skip-worktree (S), but a sparse
  // checkout sets that on the files that it leaves out.
  const assumed = entries.filter(({ tag, file }) => /[a-z]/.test(tag) && !standIns?.has(file));
  const skipped = entries.filter(({ tag, file }) => /s/i.test(tag) && tryLstat(path.join(options.cwd, file)));
  update(['--no-assume-unchanged'], listUniquePaths(assumed));
  update(['--no-skip-worktree'], listUniquePaths(skipped));
  if (assumed.length + skipped.length > 0) entries = listAll();

  // A path that ends in a slash is a nested repository.
  const untracked = listUniquePaths(
    entries.filter(({ tag, file }) => tag === '?' && !file.endsWith('/') && !leftOut?.has(file)),
  );
  const changed = listUniquePaths(entries.filter(({ tag }) => tag === 'C' || tag === 'M'));
  // Git refuses a path whose folder has become a link.
  const gone = new Set(changed.filter((file) => isBeyondLink(options.cwd, file)));
  update(['--force-remove'], [...gone]);
  // An object can be stored only from the file itself.
  const large = recallLargeFiles(options.cwd, index, storesObjects ? [] : untracked);
  const known = new Set(large.known.map(({ file }) => file));
  const present = [...changed.filter((file) => !gone.has(file)), ...untracked.filter((file) => !known.has(file))];
  update([...(storesObjects ? [] : ['--info-only']), '--add', '--remove', '--replace'], present);
  const input = joinNulTerminated(large.known.map(({ mode, id, file }) => `${mode} ${id}\t${file}`));
  if (input) runGit(['update-index', '-z', '--index-info'], { ...options, input });
  if (changed.length + untracked.length > 0) entries = parseIndexEntries(runGit(LIST, options));
  large.remember(entries);

  return {
    files: new Map(entries.filter(({ tag }) => tag !== '?').map(({ file, id }) => [file, id])),
    untracked: new Set(untracked),
    gitTree: runGit(['write-tree', '--missing-ok'], options).trim(),
  };
}

interface IndexEntry extends Staged {
  /** As `git ls-files -v` has it: `?` is untracked, `C` changed, and `M` unmerged. A changed file is listed twice. */
  tag: string;
}

function parseIndexEntries(listed: string): IndexEntry[] {
  // Each reads "H 100644 <id> 0\t<path>", or "? <path>".
  return splitNulTerminated(listed).map((entry) => {
    if (entry.startsWith('?')) return { tag: '?', mode: '', id: '', file: entry.slice(2) };
    const tab = entry.indexOf('\t');
    return { tag: entry.charAt(0), mode: entry.slice(2, 8), id: entry.slice(9, tab - 2), file: entry.slice(tab + 1) };
  });
}

function joinNulTerminated(files: string[]): string {
  return files.map((file) => `${file}\0`).join('');
}

function listUniquePaths(entries: IndexEntry[]): string[] {
  return [...new Set(entries.map(({ file }) => file))];
}

function isBeyondLink(root: string, file: string): boolean {
  const folder = path.posix.dirname(file);
  return folder !== '.' && (tryLstat(path.join(root, folder))?.isSymbolicLink() || isBeyondLink(root, folder));
}
