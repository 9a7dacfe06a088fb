import { readTextFile } from '@test-receipt/receipt';
import type { Checkout } from '@test-receipt/record';
import { findMergeTarget, isLongLived, parseCommit } from '../base-commit.ts';
import type { Github, PullRequest } from './api.ts';
import { requireVariable } from '../variables.ts';

interface Branch {
  sha: string;
  repo: { id: number } | null;
}

/** The part of a webhook's payload that the Action reads. */
export interface GithubEvent {
  pull_request?: PullRequest & { base: Branch; head: Branch };
  merge_group?: { base_sha: string; head_ref: string };
  workflow_run?: { id: number };
  /** Of a push, or of a run that was started by hand. */
  ref?: string;
  /** Of a push. */
  before?: string;
  after?: string;
  repository?: { default_branch: string };
}

export function readEvent(): GithubEvent {
  return JSON.parse(readTextFile(requireVariable('GITHUB_EVENT_PATH'))) as GithubEvent;
}

export async function findBaseCommit(
  event: GithubEvent,
  checkout: Checkout,
  github: Github,
): Promise<string | undefined> {
  const { pull_request: pull, merge_group: group, ref, before, after, repository } = event;
  if (pull)
    return (
      findMergeTarget(checkout, pull.head.sha) ?? parseCommit(await github.mergeBase(pull.base.sha, pull.head.sha))
    );
  if (group) return parseCommit(group.base_sha);
  const tip = after ?? checkout.git?.commit;
  if (!tip || !repository || !ref?.startsWith('refs/heads/')) return undefined;
  const [branch, last] = [ref.slice('refs/heads/'.length), parseCommit(before)];
  if (branch === repository.default_branch) return last;
  if ((last || !after) && isLongLived(branch, process.env.GITHUB_REF_PROTECTED)) return last;
  // A run that is started by hand puts its result on the pull request's commit too, so it must compare.
  return parseCommit(await github.mergeBase(repository.default_branch, tip));
}

export function hasSecrets({ pull_request: pull }: GithubEvent): boolean {
  return process.env.GITHUB_ACTOR !== 'dependabot[bot]' && pull?.head.repo?.id === pull?.base.repo?.id;
}
