import path from 'node:path';
import {
  ACCEPTED_FILE,
  compileGlobs,
  isSource,
  POLICY_FILE,
  type PolicyPaths,
  readPolicyPaths,
  type Receipt,
  sha256,
  type Tree,
} from '@test-receipt/receipt';
import type { Checkout } from '../git/checkout.ts';
import { runGit } from '../git/commands.ts';
import { listFiles, type Listing } from './listing.ts';
import { tryLstat } from './lstat.ts';

export const shortenDigest = (id: string): string => id.slice(0, 12);

/** The listing without what stands outside the tree. */
export function omitIgnored(listing: Listing, paths: PolicyPaths, isKept: (file: string) => boolean): Listing {
  if (!paths.ignore?.length && !listing.files.has(ACCEPTED_FILE)) return listing;
  const belongs = matchTreePaths(paths, isKept);
  return { ...listing, files: new Map([...listing.files].filter(([file]) => belongs(file))) };
}

/** Gives a test of whether a path belongs to the tree. A policy cannot ignore a path that is protected or `isKept`. */
export function matchTreePaths(paths: PolicyPaths, isKept: (file: string) => boolean): (file: string) => boolean {
  const [isIgnored, isProtected] = [compileGlobs(paths.ignore), compileGlobs(paths.protect)];
  return (file) =>
    file !== ACCEPTED_FILE && (file === POLICY_FILE || !isIgnored(file) || isProtected(file) || isKept(file));
}

export function describeTree({ files, untracked, gitTree }: Listing, checkout: Checkout, outputs: string[]): Tree {
  const entries = [...files];
  return {
    gitTree,
    commit: checkout.git?.commit,
    uncommitted: differsFromCommit(gitTree, checkout) || undefined,
    tracked: digestEntries(entries.filter(([file]) => !untracked.has(file))),
    untracked: Object.fromEntries(
      entries.filter(([file]) => untracked.has(file)).map(([file, id]) => [file, shortenDigest(id)]),
    ),
    outputs,
  };
}

function differsFromCommit(gitTree: string | undefined, { root, git }: Checkout): boolean {
  if (!gitTree || !git?.commit) return false;
  return gitTree !== runGit(['rev-parse', `${git.commit}^{tree}`], { cwd: root }).trim();
}

function digestEntries(entries: [path: string, id: string][]): string {
  return sha256(entries.map(([file, id]) => `${id} ${file}\0`).join(''));
}

/** The files without a run's own edits of reports and snapshots, which the verdict judges from `changes`. */
function undoStoredResults(files: Listing['files'], { changes = [] }: Tree): Listing['files'] {
  const undone = new Map(files);
  for (const { path: file, kind, before, after } of changes) {
    if (before && files.get(file) === after && (kind === 'report' || kind === 'snapshot')) undone.set(file, before);
  }
  return undone;
}

/** The receipts that were not recorded on the working tree as it is now. */
export function selectStale(receipts: Receipt[], checkout: Checkout): Receipt[] {
  return selectOfOtherTree(receipts, listFiles(checkout), checkout);
}

/** The receipts that were not recorded on the listed files, leaving aside what runs write. */
export function selectOfOtherTree(receipts: Receipt[], listing: Listing, checkout: Checkout): Receipt[] {
  const paths = readPolicyPaths(checkout.root);
  const outputs = new Set(receipts.flatMap(({ tree }) => tree.outputs));
  // `show > tests.html` leaves a report, and in `verify > verdict.json` the shell creates the file before we can look.
  const isRedirect = (file: string): boolean =>
    listing.untracked.has(file) &&
    !isSource(file) &&
    (/\.(html|xml|md|log)$/.test(file) || tryLstat(path.join(checkout.root, file))?.size === 0);

  return receipts.filter(({ tree, runs }) => {
    if (tree.gitTree !== undefined && tree.gitTree === listing.gitTree) return false;
    const collected = new Set(runs.flatMap((run) => run.files));
    const files = undoStoredResults(omitIgnored(listing, paths, (file) => collected.has(file)).files, tree);
    // What was untracked then may have been committed since, so the receipt's own split is used.
    const others = [...files].filter(
      ([file]) => !outputs.has(file) && !Object.hasOwn(tree.untracked, file) && !isRedirect(file),
    );
    const isEdited = ([file, digest]: [string, string]): boolean =>
      !outputs.has(file) && shortenDigest(files.get(file) ?? '') !== digest;
    return digestEntries(others) !== tree.tracked || Object.entries(tree.untracked).some(isEdited);
  });
}
