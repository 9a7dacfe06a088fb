import fs from 'node:fs';
import path from 'node:path';
import type { Checkout } from '../git/checkout.ts';
import { readEarlierReceipt } from '../receipts-folder/folder.ts';
import { runGit } from '../git/commands.ts';
import { listFiles } from './listing.ts';
import { RECEIPT_SUFFIX, resolveSettings } from '../options.ts';

/** The user may have set no identity, and git makes no commit without one. */
const IDENTITY = {
  GIT_AUTHOR_NAME: 'test-receipt',
  GIT_AUTHOR_EMAIL: 'test-receipt@localhost',
  GIT_COMMITTER_NAME: 'test-receipt',
  GIT_COMMITTER_EMAIL: 'test-receipt@localhost',
};

/**
 * Gives a commit of the working tree, untracked files included, on top of `parent`. No ref, index or stash is written,
 * so git may prune it. What earlier runs wrote is left out: as a tracked file, an output would count as basis.
 */
export function commitWorkingTree(checkout: Checkout, parent: string): string {
  const options = { cwd: checkout.root, env: IDENTITY };
  const { gitTree = '' } = listFiles(checkout, { storesObjects: true, leftOut: listEarlierOutputs(checkout) });
  if (gitTree === runGit(['rev-parse', `${parent}^{tree}`], options).trim()) return parent;
  return runGit(['commit-tree', '--no-gpg-sign', '-p', parent, '-m', 'The working tree', gitTree], options).trim();
}

function listEarlierOutputs({ root }: Checkout): Set<string> {
  const { dir } = resolveSettings(root);
  const names = fs.existsSync(dir) ? fs.readdirSync(dir).filter((name) => name.endsWith(RECEIPT_SUFFIX)) : [];
  return new Set(names.flatMap((name) => readEarlierReceipt(path.join(dir, name))()?.tree.outputs ?? []));
}
