// Makes a receipt from the JUnit XML of a run that has ended.
import path from 'node:path';
import { findReports, readReports } from '@test-receipt/junit';
import type { Receipt, Shard } from '@test-receipt/receipt';
import { beginReceipt, type Checkout, readRecordedVariables, resolveSettings } from '@test-receipt/record';

export interface ImportOptions {
  dir?: string;
  name?: string;
  shard?: Shard;
}

export interface PendingImport {
  /** Reads the reports and seals the receipt. `exitCode` is the runner's, or null if it is not known. */
  finish(exitCode: number | null): Promise<{ file: string; receipt: Receipt }>;
}

/**
 * `named` holds files, folders or globs. The last receipt gives way to an unfinished one at once, so an import that
 * is then refused leaves no earlier pass behind.
 */
export function beginImport(named: string[], { dir, name, shard }: ImportOptions, checkout: Checkout): PendingImport {
  const directory = process.cwd();
  const pending = beginReceipt({
    checkout,
    settings: resolveSettings(checkout.root, {}, { dir, name }),
    directory,
    argv: ['test-receipt', 'import', ...named],
    witness: 'importer',
    label: 'import',
    shard,
  });

  return {
    async finish(exitCode) {
      const files = named.flatMap(findReports);
      const runs = await readReports(files, { root: checkout.root, directory, exitCode });
      return pending.finish({
        reports: runs.map((run) => ({ ...run, shard, variables: readRecordedVariables() })),
        exitCode,
        written: files.map((each) => path.resolve(each)),
      });
    },
  };
}
