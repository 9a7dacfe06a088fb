import { realpathSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { tryGit } from './git.ts';

export interface Checkout {
  /** The top of the git checkout or, outside git, the directory that the command ran in. */
  root: string;
  git?: { index: string; objects: string; commit?: string };
  /** In a scratch checkout: the links that were replaced, and that count as git's index has them. */
  standIns?: Set<string>;
}

export function findCheckout(cwd: string = process.cwd()): Checkout {
  const paths = ['--show-toplevel', '--git-path', 'index', '--git-path', 'objects'];
  // Before the first commit this exits 1, and still prints the paths.
  const { stdout } = tryGit(['rev-parse', ...paths, '--verify', '--quiet', 'HEAD'], { cwd });
  const [root, index, objects, commit] = stdout.split('\n');
  const here = realpathSync(cwd);
  if (!root || !index || !objects) return { root: here };
  const git = { index: path.resolve(here, index), objects: path.resolve(here, objects), commit: commit || undefined };
  return { root: path.resolve(root), git };
}

/** A path or file URL as receipts store it. A relative one is taken from `from`. */
export function storedPath(root: string, file: string, from: string = root): string {
  const absolute = path.resolve(from, file.startsWith('file://') ? fileURLToPath(file) : file);
  let relative = path.relative(root, absolute);
  if (relative.startsWith('..')) relative = path.relative(root, throughLinks(absolute));
  return relative.split(path.sep).join('/') || '.';
}

/** Whether a stored path names something of the project's own. */
export function isInProject(stored: string): boolean {
  return !/^\.\.(\/|$)|(^|\/)(node_modules|site-packages)\//.test(stored) && !path.isAbsolute(stored);
}

function throughLinks(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}
