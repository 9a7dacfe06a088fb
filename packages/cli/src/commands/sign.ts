import { readBytes, readSigningKey, signAfresh, SIGNING_KEY_VARIABLE, TestReceiptError } from '@test-receipt/receipt';
import { writeAtomically } from '@test-receipt/record';
import type { Command } from 'commander';
import { formatExamples } from '../options.ts';
import { makePrintable } from '../terminal.ts';

export function defineSign(program: Command): void {
  program
    .command('sign')
    .description(`sign intact receipts afresh, with the key in ${SIGNING_KEY_VARIABLE}`)
    .argument('<receipts>', 'a receipt, or a folder of them')
    .addHelpText(
      'after',
      formatExamples(
        `${SIGNING_KEY_VARIABLE}="$(cat private.pem)" test-receipt sign test-receipts                (sh)`,
        `$env:${SIGNING_KEY_VARIABLE} = Get-Content -Raw private.pem; test-receipt sign test-receipts   (PowerShell)`,
      ),
    )
    .action(sign);
}

async function sign(location: string): Promise<void> {
  const { explainNoReceipt, listReceiptFiles } = await import('@test-receipt/core');
  const key = readSigningKey();
  if (!key) {
    const nextStep = 'Set it to the text of the private.pem that "test-receipt keygen DIR" writes.';
    throw new TestReceiptError('bad-key', `${SIGNING_KEY_VARIABLE} is not set.`, nextStep);
  }
  // All are checked before any is written.
  const signed = listReceiptFiles(location).map((file) => ({ file, text: signAfresh(readBytes(file), file, key) }));
  if (signed.length === 0) throw explainNoReceipt(location, 'Check the path.');
  for (const { file, text } of signed) {
    writeAtomically(file, text);
    console.log(`Signed ${makePrintable(file)}`);
  }
}
