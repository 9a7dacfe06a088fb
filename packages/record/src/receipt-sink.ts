// This bundle also runs on a Node that is too old, to write its refusal. So what it imports keeps to Node 16's built-ins.
import { findCheckout } from './checkout.ts';
import { beginReceipt } from './draft.ts';
import { type RecorderOptions, settingsOf } from './options.ts';
import type { Sink } from './recording.ts';
import { printRefusal } from './refusal.ts';
import type { RunReport } from './report.ts';

/** Seals a receipt of one run, for a reporter that no `run` stands around. */
export function receiptSink(report: RunReport, options: RecorderOptions, nthInProcess: number): Sink {
  const { runner, args, directory, shard, variables, runtime } = report;
  const checkout = findCheckout(directory);
  const draft = beginReceipt({
    checkout,
    settings: settingsOf(checkout.root, options),
    directory,
    argv: runner === 'node-test' ? ['node', ...args] : [runner, ...args],
    witness: 'process',
    label: runner,
    variant: [runtime?.version.split('.')[0], args, variables, nthInProcess],
    shard,
    reports: [report],
  });
  return {
    finish: () => void draft.finish({ reports: [report], exitCode: report.exitCode }),
    discard: () => draft.discard(),
    announce: printRefusal,
  };
}
