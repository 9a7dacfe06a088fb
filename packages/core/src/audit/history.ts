// Which commits an audit is about.
import { classifyBasisFile, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, runGit, splitNulTerminated, tryGit } from '@test-receipt/record';

const DEFAULT_COUNT = 30;
/** `a..b`, `a...b`, `a^!` and `a^-` say where they end. Anything else names one commit. */
const HAS_TWO_ENDS = /\.\.|\^[!-]\d*$/;

export interface Revision {
  commit: string;
  tree: string;
}

export interface Commit extends Revision {
  subject: string;
  /** The first parent. `cut-off` at the edge of a shallow clone. */
  parent: Revision | 'none' | 'cut-off';
}

export interface Selection {
  /** As `git log` takes it. By default the latest commits of HEAD. */
  range?: string | undefined;
  /** The latest so many of the range. With a single commit, those that end there. */
  maxCount?: number | undefined;
  /** Only commits that change or delete lines of test files. */
  editedTests?: boolean | undefined;
}

/** The selected first-parent commits, oldest first. */
export function listCommits(checkout: Checkout, { range, maxCount, editedTests }: Selection): Commit[] {
  const count = maxCount ?? (range === undefined ? DEFAULT_COUNT : Infinity);
  const ids = listIds(checkout, range ?? 'HEAD');
  const commits: Commit[] = [];
  for (const id of namesOneCommit({ range, maxCount }) ? ids.slice(0, 1) : ids) {
    if (commits.length === count) break;
    const commit = readCommit(checkout, id);
    if (!editedTests || editsTests(checkout, commit)) commits.push(commit);
  }
  return commits.reverse();
}

export function namesOneCommit({ range, maxCount }: Selection): boolean {
  return range !== undefined && maxCount === undefined && !HAS_TWO_ENDS.test(range);
}

/** The latest comes first. */
function listIds({ root, git }: Checkout, range: string): string[] {
  if (!git || (!git.commit && range === 'HEAD')) {
    const cause = git ? 'This repository has no commit yet' : `${root} is in no git checkout`;
    throw new TestReceiptError('cannot-tell', `${cause}, so there is no history to audit.`, 'Run it in a clone.');
  }
  const listed = tryGit(['rev-list', '--first-parent', '--end-of-options', range, '--'], { cwd: root });
  if (listed.ok) return listed.stdout.split('\n').filter(Boolean);

  const isShallow = tryGit(['rev-parse', '--is-shallow-repository'], { cwd: root }).stdout.trim() === 'true';
  throw new TestReceiptError(
    'usage',
    `"${range}" is no commit or range of this ${isShallow ? 'shallow clone' : 'repository'}.`,
    isShallow
      ? 'Run "git fetch --unshallow --tags". In CI, set fetch-depth: 0 (GitHub) or GIT_DEPTH: 0 (GitLab).'
      : 'Give one that "git log" takes, such as v1.0..main, or the latest commits as --max-count 50. The test command goes after --.',
  );
}

function readCommit({ root }: Checkout, commit: string): Commit {
  const ask = (...args: string[]): string => runGit(args, { cwd: root });
  const described = ask('rev-list', '--max-count=1', '--encoding=UTF-8', '--format=%T%n%P%n%s', commit, '--');
  const [, tree = '', parents = '', subject = ''] = described.split('\n');
  const [first] = parents.split(' ');
  if (first)
    return { commit, tree, subject, parent: { commit: first, tree: ask('rev-parse', `${first}^{tree}`).trim() } };
  // Git hides the parents that a shallow clone lacks, but the commit's own text still names them.
  const isCutOff = /^tree \w+\nparent /.test(ask('cat-file', 'commit', commit));
  return { commit, tree, subject, parent: isCutOff ? 'cut-off' : 'none' };
}

function editsTests({ root }: Checkout, { commit, parent }: Commit): boolean {
  if (typeof parent === 'string') return false;
  const flags = ['-r', '-z', '--numstat', '--find-renames'];
  return losesTestLines(splitNulTerminated(runGit(['diff-tree', ...flags, parent.commit, commit], { cwd: root })));
}

/**
 * Whether a test file, helper, mock, fixture or snapshot loses a line. Each entry of `git diff -z --numstat` reads
 * "added\tdeleted\tpath". For a rename the path is empty, and the old and the new one follow as entries.
 */
export function losesTestLines(numstat: string[]): boolean {
  const entries = [...numstat];
  for (let entry = entries.shift(); entry !== undefined; entry = entries.shift()) {
    const [, deleted, name] = /^\S+\t(\S+)\t(.*)$/s.exec(entry) ?? [];
    const [before = '', after = before] = name ? [name] : entries.splice(0, 2);
    // Git counts no lines of a binary file, and gives a dash.
    const losesLines = deleted !== '0' && deleted !== '-';
    if (isOfTests(before) && (losesLines || !isOfTests(after))) return true;
  }
  return false;
}

function isOfTests(file: string): boolean {
  const kind = classifyBasisFile(file);
  return kind !== undefined && kind !== 'config' && kind !== 'policy';
}
