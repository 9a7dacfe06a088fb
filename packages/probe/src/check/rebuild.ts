import { type Receipt, type RunError, TestReceiptError } from '@test-receipt/receipt';
import { entriesOf, git, isLockfile } from '@test-receipt/record';
import { commandLine } from '@test-receipt/verify';
import { quoted, type ScratchRun, withScratch } from '../scratch/scratch.ts';
import { ignoredAmong } from './ignored-files.ts';
import type { CheckPlan } from './plan.ts';
import type { Rebuilt } from './store.ts';

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg))$/;

/**
 * Runs base in a scratch checkout. If it falls short there, head is run in one too: only if head gets through is the
 * fault base's own. `isSettled` is false where another try might give more.
 */
export async function rebuildBase(plan: CheckPlan, head: Receipt): Promise<Rebuilt & { isSettled: boolean }> {
  const { argv, base, junit, progress } = plan;
  const generated = ignoredAmong(
    plan.checkout,
    head.runs.flatMap((run) => run.files),
  ).map(({ file }) => file);
  const runIn = (commit: string | undefined): Promise<ScratchRun & { installed: string[] }> =>
    withScratch({ ...plan, commit }, async (scratch) => ({
      ...(await scratch.run(argv, { junit, generated })),
      installed: scratch.installed,
    }));

  const ran = await runIn(base.commit);
  const { receipt } = ran;
  if (ran.buildFailed) throw buildFailed(plan, ran);
  if (wasKilled(receipt)) return { receipt, doubtful: [], isSettled: false };
  if (!fallsShort(receipt, head)) return { receipt, doubtful: [], isSettled: true };
  // Then head is held, and tells nothing of what a scratch checkout lacks.
  if (fallsShort(head, head)) return { receipt, doubtful: filesOf(errorsIn(receipt)), isSettled: false };

  if (!plan.clean) progress?.('Base did not run in full. Running head in a scratch checkout too, to see why');
  const control = plan.clean ? head : (await runIn(undefined)).receipt;
  const isBasesOwn = !fallsShort(control, head);
  if (!isBasesOwn && !lacksOnlyFiles(receipt, head)) throw cannotRun(plan, ran);
  const isSure = isBasesOwn && (ran.installed.length > 0 || !dependenciesDiffer(plan));
  return { receipt, doubtful: isSure ? [] : filesOf(errorsIn(receipt)), isSettled: true };
}

const errorsIn = ({ runs }: Receipt): RunError[] =>
  runs.flatMap((run) => run.errors).filter((error) => !error.tolerated);
const filesOf = (errors: RunError[]): string[] => [...new Set(errors.flatMap(({ file }) => file ?? []))];

/** A shell reports the death of its child as 128 and the signal's number. */
function wasKilled({ command, runs }: Receipt): boolean {
  const isSignalled = command.signal !== undefined || [129, 130, 137, 143].includes(command.exitCode ?? 0);
  return (
    runs.some((run) => !run.completed && run.exitCode === null) ||
    (isSignalled && runs.length === 0) ||
    !!command.signal
  );
}

/** Whether tests may be missing from the receipt. A test that failed is there, so it does not count. */
function fallsShort(receipt: Receipt, head: Receipt): boolean {
  return errorsIn(receipt).length > 0 || !lacksOnlyFiles(receipt, head);
}

/** Whether all that may be missing are the tests of files that an error names. */
function lacksOnlyFiles(receipt: Receipt, head: Receipt): boolean {
  const { command, counts, runs } = receipt;
  const stoppedEarly = command.exitCode !== 0 && (runs.length < head.runs.length || counts.notRun > head.counts.notRun);
  const isEachPlaced = errorsIn(receipt).every(({ file }) => file !== undefined);
  return (
    counts.passed + counts.failed + counts.xfail > 0 &&
    runs.every((run) => run.completed) &&
    !stoppedEarly &&
    isEachPlaced
  );
}

/** Then base may have needed a package that is no longer installed. */
function dependenciesDiffer({ checkout, base }: CheckPlan): boolean {
  const changed = entriesOf(git(['diff-index', '-z', '--name-only', base.commit, '--'], { cwd: checkout.root }));
  return changed.some((file) => MANIFEST.test(file) || isLockfile(file));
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
