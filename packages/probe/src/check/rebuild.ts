import { hasPassed, type Receipt, type RunError, TestReceiptError } from '@test-receipt/receipt';
import { commandLine } from '@test-receipt/verify';
import { quoted, type ScratchRun, withScratch } from '../scratch/scratch.ts';
import { ignoredAmong } from './ignored-files.ts';
import type { CheckPlan } from './plan.ts';
import { errorsIn, fallsShort, lacksOnlyFiles } from './shortfall.ts';
import type { Rebuilt } from './store.ts';

const FOUND_NOTHING = /Cannot find (module|package)|Failed to (resolve|load)|No module named|ENOENT|No such file/;
const PROGRESS_EVERY_MS = 30_000;
/** The change may be the fix for a test that hangs in base. The limit leaves room for a build. */
const timeLimitAfter = (headMs: number): number => 10 * 60_000 + 10 * headMs;

/**
 * Runs base in a scratch checkout. If it falls short there, head is run in one too: only if head gets through is the
 * fault base's own. `isSettled` is false where another try might give more.
 */
export async function rebuildBase(plan: CheckPlan, head: Receipt): Promise<Rebuilt & { isSettled: boolean }> {
  const ran = await runInScratch(plan, plan.base.commit, head);
  const { receipt } = ran;
  if (ran.buildFailed) throw buildFailed(plan, ran);
  if (wasKilled(receipt)) return { receipt, doubtful: [], isSettled: false };
  if (!fallsShort(receipt, head)) return { receipt, doubtful: [], isSettled: true };
  const errors = errorsIn(receipt);
  // Then head is held, and tells nothing of what a scratch checkout lacks.
  if (fallsShort(head, head)) return { receipt, doubtful: filesOf(errors), isSettled: false };

  if (!plan.clean) plan.progress?.('Base did not run in full. Running head in a scratch checkout too, to see why');
  const control = plan.clean ? head : (await runInScratch(plan, undefined, head)).receipt;
  const isBasesOwn = !fallsShort(control, head);
  if (!isBasesOwn && !lacksOnlyFiles(receipt, head)) throw cannotRun(plan, ran);
  // What base did not find may be a package or an ignored file that head no longer needs.
  const doubtful = filesOf(isBasesOwn ? errors.filter(({ message }) => FOUND_NOTHING.test(message)) : errors);
  return { receipt, doubtful, isSettled: true };
}

async function runInScratch(plan: CheckPlan, commit: string | undefined, head: Receipt): Promise<ScratchRun> {
  const collected = head.runs.flatMap((run) => run.files);
  const generated = ignoredAmong(plan.checkout, collected).map(({ file }) => file);
  // A build can be slow, and would not mend a failure that head has too.
  const isEnough = (receipt: Receipt): boolean => {
    const files = new Set(receipt.runs.flatMap((run) => run.files));
    const isAsGood = hasPassed(receipt) || (!fallsShort(receipt, head) && receipt.counts.failed <= head.counts.failed);
    return isAsGood && receipt.counts.passed > 0 && generated.every((file) => files.has(file));
  };
  const options = { junit: plan.junit, isEnough, timeoutMs: timeLimitAfter(head.command.durationMs) };
  const startedAt = Date.now();
  const seconds = (ms: number): string => `${Math.round(ms / 1000)} s`;
  const report = (): void =>
    plan.progress?.(
      `Still at it after ${seconds(Date.now() - startedAt)}; head took ${seconds(head.command.durationMs)}`,
    );
  const timer = setInterval(report, PROGRESS_EVERY_MS);
  try {
    return await withScratch({ ...plan, commit }, (scratch) => scratch.run(plan.argv, options));
  } finally {
    clearInterval(timer);
  }
}

const filesOf = (errors: RunError[]): string[] => [...new Set(errors.flatMap(({ file }) => file ?? []))];

/** A shell reports a child's death by SIGHUP, SIGINT, SIGKILL or SIGTERM as an exit code. Mocha exits with its failures. */
function wasKilled({ command, runs, counts }: Receipt): boolean {
  const isSignalled = [129, 130, 137, 143].includes(command.exitCode ?? 0) && command.exitCode !== counts.failed;
  return isSignalled || command.signal !== undefined || runs.some((run) => !run.completed && run.exitCode === null);
}

function buildFailed({ base }: CheckPlan, ran: ScratchRun): TestReceiptError {
  return new TestReceiptError(
    'cannot-tell',
    `The build ${commandLine(ran.receipt.command.argv)} failed on base (${base.commit.slice(0, 7)}) in a scratch checkout.${quoted(ran.receipt.command)}`,
    'Mend "build" in the policy, or choose a base that builds: --base REF.',
  );
}

function cannotRun({ base, argv }: CheckPlan, { receipt }: ScratchRun): TestReceiptError {
  const failure =
    errorsIn(receipt)[0]?.message ?? receipt.runs.flatMap((run) => run.tests).find((test) => test.failure)?.failure;
  const output = failure?.split('\n').slice(0, 6).join('\n') ?? receipt.command.output;
  return new TestReceiptError(
    'cannot-tell',
    `${commandLine(argv)} runs in your checkout, but not in a scratch checkout, so base (${base.commit.slice(0, 7)}) could not be rebuilt. It needs something that git ignores, or that lies outside the repository.${quoted({ output })}`,
    'Name the command that makes it as "build" in test-receipt.json (until base has that file, add --policy test-receipt.json). Or record base with "test-receipt run", and use "test-receipt diff".',
  );
}
