import { readTextFile } from '@test-receipt/receipt';
import type { Checkout } from '@test-receipt/record';
import { commitIn, targetOfMerge } from './base-commit.ts';
import type { Github } from './github-api.ts';
import { variable } from './variables.ts';

interface Branch {
  sha: string;
  repo: { id: number } | null;
}

/** The part of a webhook's payload that the Action reads. */
export interface GithubEvent {
  pull_request?: { base: Branch; head: Branch };
  merge_group?: { base_sha: string };
  workflow_run?: { id: number };
  /** Of a push. */
  ref?: string;
  before?: string;
  after?: string;
  repository?: { default_branch: string };
}

export function readEvent(): GithubEvent {
  return JSON.parse(readTextFile(variable('GITHUB_EVENT_PATH'))) as GithubEvent;
}

export async function baseCommitOf(
  event: GithubEvent,
  checkout: Checkout,
  github: Github,
): Promise<string | undefined> {
  const { pull_request: pull, merge_group: group, ref, before, after, repository } = event;
  if (pull)
    return targetOfMerge(checkout, pull.head.sha) ?? commitIn(await github.mergeBase(pull.base.sha, pull.head.sha));
  if (group) return commitIn(group.base_sha);
  if (!after || !repository || !ref?.startsWith('refs/heads/')) return undefined;
  // Were any branch compared with its last push, a second push would clear the first.
  const isDefault = ref === `refs/heads/${repository.default_branch}`;
  return commitIn(isDefault ? before : await github.mergeBase(repository.default_branch, after));
}

export function hasSecrets({ pull_request: pull }: GithubEvent): boolean {
  return process.env.GITHUB_ACTOR !== 'dependabot[bot]' && pull?.head.repo?.id === pull?.base.repo?.id;
}
