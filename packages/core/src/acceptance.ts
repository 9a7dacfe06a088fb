// Which entries of the accepted file count for a change.
import { TestReceiptError } from '@test-receipt/receipt';
import type { Checkout } from '@test-receipt/record';
import type { AcceptedFinding, Approval } from '@test-receipt/verify';
import { readCommittedAccepted } from './load-policy.ts';

/** `CI` is not among these, since people and agents set it on their own machines to keep a runner from watching. */
const SERVICE_VARIABLES = [
  'GITHUB_ACTIONS',
  'GITLAB_CI',
  'APPVEYOR',
  'bamboo_planKey',
  'BITBUCKET_BUILD_NUMBER',
  'BITRISE_IO',
  'BUILDKITE',
  'CI_PIPELINE_NUMBER',
  'CIRCLECI',
  'CIRRUS_CI',
  'CODEBUILD_BUILD_ID',
  'DRONE',
  'JENKINS_URL',
  'SEMAPHORE',
  'TEAMCITY_VERSION',
  'TF_BUILD',
  'TRAVIS',
];

/** Leaves out the entries that base's commit already has. Where git lacks that commit, all stay. */
export function dropSpent(entries: AcceptedFinding[], checkout: Checkout, baseCommit = ''): AcceptedFinding[] {
  // The id can come from a receipt, and must not be taken for an option or a ref.
  if (entries.length === 0 || !/^[0-9a-f]{40,64}$/.test(baseCommit)) return entries;
  const spent = new Set(readBaseEntries(checkout, baseCommit).map(identifyEntry));
  return entries.filter((entry) => !spent.has(identifyEntry(entry)));
}

/** A faulty file in base must not stop the change that mends it. */
function readBaseEntries(checkout: Checkout, commit: string): AcceptedFinding[] {
  try {
    return readCommittedAccepted(checkout, commit);
  } catch (error) {
    if (error instanceof TestReceiptError) return [];
    throw error;
  }
}

/** The date tells apart two changes that accept the same finding for the same reason. */
function identifyEntry({ id, reason, date }: AcceptedFinding): string {
  return JSON.stringify([id.toLowerCase(), reason, date]);
}

/** For a command that cannot ask a service who approved. On a person's own machine no approval is needed. */
export function denyApprovalInCi(): Approval | undefined {
  if (!SERVICE_VARIABLES.some((name) => process.env[name])) return undefined;
  return { missing: 'In CI, only the GitHub Action and "test-receipt gitlab" can find out who approved.' };
}
