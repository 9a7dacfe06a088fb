import type { VerifyOptions } from '@test-receipt/core';
import { findCheckoutOrFolder } from '@test-receipt/record';
import type { Command } from 'commander';
import { printVerdict } from '../print-verdict.ts';
import { addJudgingFlags, createPublicKeyOption, formatExamples, type JudgingFlags } from '../options.ts';
import { logProgress } from '../terminal.ts';

type Flags = JudgingFlags & VerifyOptions & { publicKey?: string[] };

export function defineVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('judge one run: did it finish, run tests, and pass?')
    .argument('[receipts]', "a receipt, or a folder of them (default: this checkout's)")
    .option('--fresh', "the receipts must be of this working tree, as this checkout's always must")
    .addOption(createPublicKeyOption());
  addJudgingFlags(command)
    .addHelpText(
      'after',
      formatExamples('test-receipt verify', 'test-receipt verify downloaded/ --public-key public.pem'),
    )
    .action(async (receipts: string | undefined, flags: Flags) => {
      const { verifyFiles } = await import('@test-receipt/core');
      const checkout = findCheckoutOrFolder('.', logProgress);
      await printVerdict(
        await verifyFiles(receipts, { ...flags, publicKeyFiles: flags.publicKey }, checkout),
        flags,
        checkout,
      );
    });
}
