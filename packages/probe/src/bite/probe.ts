import { hasPassed, type IntactReceipt } from '@test-receipt/receipt';
import { chooseVariants } from '@test-receipt/source';
import { type Case, changedTests, sideOf } from '@test-receipt/verify';
import { benchFor } from './bench.ts';
import { failFirst } from './fail-first.ts';
import type { ProbePlan } from './plan.ts';
import { replay } from './replay.ts';
import { aboutFixes, aboutRedHead, aboutUnsteady, aboutUntried, summaryOf } from './report.ts';
import { runTrials } from './schedule.ts';
import { shortcutNear } from './shortcut.ts';
import { sortChange } from './sort-change.ts';
import { madeFix, suppliedFix, type WrongFix } from './wrong-fixes.ts';

/** What `judge` needs in order to give one verdict on both the receipts and the probe. */
export type Probed = Pick<Case, 'observations' | 'replayed'>;

/** Do the tests bite? */
export async function probe(plan: ProbePlan, base: IntactReceipt[], head: IntactReceipt[]): Promise<Probed> {
  if (!head.every(({ receipt }) => hasPassed(receipt))) return { observations: [aboutRedHead(plan)] };

  const change = await sortChange(plan.files, sideOf(base), sideOf(head), plan.policy);
  const tests = await changedTests(base, head);
  const [firsts, replays] = [failFirst(tests, change), replay(tests, change)];
  const checks = [...firsts, ...replays];
  const supplied = plan.patches.map((patch) => suppliedFix(patch, change, plan.scratch.root));
  const chooseFixes = (): WrongFix[] => {
    const reverts = firsts.some((trial) => trial.hasFailed());
    return [...supplied, ...chooseVariants(change.sources, { max: plan.max, reverts }).map(madeFix)];
  };

  const bench = benchFor(plan, sideOf(head), shortcutNear(tests, change, sideOf(head), plan));
  const { fixes, unsteady } = await runTrials(bench, checks, chooseFixes, plan.scratch.root);
  if (unsteady) return { observations: [aboutUnsteady(unsteady, plan)] };
  return {
    observations: [
      ...checks.flatMap((trial) => trial.observe()),
      ...aboutFixes(fixes),
      ...aboutUntried(fixes, change),
      summaryOf(
        fixes,
        checks.map((trial) => trial.summary()),
        bench.flaky,
        change,
      ),
    ],
    replayed: replays.flatMap((trial) => trial.agreed()),
  };
}
