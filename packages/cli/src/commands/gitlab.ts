import fs from 'node:fs';
import path from 'node:path';
import { findCheckout } from '@test-receipt/record';
import type { Command } from 'commander';
import { addExitFlags, type ExitFlags, formatExamples } from '../options.ts';
import { printVerdict } from '../print-verdict.ts';
import { logProgress } from '../terminal.ts';

export function defineGitlab(program: Command): void {
  addExitFlags(program.command('gitlab'))
    .description("in a GitLab job: judge the test jobs' receipts against base's, and write test-receipt-report/")
    .option('--replay', "also run base's version of the changed tests on the new source, in this job")
    .addHelpText('after', formatExamples('test-receipt gitlab'))
    .action(judgeJob);
}

async function judgeJob({ replay, ...flags }: ExitFlags & { replay?: boolean }): Promise<void> {
  const { judgeOnGitlab } = await import('@test-receipt/integrations');
  const [page, codeQuality] = [await import('../formats/html.ts'), await import('../formats/gitlab.ts')];
  const checkout = findCheckout();
  const { judged, reportFolder } = await judgeOnGitlab(checkout, { replays: replay, progress: logProgress });
  fs.mkdirSync(reportFolder, { recursive: true });
  fs.writeFileSync(
    path.join(reportFolder, 'index.html'),
    page.renderVerdict(judged, { verbose: true, root: checkout.root, failOn: flags.failOn, isInCi: true }),
  );
  fs.writeFileSync(path.join(reportFolder, 'code-quality.json'), codeQuality.renderVerdict(judged));
  await printVerdict(judged, { ...flags, format: 'text', isInCi: true }, checkout);
}
