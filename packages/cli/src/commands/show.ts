import { createDamagedError } from '@test-receipt/receipt';
import { findCheckoutOrFolder } from '@test-receipt/record';
import type { Command } from 'commander';
import { RECEIPTS_FORMATS, type ReceiptsFormat } from '../formats/index.ts';
import { createFormatOption, createRepeatableOption, formatExamples } from '../options.ts';
import { logProgress } from '../terminal.ts';

interface Flags {
  format: ReceiptsFormat;
  publicKey?: string[];
  verbose?: boolean;
}

export function defineShow(program: Command): void {
  program
    .command('show')
    .description('print receipts, or convert them; it does not judge')
    .argument('[receipts]', "a receipt, or a folder of them (default: this checkout's)")
    .addOption(createRepeatableOption('--public-key <file>', 'say whether this key signed them'))
    .option('--verbose', 'list every test')
    .addOption(createFormatOption(RECEIPTS_FORMATS))
    .addHelpText(
      'after',
      formatExamples('test-receipt show', 'test-receipt show downloaded/ --format html > tests.html'),
    )
    .action(show);
}

async function show(receipts: string | undefined, { format, publicKey, verbose = false }: Flags): Promise<void> {
  const { explainNoReceipt, loadTrustedKeys, openAll, locateOwnReceipts } = await import('@test-receipt/core');
  const { createReceiptSet } = await import('@test-receipt/verify');
  const checkout = findCheckoutOrFolder('.', logProgress);
  const location = receipts ?? locateOwnReceipts(checkout);
  const opened = openAll(location, loadTrustedKeys(publicKey));
  if (opened.length === 0) throw explainNoReceipt(location, 'Record a run first: test-receipt run -- npm test');
  const broken = opened.find(({ receipt }) => !receipt);
  if (broken) throw createDamagedError(broken.file);
  const { renderReceipts } = await RECEIPTS_FORMATS[format]();
  process.stdout.write(await renderReceipts(createReceiptSet(opened), { verbose, root: checkout.root }));
}
