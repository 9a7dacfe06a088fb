import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sha256 } from '@test-receipt/receipt';
import type { Checkout } from './checkout.ts';
import { basisKindOf, isCode } from './file-kinds.ts';
import { entriesOf, git, type GitOptions } from './git.ts';
import { DEFAULT_DIR, RECEIPT_SUFFIX } from './options.ts';
import { sharesTestSettings } from './test-settings.ts';

/** The files of a working tree at one moment. */
export interface Listing {
  /** Content ids by path, in the order of their paths. */
  files: Map<string, string>;
  untracked: Set<string>;
  gitTree?: string;
}

const NEVER_SOURCE = ['node_modules', '__pycache__', DEFAULT_DIR];
const UNTRACKED = [
  '--others',
  '--exclude-standard',
  ...[...NEVER_SOURCE, `*${RECEIPT_SUFFIX}`].map((x) => `--exclude=${x}`),
];

export function listFiles(checkout: Checkout): Listing {
  if (!checkout.git) return { files: new Map(walk(checkout.root, '')), untracked: new Set() };
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-index-'));
  try {
    return listThroughIndex({ cwd: checkout.root, env: scratchIndex(checkout.git, scratch) });
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

export function listUntracked({ root, git: repository }: Checkout): string[] {
  if (!repository) return [...walk(root, '')].map(([file]) => file);
  return entriesOf(git(['ls-files', '-z', ...UNTRACKED], { cwd: root })).filter((file) => !file.endsWith('/'));
}

/** Variables that make git work on a copy of the index, and write no object into the user's repository. */
function scratchIndex({ index, objects }: { index: string; objects: string }, scratch: string): NodeJS.ProcessEnv {
  const copy = path.join(scratch, 'index');
  if (fs.existsSync(index)) {
    const written = Math.floor(fs.statSync(index).mtimeMs / 1000);
    fs.copyFileSync(index, copy);
    // Git rereads the files that are as new as the index. With a later time it would miss a same-size edit.
    fs.utimesSync(copy, written, written);
  }
  return { GIT_INDEX_FILE: copy, GIT_OBJECT_DIRECTORY: scratch, GIT_ALTERNATE_OBJECT_DIRECTORIES: objects };
}

function listThroughIndex(options: GitOptions): Listing {
  const update = (flags: string[], files: string[]): string =>
    git(['update-index', ...flags, '-z', '--stdin'], { ...options, input: files.map((file) => `${file}\0`).join('') });

  let staged = listStaged(options);
  // assume-unchanged (a lower-case tag) and skip-worktree (S) would hide edits.
  const hidden = staged.filter(({ tag, file }) => /[a-zS]/.test(tag) && fs.existsSync(path.join(options.cwd, file)));
  for (const flag of hidden.length > 0 ? ['--no-assume-unchanged', '--no-skip-worktree'] : []) {
    update(
      [flag],
      hidden.map(({ file }) => file),
    );
  }

  // A path that ends in a slash is a nested repository.
  const changed = entriesOf(git(['ls-files', '-z', '-t', '--modified', ...UNTRACKED], options)).filter(
    (x) => !x.endsWith('/'),
  );
  if (changed.length > 0) {
    update(
      ['--info-only', '--add', '--remove', '--replace'],
      changed.map((entry) => entry.slice(2)),
    );
    staged = listStaged(options);
  }
  return {
    files: new Map(staged.map(({ file, id }) => [file, id])),
    untracked: new Set(changed.filter((entry) => entry.startsWith('?')).map((entry) => entry.slice(2))),
    gitTree: git(['write-tree', '--missing-ok'], options).trim(),
  };
}

function listStaged(options: GitOptions): { tag: string; id: string; file: string }[] {
  // Each entry reads "H 100644 <id> 0\t<path>".
  return entriesOf(git(['ls-files', '-z', '-v', '--stage'], options)).map((entry) => {
    const tab = entry.indexOf('\t');
    return { tag: entry[0]!, id: entry.slice(9, tab - 2), file: entry.slice(tab + 1) };
  });
}

/** Outside git nothing tells source from output, so only code and the basis count, and no hidden folder or venv. */
function* walk(root: string, prefix: string): Generator<[path: string, id: string]> {
  const entries = fs.readdirSync(path.join(root, prefix), { withFileTypes: true });
  if (entries.some(({ name }) => name === 'pyvenv.cfg') && prefix) return;
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = prefix + entry.name;
    if (entry.isDirectory()) {
      if (!entry.name.startsWith('.') && ![...NEVER_SOURCE, 'coverage'].includes(entry.name))
        yield* walk(root, `${file}/`);
    } else if (entry.isFile() && (isCode(file) || basisKindOf(file) || sharesTestSettings(file))) {
      yield [file, sha256(fs.readFileSync(path.join(root, file)))];
    }
  }
}
