import type { KeyObject } from 'node:crypto';
import {
  type Command,
  configuredSigningKey,
  countRuns,
  findShard,
  FORMAT_VERSION,
  type PolicyPaths,
  type Receipt,
  seal,
  type Shard,
} from '@test-receipt/receipt';
import { type Checkout, storedPath } from './checkout.ts';
import { createMask } from './mask.ts';
import { normalize } from './normalize.ts';
import type { Settings } from './options.ts';
import { outdatedBy, Place } from './place.ts';
import type { RunReport } from './report.ts';
import { replacedRunOf } from './rerun.ts';
import { type Snapshot, type SourceFacts, takeSnapshot } from './snapshot.ts';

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
  const { checkout, settings, label, variant = [], reports: known = [] } = start;
  const directory = storedPath(checkout.root, start.directory);
  const factsOf = commandFacts(start, directory);
  const scope = { directory, name: settings.name, shard: start.shard ?? findShard(start.argv) };
  const place = new Place({ dir: settings.dir, scope, label, variant, wholeScope: start.witness === 'parent' });

  let snapshot: Snapshot;
  let key: KeyObject | undefined;
  place.take(() => {
    snapshot = takeSnapshot(checkout, start.policy);
    key = configuredSigningKey();
    return seal({ ...factsOf(known), ...snapshot.atStart(known) }, key);
  });

  return {
    finish({ reports, written = [], ...end }) {
      const facts = factsOf(reports, end);
      const neighbours = place.neighbours(facts.runs);
      const sources = settings.sources && reports.every((report) => report.sources !== false);
      const earlierOutputs = [...place.superseded(), ...neighbours.values()].flatMap(({ tree }) => tree.outputs);
      const receipt: Receipt = {
        ...facts,
        ...snapshot.atEnd(reports, facts.runs, { sources, written, earlierOutputs }),
      };

      const outdated = outdatedBy(receipt, neighbours);
      receipt.replaced = replacedRunOf([...place.superseded(), ...outdated.values()], receipt);
      return { file: place.settle(seal(receipt, key), receipt.runs, outdated), receipt };
    },
    discard: () => place.vacate(),
  };
}

type CommandFacts = Omit<Receipt, keyof SourceFacts>;

/** Gives what a receipt says of the command and its runs so far. Without an `end`, the command is unfinished. */
function commandFacts(
  { checkout, settings, directory: cwd, argv, witness }: Start,
  directory: string,
): (reports: RunReport[], end?: Pick<End, 'exitCode' | 'signal' | 'output'>) => CommandFacts {
  const startedAt = new Date();
  // A test may change the variables of its process.
  const env = { ...process.env };
  return (reports, end) => {
    const mask = createMask({ root: checkout.root, directory: cwd, argv, env, reports });
    const runs = reports.map((report) => normalize(report, checkout.root, mask));
    const command: Command = {
      argv: mask.commandLine(argv),
      directory,
      startedAt: startedAt.toISOString(),
      durationMs: Date.now() - startedAt.getTime(),
      exitCode: end?.exitCode ?? null,
      signal: end?.signal,
      witness,
      completed: end !== undefined,
      // Masked beyond the cut, so that the cut never leaves the second half of a secret.
      output: end?.output && mask.text(end.output.slice(-2 * MAX_OUTPUT)).slice(-MAX_OUTPUT),
    };
    return { version: FORMAT_VERSION, name: settings.name, command, runs, counts: countRuns(runs) };
  };
}
