// The job of ci/gitlab.yml. GitLab has put the test jobs' receipts in the checkout, and keeps them as this job's artifact.
import fs from 'node:fs';
import path from 'node:path';
import { ownReceipts } from '@test-receipt/library';
import { type Checkout, findCheckout, settingsOf, storedPath } from '@test-receipt/record';
import { deliver } from '../deliver.ts';
import { renderVerdict as asCodeQuality } from '../formats/gitlab.ts';
import { renderVerdict as asPage } from '../formats/html.ts';
import { commitIn, targetOfMerge } from './base-commit.ts';
import { get, type Service, ServiceError } from './http.ts';
import { type Gap, judgeChange } from './judge-change.ts';
import { type ReceiptText, receiptsAt, receiptsInZip } from './receipt-texts.ts';
import { variable } from './variables.ts';

const REPORTS = 'test-receipt-report';
const NOT_FOUND = 404;

export async function judge({ strict }: { strict?: boolean }): Promise<void> {
  const { env } = process;
  const checkout = findCheckout();
  const reports = path.join(variable('CI_PROJECT_DIR'), REPORTS);
  const judged = await judgeChange({
    checkout,
    head: receiptsAt(ownReceipts(checkout)),
    location: ownReceipts(checkout),
    baseCommit: baseCommitOf(checkout),
    findStored: () => findStored(checkout),
    hasSecrets: env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID === env.CI_MERGE_REQUEST_PROJECT_ID,
    mayRebuild: true,
  });
  fs.mkdirSync(reports, { recursive: true });
  fs.writeFileSync(path.join(reports, 'index.html'), asPage(judged));
  fs.writeFileSync(path.join(reports, 'code-quality.json'), asCodeQuality(judged));
  await deliver(judged, { format: 'text', strict }, checkout);
}

/** Only a pipeline for merged results, or a merge train, names the source branch's tip. */
function baseCommitOf(checkout: Checkout): string | undefined {
  const { env } = process;
  if (env.CI_MERGE_REQUEST_DIFF_BASE_SHA) {
    const merged = targetOfMerge(checkout, env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA);
    return merged ?? commitIn(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA);
  }
  return env.CI_COMMIT_BRANCH === variable('CI_DEFAULT_BRANCH') ? commitIn(env.CI_COMMIT_BEFORE_SHA) : undefined;
}

/** A job's token can ask only for a branch's last green pipeline, which may be of another commit than base. */
async function findStored({ root }: Checkout): Promise<ReceiptText[] | Gap> {
  const service: Service = {
    name: 'GitLab',
    url: variable('CI_API_V4_URL'),
    headers: { 'job-token': variable('CI_JOB_TOKEN') },
    nextStep: "Check that a job's token may read this project's artifacts.",
  };
  const project = process.env.CI_MERGE_REQUEST_PROJECT_ID || variable('CI_PROJECT_ID');
  const branch = process.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || variable('CI_DEFAULT_BRANCH');
  const query = `${encodeURIComponent(branch)}/download?job=${encodeURIComponent(variable('CI_JOB_NAME'))}`;
  try {
    const { bytes } = await get(service, `${service.url}/projects/${project}/jobs/artifacts/${query}`);
    return receiptsInZip(bytes, branch, `${storedPath(root, settingsOf(root).dir)}/`);
  } catch (error) {
    if (!(error instanceof ServiceError && error.status === NOT_FOUND)) throw error;
    return {
      why: `GitLab has no artifact of this job on ${branch}: this is a first run, or it has expired.`,
      isFirstRun: true,
    };
  }
}
