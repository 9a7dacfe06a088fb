import type { AcceptRequest } from '@test-receipt/core';
import { ACCEPTED_FILE, TestReceiptError } from '@test-receipt/receipt';
import { findCheckoutOrFolder } from '@test-receipt/record';
import type { Command } from 'commander';
import { formatExamples } from '../options.ts';
import { logProgress, makePrintable } from '../terminal.ts';

export function defineAccept(program: Command): void {
  program
    .command('accept')
    .description('mark findings as intended for this change, which lowers hold to review')
    .argument('[id...]', 'the ids that the verdict printed, here or in CI')
    .option('--reason <text>', 'why the change is right, for whoever reviews it; on a terminal it is asked for')
    .option('--all', 'every open finding of the last verdict in this checkout')
    .option('--from-ci', 'take ids that the last verdict in this checkout does not have')
    .addHelpText(
      'after',
      formatExamples(
        'test-receipt accept 3fa1c2 9b07e4 --reason "Coupons were retired"',
        'test-receipt accept --all --reason "The export to CSV is gone"',
      ),
    )
    .action(runAccept);
}

async function runAccept(ids: string[], flags: Partial<AcceptRequest>): Promise<void> {
  const { accept } = await import('@test-receipt/core');
  const reason = flags.reason ?? (await askForReason());
  const { added, refused, spentCount } = accept({ ...flags, ids, reason }, findCheckoutOrFolder('.', logProgress));
  for (const { id, rule, message = '' } of added) {
    const what = rule ? `${rule}  ${makePrintable(message)}` : 'by its id alone: no verdict in this checkout has it';
    console.log(`Accepted ${id}  ${what}`);
  }
  for (const { id, rule } of refused) console.log(`Still held: ${id}  ${rule}, which cannot be accepted`);
  if (spentCount > 0)
    console.log(`Took out ${spentCount} spent ${spentCount === 1 ? 'entry' : 'entries'} of earlier changes.`);
  console.log(`Commit ${ACCEPTED_FILE} with the change.`);
}

async function askForReason(): Promise<string> {
  if (process.stdin.isTTY && process.stdout.isTTY) {
    const { text } = await import('@clack/prompts');
    const answer = await text({ message: 'Why is the change right? Whoever reviews it will read this.' });
    if (typeof answer === 'string') return answer;
  }
  const nextStep = 'Say why the change is right, for whoever reviews it: add --reason "Coupons were retired".';
  throw new TestReceiptError('usage', 'No reason was given, so nothing was accepted.', nextStep);
}
