// Finds the files on which one side's receipts were recorded. A receipt names its tree, and does not carry it.
import { isOneTree, type Receipt, type Tree } from '@test-receipt/receipt';
import {
  type Checkout,
  type GitOptions,
  listFiles,
  type Listing,
  selectOfOtherTree,
  splitNulTerminated,
  tryGit,
} from '@test-receipt/record';
import type { RestoredFile } from '@test-receipt/verify';

/** Git's ids of the files' content, by path. That of a file which was untracked may be abbreviated. */
export type FileIds = Map<string, string>;

/** Undefined unless git or the working tree has the very tree of the receipts. What their runs wrote is left out. */
export function findRecordedFiles(
  receipts: Receipt[],
  checkout: Checkout,
  git: GitOptions,
  restored: RestoredFile[] = [],
): FileIds | undefined {
  const trees = receipts.map(({ tree }) => tree);
  const [tree] = trees;
  if (!tree?.gitTree || !isOneTree(trees)) return undefined;
  const confirm = (listing: Listing | undefined): FileIds | undefined =>
    listing && selectOfOtherTree(receipts, listing, checkout).length === 0 ? listing.files : undefined;

  const files =
    listTree(tree.gitTree, git) ??
    confirm(listCommitWithUntracked(tree, git)) ??
    confirm(listWorkingTreeAsRun(tree, checkout, restored));
  for (const output of trees.flatMap(({ outputs }) => outputs)) files?.delete(output);
  return files;
}

function listTree(id: string | undefined, git: GitOptions): FileIds | undefined {
  // The id comes from a receipt, and must not be taken for an option or a ref.
  if (!id || !/^[0-9a-f]{40,64}$/.test(id)) return undefined;
  const { ok, stdout } = tryGit(['ls-tree', '-r', '-z', '--full-tree', id], git);
  if (!ok) return undefined;
  // Each entry reads "100644 blob <id>\t<path>".
  return new Map(
    splitNulTerminated(stdout).map((entry) => {
      const tab = entry.indexOf('\t');
      return [entry.slice(tab + 1), entry.slice(entry.lastIndexOf(' ', tab) + 1, tab)];
    }),
  );
}

/** A CI job's tree is mostly its commit, and a few files that earlier steps left there. */
function listCommitWithUntracked({ commit, untracked }: Tree, git: GitOptions): Listing | undefined {
  const committed = listTree(commit, git);
  if (!committed) return undefined;
  const added = Object.entries(untracked).filter(([, id]) => /^[0-9a-f]+$/.test(id));
  return { files: new Map([...committed, ...added]), untracked: new Set() };
}

/** The working tree without the run's own edits, and with the protected files that its sandbox took from base. */
function listWorkingTreeAsRun({ changes = [] }: Tree, checkout: Checkout, restored: RestoredFile[]): Listing {
  const { files, untracked } = listFiles(checkout);
  for (const { path, before, after } of changes) {
    if (before && /^[0-9a-f]+$/.test(before) && files.get(path) === after) files.set(path, before);
  }
  for (const { path, baseId } of restored) {
    if (baseId) files.set(path, baseId);
    else files.delete(path);
  }
  // A tree's digest depends on the order of its files.
  return { files: restored.length > 0 ? new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1))) : files, untracked };
}
