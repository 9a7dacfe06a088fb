import { type Shard, TestReceiptError } from '@test-receipt/receipt';
import { findCheckoutOrFolder, findPathBelow, resolveRealPath } from '@test-receipt/record';
import type { Command } from 'commander';
import { formatExamples } from '../options.ts';
import { logProgress, makePrintable } from '../terminal.ts';

interface Flags {
  exitCode?: string;
  dir?: string;
  name?: string;
  shard?: string;
}

export function defineImport(program: Command): void {
  program
    .command('import')
    .description('make a receipt from JUnit XML, with the tree and basis of this checkout; it does not judge')
    .argument('<xml...>', 'all reports of one run: files, folders or globs')
    .option('--exit-code <n>', "the runner's exit code; without it a verdict is review at best")
    .option('--dir <folder>', 'where the receipt goes (default: test-receipts/ at the repository root)')
    .option('--name <name>', 'a label that keeps this receipt apart from others of this directory')
    .option('--shard <index/total>', 'the part of the suite that the reports hold, such as 1/3')
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt import report.xml --exit-code $?              (sh)',
        'test-receipt import report.xml --exit-code $LASTEXITCODE   (PowerShell)',
        'test-receipt import report.xml --exit-code %ERRORLEVEL%    (cmd, on a line of its own)',
        'test-receipt import "**/surefire-reports/TEST-*.xml" --exit-code 0 --name java',
        'test-receipt run --junit report.xml -- COMMAND             (in any shell: runs and imports in one step)',
      ),
    )
    .action(importReports);
}

async function importReports(named: string[], flags: Flags): Promise<void> {
  const { beginImport } = await import('@test-receipt/core');
  const { formatCount } = await import('@test-receipt/verify');
  const { formatCounts } = await import('../formats/summary.ts');
  const checkout = findCheckoutOrFolder('.', logProgress);
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  const pending = beginImport(named, { ...flags, shard }, checkout);
  // A faulty exit code is refused only now, so that it too leaves an unfinished receipt.
  const { file, receipt } = await pending.finish(flags.exitCode === undefined ? null : parseExitCode(flags.exitCode));

  const errors = receipt.runs.reduce((sum, run) => sum + run.errors.length, 0);
  const outside = errors > 0 ? `, ${formatCount(errors, 'error')} outside the tests` : '';
  const shown = findPathBelow(resolveRealPath('.'), file) ?? file;
  console.log(`Imported ${formatCounts(receipt.counts)}${outside} into ${makePrintable(shown)}`);
}

function parseExitCode(text: string): number {
  if (/^-?\d{1,10}$/.test(text.trim())) return Number(text);
  const nextStep =
    "Give the runner's exit code as a number: $? in a POSIX shell, $LASTEXITCODE in PowerShell, %ERRORLEVEL% in cmd.";
  throw new TestReceiptError('usage', `--exit-code is "${text}".`, nextStep);
}

function parseShard(text: string): Shard {
  const [, index = 0, total = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new TestReceiptError('usage', `--shard is "${text}".`, 'Write it as index/total, counted from 1: 1/3.');
}
