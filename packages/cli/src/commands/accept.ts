import { ACCEPTED_FILE, TestReceiptError } from '@test-receipt/receipt';
import { findCheckoutOrFolder } from '@test-receipt/record';
import type { Command } from 'commander';
import { formatExamples } from '../options.ts';
import { logProgress, makePrintable } from '../terminal.ts';

export function defineAccept(program: Command): void {
  program
    .command('accept')
    .description('mark findings of the last verdict as intended, which lowers hold to review')
    .argument('<id...>', 'the ids that the verdict printed')
    .requiredOption('--reason <text>', 'why the change is right, for whoever reviews it')
    .addHelpText('after', formatExamples('test-receipt accept 3fa1c2 9b07e4 --reason "Coupons were retired"'))
    .action(async (ids: string[], { reason }: { reason: string }) => {
      if (!reason.trim()) throw new TestReceiptError('usage', 'The reason is empty.', 'Say why the change is right.');
      const { accept } = await import('@test-receipt/core');
      for (const { id, rule, message } of accept(ids, reason.trim(), findCheckoutOrFolder('.', logProgress))) {
        console.log(`Accepted ${id}  ${rule}  ${makePrintable(message)}`);
      }
      console.log(`Commit ${ACCEPTED_FILE} with the change.`);
    });
}
