import type { KeyObject } from 'node:crypto';
import {
  type Command,
  countRuns,
  findShard,
  FORMAT_VERSION,
  type PolicyPaths,
  readSigningKey,
  type Receipt,
  type RunReport,
  seal,
  type Shard,
} from '@test-receipt/receipt';
import { type Checkout } from '../git/checkout.ts';
import { createMask } from '../secrets/mask.ts';
import { normalizeRun } from './normalize.ts';
import type { Settings } from '../options.ts';
import { ReceiptFile, selectOutdated } from '../receipts-folder/receipt-file.ts';
import { describeReplacedRun } from './replaced-run.ts';
import { type CheckoutState, readCheckoutState, type SourceFacts } from './checkout-state.ts';
import { toRepoPath } from '../system/paths.ts';

const MAX_OUTPUT = 16_000;

export interface CommandStart {
  checkout: Checkout;
  settings: Settings;
  /** The command's working directory, absolute. */
  directory: string;
  argv: string[];
  /** A receipt that a `parent` witnessed replaces all of its directory, name and shard. Any other replaces its own. */
  witness: Command['witness'];
  /** The first word of the file name. */
  label: string;
  /** What keeps this receipt beside others of its label, directory, name and shard. */
  variant?: unknown[];
  /** By default, the shard that `argv` names. */
  shard?: Shard;
  /** What is known of the runs already. */
  reports?: RunReport[];
  /** The paths of the policy that will judge the receipt, if that is not the checkout's. */
  policy?: PolicyPaths;
}

export interface CommandEnd extends Pick<Command, 'exitCode' | 'signal' | 'output'> {
  reports: RunReport[];
  /** Files that the command wrote before the receipt was begun. */
  written?: string[];
}

/** A receipt in the making. Until `finish`, its file holds an unfinished receipt. */
export interface PendingReceipt {
  /** May be called again, if the exit code turns out to be another. */
  finish(end: CommandEnd): { file: string; receipt: Receipt };
  discard(): void;
}

/** Whether it returns or throws, the earlier receipt of this command is gone, if the folder can be written at all. */
export function beginReceipt(start: CommandStart): PendingReceipt {
  const { checkout, settings, label, variant = [], reports: known = [] } = start;
  const directory = toRepoPath(checkout.root, start.directory);
  const collectFacts = createFactCollector(start, directory);
  const scope = { directory, name: settings.name, shard: start.shard ?? findShard(start.argv) };
  const receiptFile = new ReceiptFile({
    dir: settings.dir,
    scope,
    label,
    variant,
    wholeScope: start.witness === 'parent',
  });

  let state: CheckoutState;
  let key: KeyObject | undefined;
  receiptFile.writeUnfinished(() => {
    state = readCheckoutState(checkout, start.policy);
    key = readSigningKey();
    return seal({ ...collectFacts(known), ...state.describeStart(known) }, key);
  });

  return {
    finish({ reports, written = [], ...end }) {
      const facts = collectFacts(reports, end);
      const neighbours = receiptFile.readNeighbours(facts.runs);
      const sources = settings.sources && reports.every((report) => report.sources !== false);
      const earlierOutputs = [...receiptFile.listSuperseded(), ...neighbours.values()].flatMap(
        ({ tree }) => tree.outputs,
      );
      const receipt: Receipt = {
        ...facts,
        ...state.describeEnd(reports, facts.runs, { sources, written, earlierOutputs }),
      };

      const outdated = selectOutdated(receipt, neighbours);
      receipt.replaced = describeReplacedRun([...receiptFile.listSuperseded(), ...outdated.values()], receipt);
      return { file: receiptFile.writeFinished(seal(receipt, key), receipt.runs, outdated), receipt };
    },
    discard: () => receiptFile.remove(),
  };
}

type CommandFacts = Omit<Receipt, keyof SourceFacts>;

/** Gives what a receipt says of the command and its runs so far. Without an `end`, the command is unfinished. */
function createFactCollector(
  { checkout, settings, directory: cwd, argv, witness }: CommandStart,
  directory: string,
): (reports: RunReport[], end?: Pick<CommandEnd, 'exitCode' | 'signal' | 'output'>) => CommandFacts {
  const startedAt = new Date();
  // A test may change the variables of its process.
  const env = { ...process.env };
  return (reports, end) => {
    const mask = createMask({ root: checkout.root, directory: cwd, argv, env, reports });
    const runs = reports.map((report) => normalizeRun(report, checkout.root, mask));
    const command: Command = {
      argv: mask.commandLine(argv),
      directory,
      startedAt: startedAt.toISOString(),
      durationMs: Date.now() - startedAt.getTime(),
      exitCode: end?.exitCode ?? null,
      signal: end?.signal,
      witness,
      completed: end !== undefined,
      // The output is masked beyond the cut, so that the cut never leaves the second half of a secret.
      output: end?.output && mask.text(end.output.slice(-2 * MAX_OUTPUT)).slice(-MAX_OUTPUT),
    };
    return { version: FORMAT_VERSION, name: settings.name, command, runs, counts: countRuns(runs) };
  };
}
