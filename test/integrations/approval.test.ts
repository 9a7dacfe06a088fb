import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { connectToGithub } from '../../packages/integrations/src/github/api.ts';
import { findApproval as findOnGithub } from '../../packages/integrations/src/github/approval.ts';
import type { GithubEvent } from '../../packages/integrations/src/github/event.ts';
import { connectToGitlab } from '../../packages/integrations/src/gitlab/api.ts';
import { findApproval as findOnGitlab } from '../../packages/integrations/src/gitlab/approval.ts';
import { ACCESS_TOKEN, type ReviewState, StandIn, TOKEN, type User } from './stand-in.ts';

const [FIRST, SECOND, MERGED] = ['a'.repeat(40), 'b'.repeat(40), 'c'.repeat(40)];
let service: StandIn;

beforeEach(async () => {
  service = await StandIn.start();
  service.pushToRequest(FIRST);
  vi.stubEnv('no_proxy', '*');
});
afterEach(() => void vi.unstubAllEnvs());

function stubVariables(variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

function askGithub(event = { pull_request: service.describePullRequest() } as GithubEvent) {
  stubVariables({ GITHUB_API_URL: service.url, GITHUB_REPOSITORY: 'shop/shop', TEST_RECEIPT_GITHUB_TOKEN: TOKEN });
  return findOnGithub(connectToGithub(), event, MERGED);
}

function askGitlab(variables: Record<string, string> = {}, commit = service.request.tip) {
  stubVariables({
    CI_API_V4_URL: service.url,
    CI_JOB_TOKEN: TOKEN,
    CI_MERGE_REQUEST_IID: '12',
    CI_MERGE_REQUEST_PROJECT_ID: '7',
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: '',
    TEST_RECEIPT_GITLAB_TOKEN: ACCESS_TOKEN,
    ...variables,
  });
  return findOnGitlab(connectToGitlab(), commit);
}

function askOlderGitlab() {
  service.gitlab.datesApprovals = false;
  return askGitlab();
}

const BY_BOB = { by: 'bob' };
const missing = (ending: string) => ({ missing: expect.stringMatching(new RegExp(`${ending}\\.$`)) });
const NOBODY = missing('approves aaaaaaa');

/** A review, by default an approval, or a push. */
type Step = User | [User, ReviewState] | { push: string };

describe.each([
  ['GitHub', () => askGithub()],
  ['GitLab', () => askGitlab()],
  ['an older GitLab', askOlderGitlab],
])('on %s', (_, ask) => {
  test.each<[string, Step[], object]>([
    ['no review', [], NOBODY],
    ['a writer approves', ['bob'], BY_BOB],
    ['the author approves', ['ann'], missing('ann is the author')],
    ['a reader approves', ['eve'], missing('eve has no write access')],
    ['a stranger approves', ['sam'], missing('sam has no write access')],
    ['a bot approves', ['robot'], missing('robot is a bot')],
    ['a writer approves after others, on a later page', ['ann', 'eve', 'sam', 'robot', 'bob'], BY_BOB],
    ['a push follows', ['bob', { push: SECOND }], missing('bob approved before the last push')],
    ['a push and a comment follow', ['bob', { push: SECOND }, ['bob', 'COMMENTED']], missing('before the last push')],
    ['a push is approved anew', ['bob', { push: SECOND }, 'bob'], BY_BOB],
    ['the approver then asks for changes', ['bob', ['bob', 'CHANGES_REQUESTED']], NOBODY],
    ['the last review is dismissed', ['bob', ['bob', 'DISMISSED']], NOBODY],
    ['the approver then comments, and drafts a review', ['bob', ['bob', 'COMMENTED'], ['bob', 'PENDING']], BY_BOB],
  ])('%s', async (_, steps, expected) => {
    for (const step of steps) {
      if (Array.isArray(step)) service.review(...step);
      else if (typeof step === 'string') service.review(step);
      else service.pushToRequest(step.push);
    }
    expect(await ask()).toEqual(expected);
  });
});

describe('on GitHub', () => {
  beforeEach(() => service.review('bob'));

  test('an approval that a forced push moved to the new commit does not count', async () => {
    service.pushToRequest(SECOND);
    service.request.reviews[0]!.commit = SECOND;
    expect(await askGithub()).toEqual(missing('before the last push'));
  });

  test('an approval counts in the run that it started itself', async () => {
    service.runs = [];
    service.addRun('pull_request_review', FIRST);
    expect(await askGithub()).toEqual(BY_BOB);
  });

  test('a merge queue has the approval of its pull request', async () => {
    const merge_group = { base_sha: SECOND, head_ref: `refs/heads/gh-readonly-queue/main/pr-12-${SECOND}` };
    expect(await askGithub({ merge_group })).toEqual(BY_BOB);
  });

  test('a push has that of the pull request that it merged, and else none', async () => {
    expect(await askGithub({})).toEqual(missing('no pull request'));
    service.request.isMerged = true;
    expect(await askGithub({})).toEqual(BY_BOB);
  });
});

describe('on GitLab', () => {
  beforeEach(() => service.review('bob'));

  test("a job's own token does not do", async () => {
    expect(await askGitlab({ TEST_RECEIPT_GITLAB_TOKEN: '' })).toEqual(missing('scope read_api'));
  });

  test('a pipeline for merged results has the approval of its source, and an outdated pipeline has none', async () => {
    expect(await askGitlab({ CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: FIRST }, MERGED)).toEqual(BY_BOB);
    expect(await askGitlab({}, SECOND)).toEqual(missing('newest pipeline counts'));
  });

  test('an approval of another commit does not count once the branch is put back', async () => {
    service.pushToRequest(SECOND);
    service.review('bob');
    service.pushToRequest(FIRST);
    expect(await askGitlab()).toEqual(missing('before the last push'));
  });

  test('a push has the approval of the merge request that it merged, and else none', async () => {
    expect(await askGitlab({ CI_MERGE_REQUEST_IID: '' }, MERGED)).toEqual(missing('no merge request'));
    service.request.isMerged = true;
    expect(await askGitlab({ CI_MERGE_REQUEST_IID: '' }, MERGED)).toEqual(BY_BOB);
  });
});
