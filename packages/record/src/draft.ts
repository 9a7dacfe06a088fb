import type { KeyObject } from 'node:crypto';
import fs from 'node:fs';
import {
  type Command,
  configuredSigningKey,
  countRuns,
  FORMAT_VERSION,
  isOneTree,
  type Receipt,
  seal,
  type Shard,
  slotOf,
} from '@test-receipt/receipt';
import { writeAtomically } from './atomic-write.ts';
import { type Checkout, storedPath } from './checkout.ts';
import { earlierReceipt, prepareFolder, receiptPath, receiptsInScope, type Scope } from './folder.ts';
import { maskFor } from './mask.ts';
import { normalize } from './normalize.ts';
import type { Settings } from './options.ts';
import type { PolicyPaths } from './path-policy.ts';
import { type RunReport, shardIn } from './report.ts';
import { replacedRunOf } from './rerun.ts';
import { takeSnapshot } from './snapshot.ts';

const MAX_OUTPUT = 16_000;

export interface Start {
  checkout: Checkout;
  settings: Settings;
  /** The command's working directory, absolute. */
  directory: string;
  argv: string[];
  /** `parent` takes the place of every receipt of its directory, name and shard. The others, of their own slot's. */
  witness: Command['witness'];
  /** The first word of the file name. */
  label: string;
  /** What keeps this receipt beside others of its label, directory, name and shard. */
  variant?: unknown[];
  /** By default the one that `argv` names. */
  shard?: Shard;
  /** What is known of the runs already. */
  reports?: RunReport[];
  /** The paths of the policy that will judge the receipt, if that is not the checkout's. */
  policy?: PolicyPaths;
}

export interface End extends Pick<Command, 'exitCode' | 'signal' | 'output'> {
  reports: RunReport[];
  /** Files that the command wrote before the draft began. */
  written?: string[];
}

/** A receipt in the making. Until `finish`, its file holds an unfinished receipt. */
export interface Draft {
  /** May be called again, if the exit code turns out to be another. */
  finish(end: End): { file: string; receipt: Receipt };
  discard(): void;
}

/** Whether it returns or throws, the earlier receipt of this slot is gone, if the folder can be written at all. */
export function beginReceipt(start: Start): Draft {
  const { checkout, settings, witness, reports: known = [] } = start;
  const startedAt = new Date();
  const directory = storedPath(checkout.root, start.directory);
  const mask = maskFor(checkout.root);
  const pathOf = (scope: Scope, more: unknown[] = []): string =>
    receiptPath(settings.dir, start.label, scope, [start.label, ...(start.variant ?? []), ...more]);

  prepareFolder(settings.dir);
  const scope = { directory, name: settings.name, shard: start.shard ?? shardIn(start.argv) };
  let file = pathOf(scope);
  const superseded = witness === 'parent' ? receiptsInScope(settings.dir, scope) : [file];
  const earlier = latestOf(superseded);
  const command = {
    argv: start.argv.map((argument) => mask.argument(argument)),
    directory,
    startedAt: startedAt.toISOString(),
    witness,
  };
  const receiptOf = (
    reports: RunReport[],
    end: Partial<Command>,
  ): Omit<Receipt, 'environment' | 'tree' | 'basis' | 'code'> => {
    const runs = reports.map((report) => normalize(report, checkout.root, mask));
    const durationMs = Date.now() - startedAt.getTime();
    return {
      version: FORMAT_VERSION,
      name: settings.name,
      command: { ...command, durationMs, exitCode: null, completed: false, ...end },
      runs,
      counts: countRuns(runs),
    };
  };

  let key: KeyObject | undefined;
  let snapshot;
  try {
    snapshot = takeSnapshot(checkout, start.policy);
    key = configuredSigningKey();
    writeAtomically(file, seal({ ...receiptOf(known, {}), ...snapshot.atStart(known) }, key));
    remove(superseded.filter((other) => other !== file));
  } catch (error) {
    remove(superseded);
    throw error;
  }

  return {
    finish({ reports, exitCode, signal, output, written = [] }) {
      const tail = output ? mask.text(output.slice(-2 * MAX_OUTPUT)).slice(-MAX_OUTPUT) : output;
      const facts = receiptOf(reports, { exitCode, signal, output: tail, completed: true });
      const sources = settings.sources && reports.every((report) => report.sources !== false);
      const receipt: Receipt = { ...facts, ...snapshot.atEnd(reports, facts.runs, { sources, written }) };
      if (earlier) receipt.replaced = replacedRunOf(earlier, receipt);

      // A config file may name a shard, and a script a runtime, that the command line did not.
      const finalScope = { ...scope, shard: scope.shard ?? (reports.length === 1 ? reports[0]!.shard : undefined) };
      const final = pathOf(finalScope, witness === 'parent' ? [...new Set(receipt.runs.map(slotOf))].sort() : []);
      writeAtomically(final, seal(receipt, key));
      if (final !== file) remove([file]);
      file = final;

      const scopes = [...new Set([directory, ...receipt.runs.map((run) => run.directory)])];
      const others = scopes.flatMap((each) => receiptsInScope(settings.dir, { ...finalScope, directory: each }));
      remove(others.filter((other) => other !== file && outdates(receipt, earlierReceipt(other))));
      return { file, receipt };
    },
    discard: () => remove([file]),
  };
}

/** A receipt of the same tree stays beside the new one, and so does one of another slot. */
function outdates(receipt: Receipt, other: Receipt | undefined): boolean {
  if (!other || isOneTree([receipt.tree, other.tree])) return false;
  if (other.environment.parts.os !== receipt.environment.parts.os) return false;
  // A run that was cut short may not have learnt its config file.
  const isSameSlot = (old: Receipt['runs'][number]): boolean =>
    receipt.runs.some((run) => slotOf(run) === slotOf(old.completed ? old : { ...old, config: run.config }));
  return other.runs.length === 0 || other.runs.some(isSameSlot);
}

function latestOf(files: string[]): Receipt | undefined {
  const writtenAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const [latest] = files.toSorted((a, b) => writtenAt(b) - writtenAt(a));
  return latest === undefined ? undefined : earlierReceipt(latest);
}

function remove(files: string[]): void {
  for (const file of files) fs.rmSync(file, { force: true });
}
