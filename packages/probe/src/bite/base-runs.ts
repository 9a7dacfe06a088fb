// What base's version of some test files holds, as seen in head's scratch checkout.
import { decodeText, type Receipt, type Run, type Test } from '@test-receipt/receipt';
import { attemptAll } from './attempt.ts';
import { asInBase, type ChangedFile } from './changed-files.ts';
import { canPickTitles } from './narrowings.ts';
import { totalMs } from './nearest.ts';
import { outcomeOf } from './outcome.ts';
import type { ProbePlan } from './plan.ts';
import { shortcutTo } from './shortcut.ts';

/** The change may be the fix for a test that hangs in base. That is then left to a rebuild. */
const timeLimitAfter = (headMs: number): number => 5000 + 3 * headMs;
/** Tests that take less are run all the same. */
const LEAST_SAVING_MS = 1000;
const NO_TITLE = 'no_test_has_this_title';

/** Nothing, unless all tests in `files` pass. One that is skipped here may only lack a variable of the user's script. */
export async function runOnBase(plan: ProbePlan, head: Receipt, files: Set<string>): Promise<Run[] | undefined> {
  const runs = files.size > 0 ? await runsOf(plan, head, files) : [];
  return runs && testsIn(runs, files).every(({ status }) => status === 'passed') ? runs : undefined;
}

/** Loads the files, and takes their tests to pass. Nothing, if that saves little or a run could tell more. */
export async function listOnBase(plan: ProbePlan, head: Receipt, files: Set<string>): Promise<Run[] | undefined> {
  const runs = isListingEnough(plan, head, files) ? await runsOf(plan, head, files, [NO_TITLE]) : undefined;
  const tests = testsIn(runs ?? [], files);
  return tests.length > 0 && tests.every(({ status }) => status === 'notRun') ? runs!.map(asPassed) : undefined;
}

/** Where lines were only added and all tests pass on head, a run could add nothing but that some failed on base. */
function isListingEnough(plan: ProbePlan, head: Receipt, files: Set<string>): boolean {
  const tests = testsIn(head.runs, files);
  return (
    totalMs(tests) >= LEAST_SAVING_MS &&
    tests.every(({ status, attempts = 1 }) => status === 'passed' && attempts === 1) &&
    head.runs.every(canPickTitles) &&
    plan.files.filter(({ path }) => files.has(path)).every(keepsEveryLine)
  );
}

function keepsEveryLine({ base, head }: ChangedFile): boolean {
  const old = decodeText(base!).split('\n');
  let kept = 0;
  for (const line of decodeText(head!).split('\n')) if (line === old[kept]) kept += 1;
  return kept === old.length;
}

async function runsOf(
  plan: ProbePlan,
  head: Receipt,
  files: Set<string>,
  titles?: string[],
): Promise<Run[] | undefined> {
  const shortcut = shortcutTo(files, [head], plan, titles);
  if (shortcut.length === 0) return undefined;
  plan.progress?.(`${titles ? 'Loading' : 'Running'} the changed test files on base (${plan.base.commit.slice(0, 7)})`);
  const timeoutMs = timeLimitAfter(head.command.durationMs);
  const attempts = await attemptAll(plan.scratch, asInBase(plan.files), shortcut, { timeoutMs });
  return outcomeOf(attempts, 'shortcut').result === 'passed' ? attempts.flatMap(({ runs }) => runs) : undefined;
}

function testsIn(runs: Run[], files: Set<string>): Test[] {
  return runs.flatMap(({ tests }) => tests).filter(({ file = '' }) => files.has(file));
}

function asPassed(run: Run): Run {
  const tests = run.tests.map(({ title, file, project, line }): Test => ({
    title,
    file,
    project,
    line,
    status: 'passed',
  }));
  return { ...run, tests };
}
