// The job of ci/gitlab.yml. GitLab has put the test jobs' receipts in the checkout, and keeps them as this job's artifact.
import path from 'node:path';
import { judgeChange, type Judged, type NotStored, locateOwnReceipts, type ReceiptText } from '@test-receipt/core';
import { type Checkout, resolveSettings, toRepoPath } from '@test-receipt/record';
import { findMergeTarget, parseCommit } from './base-commit.ts';
import { get, type Service, ServiceError } from './http.ts';
import { readReceipts, unzipReceipts } from './read-receipts.ts';
import { requireVariable } from './variables.ts';

const REPORTS = 'test-receipt-report';
const NOT_FOUND = 404;

/** Also names the folder whose reports the job's file tells GitLab to keep. */
export async function judgeOnGitlab(
  checkout: Checkout,
  progress: (doing: string) => void,
): Promise<{ judged: Judged; reportFolder: string }> {
  const { env } = process;
  const reportFolder = path.join(requireVariable('CI_PROJECT_DIR'), REPORTS);
  const judged = await judgeChange({
    checkout,
    head: readReceipts(locateOwnReceipts(checkout)),
    location: locateOwnReceipts(checkout),
    baseCommit: findBaseCommit(checkout),
    findStored: () => findStored(checkout),
    hasSecrets: env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID === env.CI_MERGE_REQUEST_PROJECT_ID,
    mayRebuild: true,
    progress,
  });
  return { judged, reportFolder };
}

/** Only a pipeline for merged results, or a merge train, names the source branch's tip. */
function findBaseCommit(checkout: Checkout): string | undefined {
  const { env } = process;
  if (env.CI_MERGE_REQUEST_DIFF_BASE_SHA) {
    const merged = findMergeTarget(checkout, env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA);
    return merged ?? parseCommit(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA);
  }
  return env.CI_COMMIT_BRANCH === requireVariable('CI_DEFAULT_BRANCH')
    ? parseCommit(env.CI_COMMIT_BEFORE_SHA)
    : undefined;
}

/** A job's token can ask only for a branch's last green pipeline, which may be of another commit than base. */
async function findStored({ root }: Checkout): Promise<ReceiptText[] | NotStored> {
  const service: Service = {
    name: 'GitLab',
    url: requireVariable('CI_API_V4_URL'),
    headers: { 'job-token': requireVariable('CI_JOB_TOKEN') },
    nextStep: "Check that a job's token may read this project's artifacts.",
  };
  const project = process.env.CI_MERGE_REQUEST_PROJECT_ID || requireVariable('CI_PROJECT_ID');
  const branch = process.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || requireVariable('CI_DEFAULT_BRANCH');
  const query = `${encodeURIComponent(branch)}/download?job=${encodeURIComponent(requireVariable('CI_JOB_NAME'))}`;
  try {
    const { bytes } = await get(service, `${service.url}/projects/${project}/jobs/artifacts/${query}`);
    return unzipReceipts(bytes, branch, `${toRepoPath(root, resolveSettings(root).dir)}/`);
  } catch (error) {
    if (!(error instanceof ServiceError && error.status === NOT_FOUND)) throw error;
    return {
      why: `GitLab has no artifact of this job on ${branch}: this is a first run, or it has expired.`,
      isFirstRun: true,
    };
  }
}
