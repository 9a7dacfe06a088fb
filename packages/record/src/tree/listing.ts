import fs from 'node:fs';
import path from 'node:path';
import { classifyBasisFile, isCode, sha256 } from '@test-receipt/receipt';
import type { Checkout } from '../git/checkout.ts';
import { runGit, splitNulTerminated } from '../git/commands.ts';
import { type ListingOptions, listWorkingTree } from './git-index.ts';
import { DEFAULT_DIR, RECEIPT_SUFFIX } from '../options.ts';
import { sharesTestSettings } from '../basis/test-settings.ts';

/** The files of a working tree at one moment. */
export interface Listing {
  /** Content ids by path, in the order of their paths. */
  files: Map<string, string>;
  untracked: Set<string>;
  gitTree?: string;
}

const NEVER_SOURCE = ['node_modules', '__pycache__', DEFAULT_DIR];
/** What we leave in the temporary folder during a run. That may lie in the checkout. */
const OUR_SCRATCH = ['test-receipt-index-??????/', 'test-receipt-run-??????/'];
const UNTRACKED = [
  '--others',
  '--exclude-standard',
  ...[...NEVER_SOURCE, ...OUR_SCRATCH, `*${RECEIPT_SUFFIX}`].map((x) => `--exclude=${x}`),
];

export function listFiles(
  checkout: Checkout,
  options: Pick<ListingOptions, 'leftOut' | 'storesObjects'> = {},
): Listing {
  if (!checkout.git) {
    const untracked = new Set(walk(checkout.root, ''));
    const hashFile = (file: string): string => sha256(fs.readFileSync(path.join(checkout.root, file)));
    const files = new Map([...untracked].map((file) => [file, hashFile(file)]));
    return { files, untracked };
  }
  return listWorkingTree(checkout.root, checkout.git, { ...options, others: UNTRACKED, standIns: checkout.standIns });
}

/** The paths of a listing, for which no file is read. */
export function listPaths({ root, git: repository }: Checkout): { tracked: string[]; untracked: string[] } {
  if (!repository) return { tracked: [], untracked: [...walk(root, '')] };
  // Each entry is a tag, a space and the path. A path that ends in a slash is a nested repository.
  const entries = splitNulTerminated(runGit(['ls-files', '-z', '-t', '--cached', ...UNTRACKED], { cwd: root }));
  const select = (isUntracked: boolean): string[] =>
    entries
      .filter((entry) => entry.startsWith('?') === isUntracked && !entry.endsWith('/'))
      .map((entry) => entry.slice(2));
  return { tracked: select(false), untracked: select(true) };
}

/** Outside git nothing tells source from output, so only code and the basis count, and no hidden folder or venv. */
function* walk(root: string, prefix: string): Generator<string> {
  const entries = fs.readdirSync(path.join(root, prefix), { withFileTypes: true });
  if (entries.some(({ name }) => name === 'pyvenv.cfg') && prefix) return;
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = prefix + entry.name;
    if (entry.isDirectory()) {
      if (!entry.name.startsWith('.') && ![...NEVER_SOURCE, 'coverage'].includes(entry.name))
        yield* walk(root, `${file}/`);
    } else if (entry.isFile() && (isCode(file) || classifyBasisFile(file) || sharesTestSettings(file))) {
      yield file;
    }
  }
}
