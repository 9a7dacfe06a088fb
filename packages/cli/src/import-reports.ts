import path from 'node:path';
import { findReports, readReports } from '@test-receipt/junit';
import { type Shard, TestReceiptError } from '@test-receipt/receipt';
import { beginReceipt, findCheckout, readRecordedVariables, resolveSettings } from '@test-receipt/record';
import { formatCounts } from './formats/summary.ts';
import { makePrintable } from './terminal.ts';

export interface ImportFlags {
  exitCode?: string;
  dir?: string;
  name?: string;
  shard?: string;
}

export async function importReports(named: string[], flags: ImportFlags): Promise<void> {
  const checkout = findCheckout();
  const directory = process.cwd();
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  // From here on, whatever is refused leaves an unfinished receipt in the place of the last one.
  const draft = beginReceipt({
    checkout,
    settings: resolveSettings(checkout.root, {}, flags),
    directory,
    argv: ['test-receipt', 'import', ...named],
    witness: 'importer',
    label: 'import',
    shard,
  });
  const exitCode = flags.exitCode === undefined ? null : parseExitCode(flags.exitCode);
  const files = named.flatMap(findReports);
  const runs = await readReports(files, { root: checkout.root, directory, exitCode });
  const { file, receipt } = draft.finish({
    reports: runs.map((run) => ({ ...run, shard, variables: readRecordedVariables() })),
    exitCode,
    written: files.map((each) => path.resolve(each)),
  });

  const errors = receipt.runs.reduce((sum, run) => sum + run.errors.length, 0);
  const outside = errors > 0 ? `, ${errors} ${errors === 1 ? 'error' : 'errors'} outside the tests` : '';
  const shown = file.startsWith(directory + path.sep) ? path.relative(directory, file) : file;
  console.log(`Imported ${formatCounts(receipt.counts)}${outside} into ${makePrintable(shown)}`);
}

function parseExitCode(text: string): number {
  if (/^-?\d{1,10}$/.test(text.trim())) return Number(text);
  const nextStep = "Give the runner's exit code as a number: $? in a POSIX shell, $LASTEXITCODE in PowerShell.";
  throw new TestReceiptError('usage', `--exit-code is "${text}".`, nextStep);
}

function parseShard(text: string): Shard {
  const [, index = 0, total = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new TestReceiptError('usage', `--shard is "${text}".`, 'Write it as index/total, counted from 1: 1/3.');
}
