import type { NotStored, ReceiptText } from '@test-receipt/core';
import { groupBy, sha256 } from '@test-receipt/receipt';
import type { Artifact, Github } from './api.ts';
import { ServiceError } from '../http.ts';
import { requireVariable } from '../variables.ts';

/** What one job recorded, and what one job gathered from all of those. */
const [OF_A_JOB, GATHERED] = ['test-receipts-', 'all-test-receipts-'];
const GONE = 410;

/**
 * The same job and leg of a matrix get the same name on every commit. The attempt is there since a name is taken once.
 * `label` is the Action's input `name`, which tells apart the calls of a reusable workflow.
 */
export function nameArtifact(isGathering: boolean, leg: unknown[], label?: string): string {
  const job = `${requireVariable('GITHUB_JOB')}-${sha256(JSON.stringify(leg)).slice(0, 8)}${formatScope(label)}`;
  return `${isGathering ? GATHERED : OF_A_JOB}${job}.${requireVariable('GITHUB_RUN_ATTEMPT')}`;
}

const formatScope = (label = ''): string => label && `-named-${sha256(label).slice(0, 8)}`;

const readScope = (name: string): string => /-named-\w{8}(?=\.\d+$)/.exec(name)?.[0] ?? '';

export const isGathered = (name: string): boolean => name.startsWith(GATHERED);

const stripAttempt = (name: string): string => name.replace(/\.\d+$/, '');

const readAttempt = ({ name }: Artifact): number => Number(/\.(\d+)$/.exec(name)?.[1] ?? 0);

/** A job that was run again left an artifact for each attempt. Their ids do not always rise with time. */
function keepLastAttempts(artifacts: Artifact[]): Artifact[] {
  const attempts = groupBy(
    artifacts.toSorted((a, b) => readAttempt(b) - readAttempt(a)),
    ({ name }) => stripAttempt(name),
  );
  return [...attempts.values()].map(([last]) => last!).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function selectOfJobs(artifacts: Artifact[], scope: string): Artifact[] {
  return artifacts.filter(({ name }) => name.startsWith(OF_A_JOB) && stripAttempt(name).endsWith(scope));
}

async function downloadAll(github: Github, artifacts: Artifact[]): Promise<ReceiptText[]> {
  const receipts: ReceiptText[] = [];
  for (const artifact of artifacts) receipts.push(...(await github.download(artifact)));
  return receipts;
}

/** What all jobs of a run have stored, or those with this label. */
export async function gather(github: Github, runId: string | number, label?: string): Promise<ReceiptText[]> {
  return downloadAll(github, selectOfJobs(keepLastAttempts(await github.listArtifacts(runId)), formatScope(label)));
}

/** What the job that made the artifact `name` stored for `commit`. */
export async function findStored(github: Github, commit: string, name: string): Promise<ReceiptText[] | NotStored> {
  const base = `base (${commit.slice(0, 7)})`;
  // A pull request's run tested a merge, and may be a fork's.
  const runs = (await github.listSiblingRuns(requireVariable('GITHUB_RUN_ID'), commit)).filter(
    ({ event }) => !event.startsWith('pull_request'),
  );
  let notStored: NotStored | undefined;
  for (const { id, conclusion } of runs) {
    const artifacts = keepLastAttempts(await github.listArtifacts(id));
    const hasEnded = conclusion === 'success' || conclusion === 'failure';
    const same = artifacts.filter((artifact) => stripAttempt(artifact.name) === stripAttempt(name));
    const wanted = same.length === 0 && hasEnded && isGathered(name) ? selectOfJobs(artifacts, readScope(name)) : same;
    if (wanted.length === 0) {
      if (!hasEnded) notStored ??= { why: `The workflow's run on ${base} has not reached its end.` };
      continue;
    }
    try {
      if (!wanted.some(({ expired }) => expired)) return await downloadAll(github, wanted);
    } catch (error) {
      if (!(error instanceof ServiceError && error.status === GONE)) throw error;
    }
    notStored ??= { why: `The artifact of ${base} has expired.` };
  }
  if (runs.length === 0)
    return { why: `GitHub has no run of this workflow on ${base}: none started, or it was deleted.` };
  return notStored ?? { why: `This job stored no receipts for ${base}.` };
}
