import { existsSync } from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { findDotGit } from './dot-git.ts';
import { type GitResult, tryGit } from './commands.ts';
import { resolveRealPath } from '../system/paths.ts';

export interface Checkout {
  /** The top of the git checkout or, outside git, the directory that the command ran in. */
  root: string;
  git?: { index: string; objects: string; commit?: string };
  /** In a scratch checkout: the links that were replaced, and that count as git's index has them. */
  standIns?: Set<string>;
}

/**
 * For recording and reading receipts, which can be done without git. A checkout that git cannot read is taken for a plain
 * folder, and `warn` is given git's message and the cure, line by line.
 */
export function findCheckoutOrFolder(cwd: string = process.cwd(), warn?: (line: string) => void): Checkout {
  try {
    return findCheckout(cwd);
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    const effect = 'Until then it counts as a plain folder: receipts name no commit, and ignore rules do not apply.';
    for (const line of `${error.message}\n${error.nextStep} ${effect}`.split('\n')) warn?.(line);
    return { root: resolveRealPath(cwd) };
  }
}

/** Throws for a checkout that git cannot read. */
export function findCheckout(cwd: string = process.cwd()): Checkout {
  const here = resolveRealPath(cwd);
  const paths = ['--show-toplevel', '--git-path', 'index', '--git-path', 'objects'];
  // Before the first commit this exits 1, and still prints the paths. Only git's words tell its failures apart.
  const answer = tryGit(['rev-parse', ...paths, '--verify', '--quiet', 'HEAD^{commit}'], { cwd, env: { LC_ALL: 'C' } });
  const [root, index, objects, commit] = answer.stdout.split('\n');
  if (!root || !index || !objects) {
    const dotGit = findDotGit(here);
    if (dotGit && !isRightlyDisowned(dotGit, answer)) throw describeUnreadable(path.dirname(dotGit), answer);
    return { root: here };
  }
  if (!commit) {
    // A damaged ref or a lost commit looks like a branch with no commit yet, until git is asked to walk the refs.
    const walk = tryGit(['rev-list', '--max-count=1', '--all'], { cwd });
    if (!walk.ok) throw describeUnreadable(root, walk);
  }
  const git = { index: path.resolve(here, index), objects: path.resolve(here, objects), commit: commit || undefined };
  return { root: resolveRealPath(root), git };
}

/**
 * Git finds "not a git repository" in an empty `.git`, in a copy of a worktree without its repository, and above
 * GIT_CEILING_DIRECTORIES. It says the same of a repository whose HEAD is damaged, which is a fault.
 */
function isRightlyDisowned(dotGit: string, { stderr }: GitResult): boolean {
  if (!stderr.includes('not a git repository')) return false;
  const holdsObjects = existsSync(path.join(dotGit, 'objects'));
  return !holdsObjects || tryGit(['rev-parse', '--resolve-git-dir', dotGit], { cwd: path.dirname(dotGit) }).ok;
}

function describeUnreadable(root: string, { isStarted, stderr }: GitResult): TestReceiptError {
  if (!isStarted) {
    const message = `${root} is a git checkout, but git could not be started: ${stderr}.`;
    return new TestReceiptError('cannot-tell', message, 'Install git, and put it on the PATH.');
  }
  const nextStep = stderr.includes('safe.directory')
    ? 'If you trust that folder, run the command that git names. In a CI container, make it a step before this one.'
    : 'Mend its .git folder, or the setting that git names, until "git status" and "git log" work there.';
  return new TestReceiptError('cannot-tell', `git cannot read the checkout ${root}:\n${stderr.trim()}`, nextStep);
}

/** Whether a repo-relative path names something of the project's own. */
export function isInProject(repoPath: string): boolean {
  return (
    !/^\.\.(\/|$)|(^|\/)(node_modules|site-packages)\/|(^|\/)\.pnp\.(cjs|loader\.mjs)$/.test(repoPath) &&
    !path.win32.isAbsolute(repoPath)
  );
}
