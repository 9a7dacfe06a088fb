import path from 'node:path';
import { type IntactReceipt, removeShardOption, TestReceiptError } from '@test-receipt/receipt';
import type { Checkout } from '@test-receipt/record';
import type { Step } from '@test-receipt/sandbox';
import { formatCommand, type Policy } from '@test-receipt/verify';
import { obtainBase } from '../base/obtain.ts';
import { describeCheck } from '../check/check.ts';
import { type CheckPlan, planCheck } from '../check/plan.ts';
import { evaluate, type Evaluation, type Judged } from '../evaluate.ts';

export interface Rebuild extends Pick<Evaluation, 'runReplay' | 'findApproval'> {
  checkout: Checkout;
  commit: string;
  policy: Policy;
  head: IntactReceipt[];
  /** Why no stored receipt serves, as a sentence. */
  whyNotStored: string;
  progress: (doing: string) => void;
}

/** Runs base's tests in this job, as `check` would, and judges head's receipts against that. */
export async function judgeAgainstRebuilt(rebuild: Rebuild): Promise<Judged> {
  const { head, whyNotStored, runReplay, findApproval } = rebuild;
  const plan = planJobCheck(rebuild);
  const base = await obtainBase(plan, head);
  if (base.receipts.some(({ receipt }) => receipt.runs.length === 0)) {
    throw new TestReceiptError(
      'cannot-tell',
      `${formatCommand(plan.argv)} started no runner on base that could be recorded.`,
      'In base\'s test-receipt.json, name the test command as "command", and any JUnit XML that it writes as "junit".',
    );
  }
  base.facts.push({ kind: 'rebuilt-in-ci', whyNotStored, argv: plan.argv });
  return evaluate({ ...describeCheck(plan, base, { receipts: head }), mustBeOf: 'commit', runReplay, findApproval });
}

/** The check that a CI job would have made, had it run `check` in place of the command in head's receipts. */
export function planJobCheck({ checkout, commit, policy, head, progress }: Omit<Rebuild, 'whyNotStored'>): CheckPlan {
  const own = policy.command ? undefined : findCommand(head);
  return planCheck({
    base: commit,
    exactBase: true,
    installWhen: 'different-or-missing',
    command: own?.argv,
    cwd: own ? path.join(checkout.root, own.directory) : '.',
    progress,
  });
}

/** The one command that `run` was given for all of head, shards aside. A reporter in a config knows only its runner's. */
function findCommand(head: IntactReceipt[]): Step | undefined {
  const commands = head.map(({ receipt: { command } }) =>
    command.witness === 'parent' ? { argv: removeShardOption(command.argv), directory: command.directory } : undefined,
  );
  return new Set(commands.map((command) => JSON.stringify(command))).size === 1 ? commands[0] : undefined;
}
