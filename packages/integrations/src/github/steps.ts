// The steps of action.yml. Between the two, it uploads the folder that `storeOnGithub` filled.
import fs from 'node:fs';
import path from 'node:path';
import { type CiChange, judgeChange, type Judged, locateOwnReceipts } from '@test-receipt/core';
import { readSigningKey, open, signAfresh } from '@test-receipt/receipt';
import { type Checkout, findCheckout, removePath, toRepoPath } from '@test-receipt/record';
import { readReceipts } from '../read-receipts.ts';
import { requireVariable, takeVariable } from '../variables.ts';
import { connectToGithub } from './api.ts';
import { findApproval } from './approval.ts';
import { findStored, gather, isGathered, nameArtifact } from './artifacts.ts';
import { findBaseCommit, hasSecrets, readEvent } from './event.ts';

/** The files through which a step speaks to GitHub. */
export interface GithubStep {
  setOutput(name: string, value: string): void;
  addToSummary(markdown: string): void;
}

/** The step's variables are taken from our environment, since a runner on base would add a summary of its own to ours. */
export function openGithubStep(): GithubStep {
  const [outputs, summary] = [takeVariable('GITHUB_OUTPUT'), takeVariable('GITHUB_STEP_SUMMARY')];
  return {
    setOutput: (name, value) => fs.appendFileSync(outputs, `${name}=${value}\n`),
    addToSummary: (markdown) => fs.appendFileSync(summary, markdown),
  };
}

/** Outside the checkout, where it changes no tree. */
function locateFolder(artifact: string): string {
  return path.join(requireVariable('RUNNER_TEMP'), artifact);
}

/** Puts this job's receipts, or with `isGathering` those of all jobs, in a folder to upload. */
export async function storeOnGithub(
  isGathering: boolean,
  matrix: string | undefined,
  label: string | undefined,
): Promise<{ artifact: string; folder: string }> {
  const checkout = findCheckout();
  const key = readSigningKey();
  const receipts = isGathering
    ? await gather(connectToGithub(), readEvent().workflow_run?.id ?? requireVariable('GITHUB_RUN_ID'), label)
    : readReceipts(locateOwnReceipts(checkout));
  const names = isGathering ? [] : receipts.map(({ text, file }) => open(text, file).receipt?.name ?? '').sort();
  const leg = [matrix, toRepoPath(checkout.root, process.cwd()), [...new Set(names)]];
  const artifact = nameArtifact(isGathering, leg, label);

  const folder = locateFolder(artifact);
  removePath(folder);
  fs.mkdirSync(folder, { recursive: true });
  for (const [n, { file, text }] of receipts.entries()) {
    // Legs of a matrix can give their receipts the same name.
    const unnumbered = path.basename(file).replace(/^\d+-/, '');
    const name = `${n + 1}-${unnumbered.replace(/[^\w.-]/g, '_')}`;
    fs.writeFileSync(path.join(folder, name), key ? signAfresh(text, file, key) : text);
  }
  return { artifact, folder };
}

/** Judges the receipts that were stored as `artifact`, and names a file for the page of the verdict. */
export async function judgeOnGithub(
  artifact: string,
  checkout: Checkout,
  options: Pick<CiChange, 'mayRebuild' | 'replays' | 'progress'>,
): Promise<{ judged: Judged; pageFile: string }> {
  const [event, github] = [readEvent(), connectToGithub()];
  const folder = locateFolder(artifact);
  const judged = await judgeChange({
    ...options,
    checkout,
    head: readReceipts(folder).map(({ file, text }) => ({ file: path.basename(file), text })),
    location: isGathered(artifact) ? "this run's artifacts" : locateOwnReceipts(checkout),
    baseCommit: await findBaseCommit(event, checkout, github),
    findStored: (commit) => findStored(github, commit, artifact),
    askWhoApproved: (commit) => findApproval(github, event, commit),
    gitSettings: github.gitSettings,
    hasSecrets: hasSecrets(event),
  });
  return { judged, pageFile: `${folder}.html` };
}
