import { hasPassed, type IntactReceipt } from '@test-receipt/receipt';
import { chooseVariants } from '@test-receipt/source/variants';
import { type Case, changedTests, sideOf } from '@test-receipt/verify';
import { benchFor } from './bench.ts';
import { failFirst } from './fail-first.ts';
import { aboutFixes, aboutIrregular, aboutRedHead, aboutUnsteady, aboutUntried } from './observations.ts';
import type { ProbePlan } from './plan.ts';
import { replay } from './replay.ts';
import { runTrials } from './schedule.ts';
import { shortcutNear } from './shortcut.ts';
import { sortChange } from './sort-change.ts';
import { summaryOf } from './summary.ts';
import { madeFix, suppliedFix, type WrongFix } from './wrong-fixes.ts';

/** What `judge` needs in order to give one verdict on both the receipts and the probe. */
export type Probed = Pick<Case, 'observations' | 'replayed'>;

/** Do the tests bite? */
export async function probe(plan: ProbePlan, base: IntactReceipt[], head: IntactReceipt[]): Promise<Probed> {
  if (!head.every(({ receipt }) => hasPassed(receipt))) return { observations: [aboutRedHead(plan)] };

  const { root } = plan.scratch;
  const headSide = sideOf(head);
  const change = await sortChange(plan.files, sideOf(base), headSide, plan.policy);
  const tests = await changedTests(base, head);
  const newOnOld = failFirst(tests, change);
  const oldOnNew = replay(tests, change);
  const crossings = [newOnOld, oldOnNew].filter((trial) => trial !== undefined);
  const supplied = plan.patches.map((patch) => suppliedFix(patch, change, root));
  const chooseFixes = (): WrongFix[] => {
    const variants = chooseVariants(change.sources, { max: plan.max, reverts: newOnOld?.hasFailed() ?? false });
    return [...supplied, ...variants.map(madeFix)];
  };

  const bench = benchFor(plan, headSide, shortcutNear(tests, change, headSide, plan));
  const { fixes, unsteady } = await runTrials(bench, crossings, chooseFixes, root);
  if (unsteady) return { observations: [aboutUnsteady(unsteady, plan)] };
  const summaries = crossings.map((trial) => trial.summary());
  return {
    observations: [
      ...crossings.flatMap((trial) => trial.observe()),
      ...aboutFixes(fixes),
      ...aboutUntried(fixes, change),
      ...plan.irregular.map(aboutIrregular),
      summaryOf(fixes, summaries, bench.flaky, change),
    ],
    replayed: oldOnNew?.agreed() ?? [],
  };
}
