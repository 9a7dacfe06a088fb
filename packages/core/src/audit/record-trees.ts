// Runs the tests of one tree after another, each in a new sandbox, so that none finds what another left.
import fs from 'node:fs';
import path from 'node:path';
import { hasPassed, type Receipt, TestReceiptError } from '@test-receipt/receipt';
import { quoteOutput, type SandboxRun, type SharedInstalls, withSandbox } from '@test-receipt/sandbox';
import { formatCommand, fallsShort } from '@test-receipt/verify';
import { wasKilled } from '../base/rebuild.ts';
import type { Revision } from './history.ts';
import type { AuditPlan, Recipe } from './plan.ts';
import { createProgress } from './progress.ts';
import { isRecorded, openShelf, type Outcome } from './store.ts';

/** Gives a stored outcome, or else runs the tests. */
export type RecordTree = (revision: Revision, recipe: Recipe) => Promise<Outcome>;

interface Attempt {
  outcome: Outcome;
  /** False where another try might give more, as after the user has installed something. */
  isSettled: boolean;
}

export function createTreeRecorder(plan: AuditPlan, installs: SharedInstalls): RecordTree {
  const shelves = plan.steps.flatMap((step) =>
    'cause' in step
      ? []
      : [step.base, step.head].flatMap((side) => (side ? openShelf(plan, side.tree, step.recipe) : [])),
  );
  const progress = createProgress(shelves, plan.progress);
  /** Outcomes that are not stored still hold for this audit. */
  const causes = new Map<string, Outcome>();
  let latest: { file: string; outcome: Outcome } | undefined;
  let neighbour: Receipt | undefined;
  let expectsBuild = false;

  const run = async ({ commit }: Revision, recipe: Recipe): Promise<Attempt> => {
    const timeoutMs = plan.timeout * 1000;
    const options = { ...recipe, checkout: plan.checkout, commit, progress: plan.progress };
    // A build can be slow, and would not mend the failures that the tree before this one had in the end.
    const isEnough = (receipt: Receipt): boolean => hasPassed(receipt) || isAsGood(receipt, neighbour);
    try {
      return await withSandbox(
        { ...options, installs, installMissing: true, installTimeoutMs: timeoutMs },
        async (sandbox) => {
          if (!fs.existsSync(path.join(sandbox.root, recipe.directory))) {
            return { outcome: { cause: `It has no folder ${recipe.directory}.` }, isSettled: true };
          }
          const ran = await sandbox.run(recipe.argv, { junit: recipe.junit, timeoutMs, isEnough, expectsBuild });
          expectsBuild ||= ran.usedUsualBuild ?? false;
          return readRun(ran, plan.timeout);
        },
      );
    } catch (error) {
      if (error instanceof TestReceiptError) return { outcome: { cause: error.message }, isSettled: false };
      throw error;
    }
  };

  return async (revision, recipe) => {
    const shelf = openShelf(plan, revision.tree, recipe);
    let outcome = latest?.file === shelf.file ? latest.outcome : (causes.get(shelf.file) ?? shelf.load());
    if (!outcome) {
      const attempt = await progress.track(shelf, revision, () => run(revision, recipe));
      if (attempt.isSettled) shelf.save(attempt.outcome);
      outcome = attempt.outcome;
    }
    latest = { file: shelf.file, outcome };
    if ('receipt' in outcome) neighbour = outcome.receipt;
    else causes.set(shelf.file, outcome);
    return outcome;
  };
}

function isAsGood(receipt: Receipt, neighbour: Receipt | undefined): boolean {
  if (!neighbour || receipt.counts.passed === 0) return false;
  return !fallsShort(receipt, neighbour) && receipt.counts.failed <= neighbour.counts.failed;
}

/** A red run is an outcome like a green one. A run that says nothing of the tests gives a cause. */
export function readRun(ran: SandboxRun, timeout: number): Attempt {
  const { receipt, failedUsualBuild } = ran;
  const command = formatCommand(receipt.command.argv);
  const hasRunTests = receipt.counts.passed + receipt.counts.failed > 0;
  const explain = (cause: string, isSettled: boolean): Attempt => ({ outcome: { cause }, isSettled });

  if (ran.stopped) {
    const cause = `${command} was stopped after ${timeout} s. --timeout sets another limit.`;
    return { outcome: { cause, stoppedAfter: timeout }, isSettled: true };
  }
  if (ran.notStarted) return explain(ran.notStarted, false);
  if (wasKilled(receipt)) return explain(`${command} was killed before its end.${quoteOutput(receipt.command)}`, false);
  // The usual build is only a guess. Its failure is the cause where tests could not load without it.
  const build = ran.buildFailed ? ran : fallsShort(receipt, receipt) && failedUsualBuild;
  if (build) {
    const cause = `The build ${formatCommand(build.receipt.command.argv)} failed.${quoteOutput(build.receipt.command)}`;
    return explain(cause, hasRunTests);
  }
  if (isRecorded(receipt)) return { outcome: { receipt }, isSettled: true };

  const [refused] = receipt.runs.flatMap(({ runner, refusal }) => (refusal ? { runner, ...refusal } : []));
  if (refused) return explain(`${refused.runner} could not be recorded: ${refused.cause}\n${refused.nextStep}`, true);
  const isGreen = receipt.command.exitCode === 0;
  const rest = isGreen ? ' If it writes JUnit XML, add --junit FILE.' : quoteOutput(receipt.command);
  return explain(
    `${command} exited ${receipt.command.exitCode}, and started no runner that could be recorded.${rest}`,
    isGreen,
  );
}
