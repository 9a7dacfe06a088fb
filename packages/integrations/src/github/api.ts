import type { ReceiptText } from '@test-receipt/core';
import * as v from 'valibot';
import { get, type Service, ServiceError } from '../http.ts';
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
  /** Null until the run has ended. */
  conclusion: string | null;
}

/** The few calls that the Action makes. All only read. */
export interface Github {
  /** The runs for a commit of the workflow that `runId` is a run of, newest first. */
  listSiblingRuns(runId: string, commit: string): Promise<WorkflowRun[]>;
  listArtifacts(runId: string | number): Promise<Artifact[]>;
  download(artifact: Artifact): Promise<ReceiptText[]>;
  mergeBase(target: string, tip: string): Promise<string>;
}

const runSchema = v.object({
  id: v.number(),
  workflow_id: v.number(),
  event: v.string(),
  conclusion: v.nullable(v.string()),
});
const artifactSchema = v.object({ id: v.number(), name: v.string(), expired: v.boolean() });

export function connectToGithub(): Github {
  const service: Service = {
    name: 'GitHub',
    url: requireVariable('GITHUB_API_URL'),
    headers: {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${takeVariable('TEST_RECEIPT_GITHUB_TOKEN')}`,
      'user-agent': 'test-receipt',
    },
    nextStep: 'Check that the job has the permissions "actions: read" and "contents: read", or run it again.',
  };
  const repository = `${service.url}/repos/${requireVariable('GITHUB_REPOSITORY')}`;

  async function page<Body>(url: string, schema: v.GenericSchema<Body>): Promise<{ body: Body; next?: string }> {
    const { bytes, headers } = await get(service, url);
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), bytes.toString());
    if (!parsed.success) throw new ServiceError(service, 'gave an answer of an unknown form');
    return { body: parsed.output, next: /<([^>]+)>;\s*rel="next"/.exec(headers.get('link') ?? '')?.[1] };
  }

  async function pages<Body>(url: string, schema: v.GenericSchema<Body>): Promise<Body[]> {
    const { body, next } = await page(url, schema);
    return [body, ...(next ? await pages(next, schema) : [])];
  }

  return {
    async listSiblingRuns(runId, commit) {
      const { body: own } = await page(`${repository}/actions/runs/${runId}`, runSchema);
      const url = `${repository}/actions/workflows/${own.workflow_id}/runs?head_sha=${commit}&per_page=100`;
      const found = await pages(url, v.object({ workflow_runs: v.array(runSchema) }));
      return found.flatMap((each) => each.workflow_runs).sort((a, b) => b.id - a.id);
    },
    async listArtifacts(runId) {
      const url = `${repository}/actions/runs/${runId}/artifacts?per_page=100`;
      return (await pages(url, v.object({ artifacts: v.array(artifactSchema) }))).flatMap((each) => each.artifacts);
    },
    async download({ id, name }) {
      return unzipReceipts((await get(service, `${repository}/actions/artifacts/${id}/zip`)).bytes, name);
    },
    async mergeBase(target, tip) {
      const url = `${repository}/compare/${encodeURIComponent(target)}...${tip}?per_page=1`;
      const { body } = await page(url, v.object({ merge_base_commit: v.object({ sha: v.string() }) }));
      return body.merge_base_commit.sha;
    },
  };
}
