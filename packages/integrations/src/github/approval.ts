import { ACCEPTED_FILE } from '@test-receipt/receipt';
import type { Approval } from '@test-receipt/verify';
import { type Approver, findApprover } from '../approval.ts';
import type { Github, PullRequest } from './api.ts';
import type { GithubEvent } from './event.ts';

/** A comment leaves its writer's earlier review standing. */
const DECIDING_STATES = new Set(['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']);

/** `commit` is the one that the job checked out. */
export async function findApproval(github: Github, event: GithubEvent, commit: string): Promise<Approval> {
  const pull = await findPullRequest(github, event, commit);
  if (!pull) return { missing: `The last change of ${ACCEPTED_FILE} came with no pull request.` };
  const reviews = (await github.listReviews(pull.number)).filter(({ state }) => DECIDING_STATES.has(state));
  const standing = [...new Map(reviews.map((review) => [review.user?.id, review])).values()];
  const pushedAt = await findPushTime(github, pull.head.sha);

  const approvers = standing.flatMap(({ user, state, commit_id, submitted_at }): Approver[] => {
    if (!user || state !== 'APPROVED') return [];
    const findStanding: Approver['findStanding'] = async () => {
      if (user.type === 'Bot') return 'bot';
      return (await github.hasWriteAccess(user.login)) ? 'writer' : 'reader';
    };
    const isCurrent = commit_id === pull.head.sha && Date.parse(submitted_at ?? '') >= pushedAt;
    return [{ name: user.login, isAuthor: user.id === pull.user?.id, isCurrent, findStanding }];
  });
  return findApprover(pull.head.sha, approvers);
}

async function findPullRequest(github: Github, event: GithubEvent, commit: string): Promise<PullRequest | undefined> {
  if (event.pull_request) return event.pull_request;
  // Each pull request in a queue has a group of its own, whose base is the one ahead of it.
  const queued = /\/pr-(\d+)-[0-9a-f]+$/.exec(event.merge_group?.head_ref ?? '')?.[1];
  if (queued) return github.getPullRequest(queued);

  const accepting = await github.findLastCommit(commit, ACCEPTED_FILE);
  const pulls = accepting ? await github.listPullRequests(accepting) : [];
  return pulls.find(({ head }) => head.sha === commit) ?? pulls.find(({ merged_at }) => merged_at);
}

/**
 * After a forced push, GitHub can move an approval's `commit_id` to the new commit. A commit's own date is its author's
 * to choose, so the first run on it stands for the time of the push.
 */
async function findPushTime(github: Github, commit: string): Promise<number> {
  const runs = (await github.listRuns(commit)).filter(({ event }) => !event.startsWith('pull_request_review'));
  return runs.length > 0 ? Math.min(...runs.map(({ created_at }) => Date.parse(created_at))) : 0;
}
