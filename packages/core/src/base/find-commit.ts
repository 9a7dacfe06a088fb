import { TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, runGit, tryGit } from '@test-receipt/record';

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];
const FETCH_IT_ALL =
  'Run "git fetch --unshallow", and fetch the branch too. In CI, set fetch-depth: 0 (GitHub) or GIT_DEPTH: 0 (GitLab).';

export interface Base {
  commit: string;
  tree: string;
  /** The branch, or what was given as `--base`. */
  ref: string;
}

/** The merge base of HEAD with `given`, or else with the default branch. */
export function findBase({ root, git: repository }: Checkout, given?: string, isExact = false): Base {
  if (!repository?.commit) {
    const cause = repository ? 'This repository has no commit yet' : `${root} is in no git checkout`;
    const nextStep = 'Commit first, or judge one run alone: "test-receipt run -- COMMAND", then "test-receipt verify".';
    throw new TestReceiptError('cannot-tell', `${cause}, so there is no base to compare with.`, nextStep);
  }
  const ask = (...args: string[]): string => tryGit(args, { cwd: root }).stdout.trim();
  const resolveCommit = (ref: string): string =>
    ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  const isShallow = (): boolean => ask('rev-parse', '--is-shallow-repository') === 'true';

  const wanted = given ?? readPullRequestTarget();
  let tip = '';
  const ref = listCandidateRefs(root, wanted, given !== undefined).find((each) => (tip = resolveCommit(each)));
  if (ref === undefined) {
    const cause =
      wanted === undefined ? 'The default branch was not found' : `There is no branch or commit "${wanted}"`;
    if (isShallow()) throw new TestReceiptError('cannot-tell', `${cause} in this shallow clone.`, FETCH_IT_ALL);
    throw new TestReceiptError('cannot-tell', `${cause}.`, 'Fetch it, or name the branch to compare with: --base REF.');
  }

  // During a merge the working tree holds the other branch's commits too.
  const commit = isExact
    ? tip
    : ask('merge-base', tip, repository.commit, ...[resolveCommit('MERGE_HEAD')].filter(Boolean));
  if (commit) return { commit, ref, tree: runGit(['rev-parse', `${commit}^{tree}`], { cwd: root }).trim() };
  if (isShallow()) {
    throw new TestReceiptError(
      'cannot-tell',
      `This clone is too shallow to show where HEAD left ${ref}.`,
      FETCH_IT_ALL,
    );
  }
  throw new TestReceiptError('cannot-tell', `HEAD and ${ref} share no commit.`, 'Name another base: --base REF.');
}

/** In order of preference. CI checks out no local branch, so there `main` is `origin/main`. */
function listCandidateRefs(root: string, wanted: string | undefined, isGiven: boolean): string[] {
  if (wanted === undefined) return [findDefaultBranch(root)].filter((ref) => ref !== undefined);
  return isGiven ? [wanted, `origin/${wanted}`] : [`origin/${wanted}`, wanted];
}

/** A pull request is compared with the branch that it would be merged into. */
function readPullRequestTarget(): string | undefined {
  const { GITHUB_BASE_REF, CI_MERGE_REQUEST_TARGET_BRANCH_NAME } = process.env;
  return GITHUB_BASE_REF || CI_MERGE_REQUEST_TARGET_BRANCH_NAME || undefined;
}

/** As `origin/main`, or as `main` where no remote has it. */
export function findDefaultBranch(cwd: string): string | undefined {
  const format = '--format=%(refname) %(symref) %(upstream)';
  const lines = runGit(['for-each-ref', format, 'refs/heads', 'refs/remotes'], { cwd }).split('\n').filter(Boolean);
  const refs = new Map(lines.map((line) => line.split(' ')).map(([ref = '', ...rest]) => [ref, rest]));
  const others = [...refs.keys()].flatMap((ref) => /^refs\/remotes\/([^/]+)\//.exec(ref)?.[1] ?? []);
  const remotes = [...new Set(['origin', ...others])];

  const named = remotes.flatMap(
    (remote) => refs.get(`refs/remotes/${remote}/HEAD`)?.[0]?.split('/').slice(3).join('/') || [],
  );
  // In a fork, the local branch may follow a remote that is ahead of origin.
  const candidates = [...named, ...USUAL_NAMES].flatMap((name) => [
    refs.get(`refs/heads/${name}`)?.[1] ?? '',
    ...remotes.map((remote) => `refs/remotes/${remote}/${name}`),
    `refs/heads/${name}`,
  ]);
  const [only] = refs.size === 1 && others.length === 0 ? refs.keys() : [];
  return (candidates.find((ref) => refs.has(ref)) ?? only)?.replace(/^refs\/(heads|remotes)\//, '');
}
