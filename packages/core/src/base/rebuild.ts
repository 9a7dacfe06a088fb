import { hasPassed, type Receipt, type RunError, TestReceiptError } from '@test-receipt/receipt';
import { formatCommand } from '@test-receipt/verify';
import { quoteOutput, type SandboxRun, withSandbox } from '@test-receipt/sandbox';
import { findIgnored } from '../check/ignored-files.ts';
import type { CheckPlan } from '../check/plan.ts';
import { listErrors, listFilesOutside, fallsShort, lacksOnlyFiles } from '@test-receipt/verify';
import type { RebuiltBase } from './cache.ts';

const FOUND_NOTHING = /Cannot find (module|package)|Failed to (resolve|load)|No module named|ENOENT|No such file/;
const PROGRESS_EVERY_MS = 30_000;
/** The change may be the fix for a test that hangs in base. The limit leaves room for a build. */
const limitRunTime = (headMs: number): number => 10 * 60_000 + 10 * headMs;

/**
 * Runs base in a sandbox. If it falls short there, head is run in one too: only if head gets through is the
 * fault base's own. `isSettled` is false where another try might give more.
 */
export async function rebuildBase(plan: CheckPlan, head: Receipt): Promise<RebuiltBase & { isSettled: boolean }> {
  const ran = await runInSandbox(plan, plan.base.commit, head);
  const { receipt } = ran;
  if (ran.buildFailed) throw explainFailedBuild(plan, ran);
  if (wasKilled(receipt) || listFilesOutside([receipt]).length > 0)
    return { receipt, inconclusiveFiles: [], isSettled: false };
  if (plan.steps?.length === 0 || !fallsShort(receipt, head))
    return { receipt, inconclusiveFiles: [], isSettled: true };
  const errors = listErrors(receipt);
  // Then head is held, and tells nothing of what a sandbox lacks.
  if (fallsShort(head, head)) return { receipt, inconclusiveFiles: listFiles(errors), isSettled: false };

  if (!plan.clean) plan.progress?.('Base did not run in full. Running head in a scratch checkout too, to see why');
  const control = plan.clean ? head : (await runInSandbox(plan, undefined, head)).receipt;
  const isBasesOwn = !fallsShort(control, head);
  if (!isBasesOwn && !lacksOnlyFiles(receipt, head)) throw explainCannotRun(plan, ran);
  return { receipt, inconclusiveFiles: listInconclusiveFiles(receipt, isBasesOwn), isSettled: true };
}

/** The files that failed in base, perhaps only for its sandbox. `isBasesOwn` if head got through its tests in one. */
export function listInconclusiveFiles(base: Receipt, isBasesOwn: boolean): string[] {
  const errors = listErrors(base);
  // What base did not find may be a package or an ignored file that head no longer needs.
  return listFiles(isBasesOwn ? errors.filter(({ message }) => FOUND_NOTHING.test(message)) : errors);
}

async function runInSandbox(plan: CheckPlan, commit: string | undefined, head: Receipt): Promise<SandboxRun> {
  const collected = head.runs.flatMap((run) => run.files);
  const generated = findIgnored(plan.checkout, collected).map(({ file }) => file);
  // A build can be slow, and would not mend a failure that head has too.
  const isEnough = (receipt: Receipt): boolean => {
    if (plan.steps?.length === 0) return true;
    const files = new Set(receipt.runs.flatMap((run) => run.files));
    const isAsGood = hasPassed(receipt) || (!fallsShort(receipt, head) && receipt.counts.failed <= head.counts.failed);
    return isAsGood && receipt.counts.passed > 0 && generated.every((file) => files.has(file));
  };
  const options = { junit: plan.junit, steps: plan.steps, isEnough, timeoutMs: limitRunTime(head.command.durationMs) };
  const startedAt = Date.now();
  const seconds = (ms: number): string => `${Math.round(ms / 1000)} s`;
  const report = (): void =>
    plan.progress?.(
      `Still at it after ${seconds(Date.now() - startedAt)}; head took ${seconds(head.command.durationMs)}`,
    );
  const timer = setInterval(report, PROGRESS_EVERY_MS);
  try {
    return await withSandbox({ ...plan, commit }, (scratch) => scratch.run(plan.argv, options));
  } finally {
    clearInterval(timer);
  }
}

const listFiles = (errors: RunError[]): string[] => [...new Set(errors.flatMap(({ file }) => file ?? []))];

/** A shell reports a child's death by SIGHUP, SIGINT, SIGKILL or SIGTERM as an exit code. Mocha exits with its failures. */
export function wasKilled({ command, runs, counts }: Receipt): boolean {
  const isSignalled = [129, 130, 137, 143].includes(command.exitCode ?? 0) && command.exitCode !== counts.failed;
  return isSignalled || command.signal !== undefined || runs.some((run) => !run.completed && run.exitCode === null);
}

function explainFailedBuild({ base }: CheckPlan, ran: SandboxRun): TestReceiptError {
  return new TestReceiptError(
    'cannot-tell',
    `The build ${formatCommand(ran.receipt.command.argv)} failed on base (${base.commit.slice(0, 7)}) in a scratch checkout.${quoteOutput(ran.receipt.command)}`,
    'Mend "build" in the policy, or choose a base that builds: --base REF.',
  );
}

function explainCannotRun({ base, argv }: CheckPlan, { receipt }: SandboxRun): TestReceiptError {
  const failure =
    listErrors(receipt)[0]?.message ?? receipt.runs.flatMap((run) => run.tests).find((test) => test.failure)?.failure;
  const output = failure?.split('\n').slice(0, 6).join('\n') ?? receipt.command.output;
  return new TestReceiptError(
    'cannot-tell',
    `${formatCommand(argv)} runs in your checkout, but not in a scratch checkout, so base (${base.commit.slice(0, 7)}) could not be rebuilt. It needs something that git ignores, or that lies outside the repository.${quoteOutput({ output })}`,
    'Name the command that makes it as "build" in test-receipt.json (until base has that file, add --policy test-receipt.json). Or record base with "test-receipt run", and use "test-receipt diff". If the command picks its tests from what changed, add --partial.',
  );
}
