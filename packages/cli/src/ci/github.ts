// The steps of action.yml. Between the two, it uploads the folder that `store` filled.
import fs from 'node:fs';
import path from 'node:path';
import { ownReceipts } from '@test-receipt/library';
import { configuredSigningKey, open, signAfresh, TestReceiptError } from '@test-receipt/receipt';
import { findCheckout, storedPath } from '@test-receipt/record';
import { deliver } from '../deliver.ts';
import { annotation } from '../formats/github.ts';
import { renderVerdict as asPage } from '../formats/html.ts';
import { codeBlock } from '../formats/markdown-text.ts';
import { renderVerdict as asMarkdown } from '../formats/markdown.ts';
import { printable } from '../terminal.ts';
import { connectToGithub } from './github-api.ts';
import { artifactName, findStored, gather, isGathered } from './github-artifacts.ts';
import { baseCommitOf, hasSecrets, readEvent } from './github-event.ts';
import { judgeChange } from './judge-change.ts';
import { receiptsAt } from './receipt-texts.ts';
import { takenVariable, variable } from './variables.ts';

export interface StoreFlags {
  gather?: boolean;
  matrix?: string;
}

export interface JudgeFlags {
  rebuild: boolean;
  strict?: boolean;
}

/** Outside the checkout, where it changes no tree. */
const folderOf = (artifact: string): string => path.join(variable('RUNNER_TEMP'), artifact);

export function store({ gather: isGathering = false, matrix }: StoreFlags): Promise<void> {
  return asStep(async (setOutput) => {
    const checkout = findCheckout();
    const key = configuredSigningKey();
    const receipts = isGathering
      ? await gather(connectToGithub(), readEvent().workflow_run?.id ?? variable('GITHUB_RUN_ID'))
      : receiptsAt(ownReceipts(checkout));
    const names = isGathering ? [] : receipts.map(({ text, file }) => open(text, file).receipt?.name ?? '').sort();
    const artifact = artifactName(isGathering, [matrix, storedPath(checkout.root, process.cwd()), [...new Set(names)]]);

    const folder = folderOf(artifact);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true });
    for (const [n, { file, text }] of receipts.entries()) {
      // Legs of a matrix can give their receipts the same name.
      const unnumbered = path.basename(file).replace(/^\d+-/, '');
      const name = `${n + 1}-${unnumbered.replace(/[^\w.-]/g, '_')}`;
      fs.writeFileSync(path.join(folder, name), key ? signAfresh(text, file, key) : text);
    }
    setOutput('artifact', artifact);
    setOutput('receipts', folder);
  });
}

export function judge(artifact: string, { rebuild, strict }: JudgeFlags): Promise<void> {
  return asStep(async (setOutput, summarize) => {
    const [checkout, event, github] = [findCheckout(), readEvent(), connectToGithub()];
    const judged = await judgeChange({
      checkout,
      head: receiptsAt(folderOf(artifact)).map(({ file, text }) => ({ file: path.basename(file), text })),
      location: isGathered(artifact) ? "this run's artifacts" : ownReceipts(checkout),
      baseCommit: await baseCommitOf(event, checkout, github),
      findStored: (commit) => findStored(github, commit, artifact),
      hasSecrets: hasSecrets(event),
      mayRebuild: rebuild,
    });
    const page = `${folderOf(artifact)}.html`;
    fs.writeFileSync(page, asPage(judged));
    summarize(asMarkdown(judged, { verbose: true, root: checkout.root }));
    setOutput('verdict', judged.verdict.verdict);
    setOutput('page', page);
    await deliver(judged, { format: 'github', strict }, checkout);
  });
}

type Work = (setOutput: (name: string, value: string) => void, summarize: (markdown: string) => void) => Promise<void>;

/** A step that cannot tell says so in the summary and in an annotation, and not in the log alone. */
async function asStep(work: Work): Promise<void> {
  // A runner on base would add a summary of its own to ours.
  const [outputs, summary] = [takenVariable('GITHUB_OUTPUT'), takenVariable('GITHUB_STEP_SUMMARY')];
  const summarize = (markdown: string): void => fs.appendFileSync(summary, markdown);
  try {
    await work((name, value) => fs.appendFileSync(outputs, `${name}=${value}\n`), summarize);
  } catch (error) {
    if (error instanceof TestReceiptError) {
      const lines = [...error.message.split('\n'), error.nextStep].map(printable);
      summarize(`## ⚠️ Cannot tell\n\n${codeBlock('text', lines).join('\n')}\n`);
      console.log(annotation('error', { title: 'test-receipt cannot tell' }, lines));
    }
    throw error;
  }
}
