// This bundle also runs on a Node that is too old, to write its refusal. So what it imports keeps to Node 16's built-ins.
import type { RunReport } from '@test-receipt/receipt';
import { findCheckoutOrFolder } from '../git/checkout.ts';
import { beginReceipt } from '../assembly/pending-receipt.ts';
import { type RecorderOptions, resolveSettings } from '../options.ts';
import type { Sink } from './recording.ts';
import { printRefusal } from './refusal.ts';

/** Seals a receipt of one run, for a reporter that no `run` stands around. */
export function createReceiptSink(report: RunReport, options: RecorderOptions, nthInProcess: number): Sink {
  const { runner, program = runner, args, directory, shard, variables, runtime } = report;
  const checkout = findCheckoutOrFolder(directory, (line) => process.stderr.write(`test-receipt: ${line}\n`));
  const pending = beginReceipt({
    checkout,
    settings: resolveSettings(checkout.root, options),
    directory,
    argv: [program, ...args],
    witness: 'process',
    label: runner,
    variant: [runtime?.version.split('.')[0], args, variables, nthInProcess],
    shard,
    reports: [report],
  });
  return {
    finish: () => void pending.finish({ reports: [report], exitCode: report.exitCode }),
    discard: () => pending.discard(),
    announce: printRefusal,
  };
}
