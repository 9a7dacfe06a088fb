import fs from 'node:fs';
import type { GithubStep } from '@test-receipt/integrations';
import { TestReceiptError } from '@test-receipt/receipt';
import { findCheckout } from '@test-receipt/record';
import type { Command } from 'commander';
import { VERDICT_FORMATS } from '../formats/index.ts';
import { addExitFlags, type ExitFlags } from '../options.ts';
import { printVerdict } from '../print-verdict.ts';
import { logProgress, makePrintable } from '../terminal.ts';

interface StoreFlags {
  gather?: boolean;
  matrix?: string;
  name?: string;
}

interface JudgeFlags extends ExitFlags {
  rebuild: boolean;
  replay?: boolean;
}

/** `github` is hidden from the list of commands: only action.yml calls it, and always its own copy. */
export function defineGithub(program: Command): void {
  const github = program.command('github', { hidden: true }).description('the steps of the GitHub Action');
  github
    .command('store')
    .description("put this job's receipts in a folder to upload, signed afresh if a key is set")
    .option('--gather', 'take those that the other jobs of this run stored')
    .option('--matrix <json>', "this job's leg of a matrix")
    .option('--name <name>', 'what tells this call of a reusable workflow from the others')
    .action((flags: StoreFlags) => runStep((step) => storeReceipts(step, flags)));
  addExitFlags(github.command('judge'))
    .description("judge them against base's, and write the summary, the annotations and the page")
    .argument('<artifact>', 'the name that "store" gave')
    .option('--no-rebuild', 'run no tests, even if base has no artifact')
    .option('--replay', "also run base's version of the changed tests on the new source")
    .action((artifact: string, flags: JudgeFlags) => runStep((step) => judgeArtifact(step, artifact, flags)));
}

async function storeReceipts(step: GithubStep, { gather = false, matrix, name }: StoreFlags): Promise<void> {
  const { storeOnGithub } = await import('@test-receipt/integrations');
  const { artifact, folder } = await storeOnGithub(gather, matrix, name);
  step.setOutput('artifact', artifact);
  step.setOutput('receipts', folder);
}

async function judgeArtifact(
  step: GithubStep,
  artifact: string,
  { rebuild, replay, ...flags }: JudgeFlags,
): Promise<void> {
  const { judgeOnGithub } = await import('@test-receipt/integrations');
  const checkout = findCheckout();
  const { judged, pageFile } = await judgeOnGithub(artifact, checkout, {
    mayRebuild: rebuild,
    replays: replay,
    progress: logProgress,
  });
  const [html, markdown] = [await VERDICT_FORMATS.html(), await VERDICT_FORMATS.markdown()];
  const options = { verbose: true, root: checkout.root, failOn: flags.failOn, isInCi: true };
  fs.writeFileSync(pageFile, await html.renderVerdict(judged, options));
  step.addToSummary(await markdown.renderVerdict(judged, options));
  step.setOutput('verdict', judged.verdict.verdict);
  step.setOutput('page', pageFile);
  await printVerdict(judged, { ...flags, format: 'github', isInCi: true }, checkout);
}

/** A step that cannot tell says so in the summary and in an annotation, and not in the log alone. */
async function runStep(work: (step: GithubStep) => Promise<void>): Promise<void> {
  const step = (await import('@test-receipt/integrations')).openGithubStep();
  try {
    await work(step);
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    const { formatAnnotation } = await import('../formats/github.ts');
    const { formatCodeBlock } = await import('../formats/markdown-text.ts');
    const lines = [...error.message.split('\n'), error.nextStep].map(makePrintable);
    step.addToSummary(`## ⚠️ Cannot tell\n\n${formatCodeBlock('text', lines).join('\n')}\n`);
    console.log(formatAnnotation('error', { title: 'test-receipt cannot tell' }, lines));
    throw error;
  }
}
