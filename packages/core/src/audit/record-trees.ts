// Runs the tests of one tree after another, each in a new sandbox, so that none finds what another left.
import fs from 'node:fs';
import path from 'node:path';
import { hasPassed, type Receipt, TestReceiptError } from '@test-receipt/receipt';
import { type SharedInstalls, withSandbox } from '@test-receipt/sandbox';
import type { Revision } from './history.ts';
import type { AuditPlan, Recipe } from './plan.ts';
import { createProgress } from './progress.ts';
import { type Attempt, failsOnlyAs, type Outcome, readRun } from './outcome.ts';
import { openEntry } from './store.ts';

/** Gives a stored outcome, or else runs the tests. */
export type RecordTree = (revision: Revision, recipe: Recipe) => Promise<Outcome>;

export function createTreeRecorder(plan: AuditPlan, installs: SharedInstalls): RecordTree {
  const entries = plan.steps.flatMap((step) =>
    'cause' in step
      ? []
      : [step.base, step.head].flatMap((side) => (side ? openEntry(plan, side.tree, step.recipe) : [])),
  );
  const progress = createProgress(entries, plan.progress);
  /** Outcomes that are not stored still hold for this audit. */
  const causes = new Map<string, Outcome>();
  let latest: { file: string; outcome: Outcome } | undefined;
  /** The receipt of the last tree that has one. */
  let neighbour: Receipt | undefined;
  let expectsBuild = false;

  const run = async ({ commit }: Revision, recipe: Recipe): Promise<Attempt> => {
    const timeoutMs = plan.timeout * 1000;
    const options = { ...recipe, checkout: plan.checkout, commit, progress: plan.progress };
    // A build can be slow, and would not mend the failures that the tree before this one had in the end.
    const isEnough = (receipt: Receipt): boolean =>
      hasPassed(receipt) || (!!neighbour && failsOnlyAs(receipt, neighbour));
    try {
      return await withSandbox(
        { ...options, installs, installWhen: plan.installWhen, installTimeoutMs: timeoutMs },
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
    const entry = openEntry(plan, revision.tree, recipe);
    let outcome = latest?.file === entry.file ? latest.outcome : (causes.get(entry.file) ?? entry.load());
    if (!outcome) {
      const attempt = await progress.track(entry, revision, () => run(revision, recipe));
      if (attempt.isSettled) entry.save(attempt.outcome);
      outcome = attempt.outcome;
    }
    latest = { file: entry.file, outcome };
    if ('receipt' in outcome) neighbour = outcome.receipt;
    else causes.set(entry.file, outcome);
    return outcome;
  };
}
