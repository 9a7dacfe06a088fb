import type fs from 'node:fs';
import path from 'node:path';
import { ACCEPTED_FILE, POLICY_FILE, type Receipt, sha256, type Tree } from '@test-receipt/receipt';
import type { Checkout } from './checkout.ts';
import { basisKindOf, isCode } from './file-kinds.ts';
import { listFiles, type Listing, listUntracked } from './listing.ts';
import { isSince, lstatOf } from './lstat.ts';
import { matcherOf, type PolicyPaths, policyPathsOf } from './path-policy.ts';

export const shortDigest = (id: string): string => id.slice(0, 12);

const isSource = (file: string): boolean => isCode(file) || basisKindOf(file) !== undefined;

/** The listing without what stands outside the tree. A policy can ignore neither what it protects nor what `isKept`. */
export function withoutIgnored(listing: Listing, paths: PolicyPaths, isKept: (file: string) => boolean): Listing {
  if (!paths.ignore?.length && !listing.files.has(ACCEPTED_FILE)) return listing;
  const [isIgnored, isProtected] = [matcherOf(paths.ignore), matcherOf(paths.protect)];
  const belongs = (file: string): boolean =>
    file !== ACCEPTED_FILE && (file === POLICY_FILE || !isIgnored(file) || isProtected(file) || isKept(file));
  return { ...listing, files: new Map([...listing.files].filter(([file]) => belongs(file))) };
}

export function treeOf({ files, untracked, gitTree }: Listing, checkout: Checkout, outputs: string[]): Tree {
  const entries = [...files];
  return {
    gitTree,
    commit: checkout.git?.commit,
    tracked: digestOf(entries.filter(([file]) => !untracked.has(file))),
    untracked: Object.fromEntries(
      entries.filter(([file]) => untracked.has(file)).map(([file, id]) => [file, shortDigest(id)]),
    ),
    outputs,
  };
}

function digestOf(entries: [path: string, id: string][]): string {
  return sha256(entries.map(([file, id]) => `${id} ${file}\0`).join(''));
}

/**
 * The untracked files that appeared since `before`, or were written again or removed. A file that was there already
 * and looks like source is an output only if an earlier run made it: a run may also rewrite a new test of the user's.
 */
export function outputsSince(before: Listing, startedAt: number, checkout: Checkout, earlier: string[]): string[] {
  const made = new Set(earlier);
  const wasTouched = (file: string): boolean => isSince(statOf(checkout, file)?.mtimeMs, startedAt);
  return [
    ...listUntracked(checkout).filter((file) => !before.files.has(file)),
    ...[...before.untracked].filter((file) => (made.has(file) || !isSource(file)) && wasTouched(file)),
  ];
}

function statOf({ root }: Checkout, file: string): fs.Stats | undefined {
  return lstatOf(path.join(root, file));
}

/** Those of the receipts that are not of the working tree as it is now. */
export function staleAmong(receipts: Receipt[], checkout: Checkout): Receipt[] {
  const listing = listFiles(checkout);
  const paths = policyPathsOf(checkout.root);
  const outputs = new Set(receipts.flatMap(({ tree }) => tree.outputs));
  // `show > tests.html` leaves a report, and in `verify > verdict.json` the shell creates the file before we can look.
  const isRedirect = (file: string): boolean =>
    listing.untracked.has(file) &&
    !isSource(file) &&
    (/\.(html|xml|md|log)$/.test(file) || statOf(checkout, file)?.size === 0);

  return receipts.filter(({ tree, runs }) => {
    if (tree.gitTree !== undefined && tree.gitTree === listing.gitTree) return false;
    const collected = new Set(runs.flatMap((run) => run.files));
    const { files } = withoutIgnored(listing, paths, (file) => collected.has(file));
    // What was untracked then may have been committed since, so the receipt's own split is used.
    const others = [...files].filter(
      ([file]) => !outputs.has(file) && !Object.hasOwn(tree.untracked, file) && !isRedirect(file),
    );
    const isEdited = ([file, digest]: [string, string]): boolean =>
      !outputs.has(file) && shortDigest(files.get(file) ?? '') !== digest;
    return digestOf(others) !== tree.tracked || Object.entries(tree.untracked).some(isEdited);
  });
}
