import type { DiffOptions } from '@test-receipt/core';
import { findCheckoutOrFolder } from '@test-receipt/record';
import type { Command } from 'commander';
import { printVerdict } from '../print-verdict.ts';
import { addJudgingFlags, createPublicKeyOption, formatExamples, type JudgingFlags } from '../options.ts';
import { logProgress } from '../terminal.ts';

type Flags = JudgingFlags & DiffOptions & { publicKey?: string[] };

export function defineDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('judge the receipts of a change against those from before it')
    .argument('<base>', 'a receipt, or a folder of them, from before the change')
    .argument('<head>', 'the same, from after it')
    .option('--partial', 'head ran a subset on purpose, so absent tests are notes')
    .option('--allow-missing-base', 'with no receipt of base, judge head alone')
    .option('--fresh', 'head must be of this working tree')
    .addOption(createPublicKeyOption());
  addJudgingFlags(command)
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt diff main-receipts test-receipts',
        'test-receipt diff base head --public-key public.pem --format json',
      ),
    )
    .action(async (base: string, head: string, flags: Flags) => {
      const { diffFiles } = await import('@test-receipt/core');
      const checkout = findCheckoutOrFolder('.', logProgress);
      await printVerdict(
        await diffFiles(base, head, { ...flags, publicKeyFiles: flags.publicKey }, checkout),
        flags,
        checkout,
      );
    });
}
