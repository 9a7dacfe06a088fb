import fs from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { isFolder, runGit, splitNulTerminated, tryGit } from '@test-receipt/record';
import { copyLink } from './links.ts';
import { copyFile } from './mirror.ts';
import type { SandboxPaths } from './paths.ts';

const GITLINK = '160000';
const NEVER_COPIED = ['node_modules', '__pycache__'];
/** The settings that decide which bytes a checkout gets. Remotes and hooks stay behind. */
const CHECKOUT_SETTINGS =
  '^(core\\.(autocrlf|eol|symlinks|longpaths|excludesfile|sparsecheckout(cone)?)|filter\\.lfs\\..*)$';

/** Makes `paths.root` a repository that holds `commit`, or else the user's working tree. Gives its files. */
export function checkOut(paths: SandboxPaths, commit?: string): string[] {
  borrowRepository(paths, commit);
  const own = { cwd: paths.root };
  if (commit) readCommit(paths, commit);
  const staged = runGit(['ls-files', '-z', '--stage'], { cwd: commit ? paths.root : paths.sourceRoot });
  // Each entry reads "100644 <id> 0\t<path>".
  const entries = splitNulTerminated(staged).map((entry) => ({
    isSubmodule: entry.startsWith(GITLINK),
    id: entry.split(' ')[1]!,
    file: entry.slice(entry.indexOf('\t') + 1),
  }));

  let files = entries.filter(({ isSubmodule }) => !isSubmodule).map(({ file }) => file);
  if (!commit) {
    files = [...new Set([...files, ...listUntracked(paths.sourceRoot)])].filter((file) =>
      copyFromWorkingTree(paths, file),
    );
    runGit(['update-index', '-z', '--index-info'], { ...own, input: staged });
    tryGit(['update-index', '-q', '--refresh'], own);
  }
  for (const { id, file } of entries.filter(({ isSubmodule }) => isSubmodule)) {
    const inner = { ...paths, sourceRoot: path.join(paths.sourceRoot, file), root: path.join(paths.root, file) };
    fs.mkdirSync(inner.root, { recursive: true });
    if (!fs.existsSync(path.join(inner.sourceRoot, '.git'))) continue;
    files = files.concat(checkOut(inner, commit && id).map((each) => `${file}/${each}`));
  }
  return files;
}

/** It reads the user's objects and shares nothing else, so no command in it can reach their refs, stash or config. */
function borrowRepository({ sourceRoot, root }: SandboxPaths, commit: string | undefined): void {
  const theirs = { cwd: sourceRoot };
  const folders = ['--path-format=absolute', '--git-common-dir', '--git-dir'];
  const asked = tryGit(['rev-parse', ...folders, '--show-object-format', '--verify', 'HEAD'], theirs);
  const [common = '', ofWorktree = '', format, head] = asked.stdout.split('\n');
  fs.mkdirSync(root, { recursive: true });
  runGit(['init', '--quiet', '--template=', `--object-format=${format}`], { cwd: root });

  const own = (file: string): string => path.join(root, '.git', file);
  fs.mkdirSync(own('info'), { recursive: true });
  fs.writeFileSync(own('objects/info/alternates'), `${path.join(common, 'objects')}\n`);
  for (const file of ['shallow', 'info/exclude', 'info/attributes', 'info/sparse-checkout']) {
    const source = path.join(file.includes('sparse') ? ofWorktree : common, file);
    if (fs.existsSync(source)) fs.copyFileSync(source, own(file));
  }
  // Builds and tests ask `git describe` for the version.
  fs.writeFileSync(
    own('packed-refs'),
    runGit(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags'], theirs),
  );
  if (commit || head) fs.writeFileSync(own('HEAD'), `${commit ?? head}\n`);

  const settings = splitNulTerminated(tryGit(['config', '-z', '--get-regexp', CHECKOUT_SETTINGS], theirs).stdout);
  if (fs.existsSync(path.join(common, 'lfs'))) settings.push(`lfs.storage\n${path.join(common, 'lfs')}`);
  for (const [name = '', value = 'true'] of settings.map((entry) => entry.split('\n'))) {
    runGit(['config', name, value], { cwd: root });
  }
}

/** `git checkout` would exit 0 with files missing in a partial clone. */
function readCommit({ root, sourceRoot }: SandboxPaths, commit: string): void {
  const { ok, stderr } = tryGit(['read-tree', '-u', '--reset', commit], { cwd: root });
  if (ok) return;
  const short = commit.slice(0, 7);
  throw new TestReceiptError(
    'cannot-tell',
    `Commit ${short} of ${path.basename(sourceRoot)} cannot be checked out: ${stderr.trim().split('\n')[0]}`,
    `In a partial clone, "git diff ${short}" fetches its files; in a submodule, "git fetch" does. Or clone in full.`,
  );
}

/** A path that ends in a slash is a nested repository. */
function listUntracked(cwd: string): string[] {
  const excluded = NEVER_COPIED.map((name) => `--exclude=${name}`);
  const listed = splitNulTerminated(runGit(['ls-files', '-z', '--others', '--exclude-standard', ...excluded], { cwd }));
  return listed.filter((file) => !file.endsWith('/'));
}

/** False if the file was deleted. */
function copyFromWorkingTree(paths: SandboxPaths, file: string): boolean {
  const [from, to] = [path.join(paths.sourceRoot, file), path.join(paths.root, file)];
  const stat = isFolder(path.dirname(from)) ? fs.lstatSync(from, { throwIfNoEntry: false }) : undefined;
  if (!stat?.isFile() && !stat?.isSymbolicLink()) return false;
  fs.mkdirSync(path.dirname(to), { recursive: true });
  if (stat.isFile()) copyFile(from, to);
  else copyLink(from, to);
  return true;
}

/** Keeps what we put into the checkout out of its tree, whatever the commit's own ignore rules say. */
export function exclude({ root }: SandboxPaths, files: string[]): void {
  const patterns = files.map((file) => `/${file.replace(/[\\*?[]/g, '\\$&')}`);
  fs.appendFileSync(path.join(root, '.git/info/exclude'), `\n${patterns.join('\n')}\n`);
}
