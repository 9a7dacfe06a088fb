import path from 'node:path';
import type { Judged } from '@test-receipt/library';
import { judgeCheck, planCheck, recordBase } from '@test-receipt/probe';
import { type IntactReceipt, TestReceiptError } from '@test-receipt/receipt';
import type { Checkout } from '@test-receipt/record';
import { commandLine, counted, type Observation, type Policy, sideOf } from '@test-receipt/verify';
import { tell } from '../terminal.ts';

const SHARD_FLAG = /^--(test-)?shard(=|$)/;

export interface Rebuild {
  checkout: Checkout;
  commit: string;
  policy: Policy;
  head: IntactReceipt[];
  /** Why no stored receipt serves, as a sentence. */
  why: string;
  observations: Observation[];
}

/** Runs base's tests in this job, as `check` would, and judges head's receipts against that. */
export async function judgeAgainstRebuilt({
  checkout,
  commit,
  policy,
  head,
  why,
  observations,
}: Rebuild): Promise<Judged> {
  const own = policy.command ? undefined : commandOf(head);
  const plan = planCheck({
    base: commit,
    exactBase: true,
    installMissing: true,
    command: own?.argv,
    cwd: own ? path.join(checkout.root, own.directory) : '.',
    progress: tell,
  });
  const base = await recordBase(plan, { receipts: head, observations: [] });
  const [before, after] = [sideOf(base.receipts).slots.length, sideOf(head).slots.length];
  if (before === 0 && base.receipts.length > 0) {
    const message = `${commandLine(plan.argv)} started no runner on base that could be recorded.`;
    throw new TestReceiptError(
      'cannot-tell',
      message,
      'In base\'s test-receipt.json, name the test command as "command", and any JUnit XML that it writes as "junit".',
    );
  }
  // One job cannot stand in for the other legs of a matrix.
  const unpaired = after > before ? `, which leaves ${counted(after - before, 'run')} of head with no base` : '';
  const message = `${why} Base was rebuilt here with ${commandLine(plan.argv)}${unpaired}`;
  const rebuilt: Observation = { rule: 'base-incomplete', level: unpaired ? 'review' : 'note', message };
  return judgeCheck(plan, base, { receipts: head, observations: [...observations, rebuilt] });
}

/** The one command that `run` was given for all of head, shards aside. A reporter in a config knows only its runner's. */
function commandOf(head: IntactReceipt[]): { argv: string[]; directory: string } | undefined {
  const commands = head.map(({ receipt: { command } }) => {
    const isOfShard = (word: string, n: number): boolean =>
      SHARD_FLAG.test(word) || (/^\d+\/\d+$/.test(word) && SHARD_FLAG.test(command.argv[n - 1] ?? ''));
    const argv = command.argv.filter((word, n) => !isOfShard(word, n));
    return command.witness === 'parent' ? { argv, directory: command.directory } : undefined;
  });
  return new Set(commands.map((command) => JSON.stringify(command))).size === 1 ? commands[0] : undefined;
}
