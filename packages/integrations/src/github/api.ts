import type { ReceiptText } from '@test-receipt/core';
import * as v from 'valibot';
import { get, getJson, getPages, ignoreNotFound, type Service } from '../http.ts';
import { unzipReceipts } from '../read-receipts.ts';
import { takeVariable, requireVariable } from '../variables.ts';

export interface Artifact {
  id: number;
  name: string;
  expired: boolean;
}

export interface WorkflowRun {
  id: number;
  workflow_id: number;
  event: string;
  created_at: string;
  /** Null until the run has ended. */
  conclusion: string | null;
}

/** Null for an account that was deleted. */
type User = { id: number; login: string; type: string } | null;

export interface PullRequest {
  number: number;
  user: User;
  head: { sha: string };
  merged_at?: string | null | undefined;
}

export interface Review {
  user: User;
  state: string;
  commit_id: string | null;
  /** Absent while the review is a draft. */
  submitted_at?: string | null | undefined;
}

/** The few calls that the Action makes. All only read. */
export interface Github {
  /** Settings with which git can fetch where the checkout kept no credentials. */
  gitSettings: Record<string, string>;
  /** The runs of all workflows for a commit. */
  listRuns(commit: string): Promise<WorkflowRun[]>;
  /** The runs for a commit of the workflow that `runId` is a run of, newest first. */
  listSiblingRuns(runId: string, commit: string): Promise<WorkflowRun[]>;
  listArtifacts(runId: string | number): Promise<Artifact[]>;
  download(artifact: Artifact): Promise<ReceiptText[]>;
  mergeBase(target: string, tip: string): Promise<string>;
  /** The last commit up to `tip` that changed a file. */
  findLastCommit(tip: string, file: string): Promise<string | undefined>;
  getPullRequest(number: string): Promise<PullRequest>;
  /** The merged pull request that brought a commit, or the open ones that hold it. */
  listPullRequests(commit: string): Promise<PullRequest[]>;
  /** Oldest first. */
  listReviews(number: number): Promise<Review[]>;
  hasWriteAccess(login: string): Promise<boolean>;
}

const userSchema = v.nullable(v.object({ id: v.number(), login: v.string(), type: v.string() }));
const artifactSchema = v.object({ id: v.number(), name: v.string(), expired: v.boolean() });
const runSchema = v.object({
  id: v.number(),
  workflow_id: v.number(),
  event: v.string(),
  created_at: v.string(),
  conclusion: v.nullable(v.string()),
});
const pullSchema = v.object({
  number: v.number(),
  user: userSchema,
  head: v.object({ sha: v.string() }),
  merged_at: v.nullish(v.string()),
});
const reviewSchema = v.object({
  user: userSchema,
  state: v.string(),
  commit_id: v.nullable(v.string()),
  submitted_at: v.nullish(v.string()),
});

export function connectToGithub(): Github {
  const token = takeVariable('TEST_RECEIPT_GITHUB_TOKEN');
  const service: Service = {
    name: 'GitHub',
    url: requireVariable('GITHUB_API_URL'),
    headers: { accept: 'application/vnd.github+json', authorization: `Bearer ${token}`, 'user-agent': 'test-receipt' },
    nextStep:
      'Check that the job has the permissions "actions: read", "contents: read" and "pull-requests: read", or run it again.',
  };
  const repository = `${service.url}/repos/${requireVariable('GITHUB_REPOSITORY')}`;
  const ask = <Body>(route: string, schema: v.GenericSchema<Body>): Promise<Body> =>
    getJson(service, `${repository}/${route}`, schema);
  const askPages = <Body>(route: string, schema: v.GenericSchema<Body>): Promise<Body[]> =>
    getPages(service, `${repository}/${route}`, schema);
  const listRunsAt = async (route: string): Promise<WorkflowRun[]> =>
    (await askPages(route, v.object({ workflow_runs: v.array(runSchema) }))).flatMap((each) => each.workflow_runs);

  return {
    gitSettings: buildGitSettings(token),
    listRuns: (commit) => listRunsAt(`actions/runs?head_sha=${commit}`),
    async listSiblingRuns(runId, commit) {
      const own = await ask(`actions/runs/${runId}`, runSchema);
      const runs = await listRunsAt(`actions/workflows/${own.workflow_id}/runs?head_sha=${commit}`);
      return runs.sort((a, b) => b.id - a.id);
    },
    async listArtifacts(runId) {
      const pages = await askPages(`actions/runs/${runId}/artifacts`, v.object({ artifacts: v.array(artifactSchema) }));
      return pages.flatMap((each) => each.artifacts);
    },
    async download({ id, name }) {
      return unzipReceipts((await get(service, `${repository}/actions/artifacts/${id}/zip`)).bytes, name);
    },
    async mergeBase(target, tip) {
      const route = `compare/${encodeURIComponent(target)}...${tip}?per_page=1`;
      return (await ask(route, v.object({ merge_base_commit: v.object({ sha: v.string() }) }))).merge_base_commit.sha;
    },
    async findLastCommit(tip, file) {
      return (await ask(`commits?sha=${tip}&path=${file}&per_page=1`, v.array(v.object({ sha: v.string() }))))[0]?.sha;
    },
    getPullRequest: (number) => ask(`pulls/${number}`, pullSchema),
    listPullRequests: async (commit) => (await askPages(`commits/${commit}/pulls`, v.array(pullSchema))).flat(),
    listReviews: async (number) => (await askPages(`pulls/${number}/reviews`, v.array(reviewSchema))).flat(),
    async hasWriteAccess(login) {
      const route = `collaborators/${encodeURIComponent(login)}/permission`;
      const answer = await ask(route, v.object({ permission: v.string() })).catch(ignoreNotFound);
      // GitHub gives the role of maintainer as `write`, and that of triage as `read`.
      return answer?.permission === 'admin' || answer?.permission === 'write';
    },
  };
}

/** The header that actions/checkout sends, and to the same server alone. */
function buildGitSettings(token: string): Record<string, string> {
  const server = process.env.GITHUB_SERVER_URL;
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  return server ? { [`http.${server}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` } : {};
}
