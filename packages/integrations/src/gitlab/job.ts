// The job of ci/gitlab.yml. GitLab has put the test jobs' receipts in the checkout, and keeps them as this job's artifact.
import path from 'node:path';
import {
  type CiChange,
  judgeChange,
  type Judged,
  type NotStored,
  locateOwnReceipts,
  type ReceiptText,
} from '@test-receipt/core';
import { TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, resolveSettings, toRepoPath, tryGit } from '@test-receipt/record';
import { findMergeTarget, isLongLived, parseCommit } from '../base-commit.ts';
import { get, ServiceError } from '../http.ts';
import { readReceipts, unzipReceipts } from '../read-receipts.ts';
import { requireVariable } from '../variables.ts';
import { connectToGitlab, type Gitlab } from './api.ts';
import { findApproval } from './approval.ts';

const REPORTS = 'test-receipt-report';
const NOT_FOUND = 404;

/** A commit, and the branch whose pipeline stored its receipts. */
interface Base {
  commit: string | undefined;
  branch: string;
}

/** Also names the folder whose reports the job's file tells GitLab to keep. */
export async function judgeOnGitlab(
  checkout: Checkout,
  options: Pick<CiChange, 'replays' | 'progress'>,
): Promise<{ judged: Judged; reportFolder: string }> {
  const { env } = process;
  const reportFolder = path.join(requireVariable('CI_PROJECT_DIR'), REPORTS);
  const gitlab = connectToGitlab();
  const base = findBase(checkout);
  const judged = await judgeChange({
    ...options,
    checkout,
    head: readReceipts(locateOwnReceipts(checkout)),
    location: locateOwnReceipts(checkout),
    baseCommit: base.commit,
    findStored: () => findStored(gitlab, checkout, base.branch),
    askWhoApproved: (commit) => findApproval(gitlab, commit),
    hasSecrets: env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID === env.CI_MERGE_REQUEST_PROJECT_ID,
    mayRebuild: true,
  });
  return { judged, reportFolder };
}

function findBase(checkout: Checkout): Base {
  const { env } = process;
  if (env.CI_MERGE_REQUEST_DIFF_BASE_SHA) {
    // Only a pipeline for merged results, or a merge train, names the source branch's tip.
    const merged = findMergeTarget(checkout, env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA);
    const commit = merged ?? parseCommit(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA);
    return { commit, branch: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || requireVariable('CI_DEFAULT_BRANCH') };
  }
  const [branch, defaultBranch] = [env.CI_COMMIT_BRANCH, requireVariable('CI_DEFAULT_BRANCH')];
  const before = parseCommit(env.CI_COMMIT_BEFORE_SHA);
  if (!branch || branch === defaultBranch) return { commit: branch && before, branch: defaultBranch };
  if (before && isLongLived(branch, env.CI_COMMIT_REF_PROTECTED)) return { commit: before, branch };
  return { commit: fetchMergeBase(checkout, defaultBranch), branch: defaultBranch };
}

/** A job's token cannot ask the API for a merge base, so git gets the history. */
function fetchMergeBase({ root }: Checkout, branch: string): string {
  const options = { cwd: root, env: { GIT_TERMINAL_PROMPT: '0' } };
  const isShallow = tryGit(['rev-parse', '--is-shallow-repository'], options).stdout.trim() === 'true';
  const flags = ['--quiet', '--no-tags', ...(isShallow ? ['--unshallow'] : [])];
  const fetched = tryGit(['fetch', ...flags, 'origin', `refs/heads/${branch}`], options);
  const commit = fetched.ok && parseCommit(tryGit(['merge-base', 'FETCH_HEAD', 'HEAD'], options).stdout.trim());
  if (commit) return commit;
  const nextStep = 'Run this job in merge request pipelines, or let it fetch that branch.';
  throw new TestReceiptError('cannot-tell', `Git cannot show where this branch left ${branch}.`, nextStep);
}

/** GitLab serves only a branch's last green pipeline, which may be of another commit than base. */
async function findStored(gitlab: Gitlab, { root }: Checkout, branch: string): Promise<ReceiptText[] | NotStored> {
  const query = `${encodeURIComponent(branch)}/download?job=${encodeURIComponent(requireVariable('CI_JOB_NAME'))}`;
  try {
    const { bytes } = await get(gitlab, `${gitlab.project}/jobs/artifacts/${query}`);
    return unzipReceipts(bytes, branch, `${toRepoPath(root, resolveSettings(root).dir)}/`);
  } catch (error) {
    // "404 Project Not Found" is how GitLab refuses a token.
    const isAbsent = error instanceof ServiceError && error.status === NOT_FOUND && !error.message.includes('Project');
    if (!isAbsent) throw error;
    return { why: `GitLab has no artifact of this job on ${branch}: it has expired, or no pipeline there has passed.` };
  }
}
