import { hasPassed, type IntactReceipt, nameOf } from '@test-receipt/receipt';
import { chooseVariants } from '@test-receipt/source/variants';
import { type Case, type ChangedTests, changedTests, sideOf } from '@test-receipt/verify';
import { benchFor } from './bench.ts';
import { failFirst } from './fail-first.ts';
import {
  aboutFixes,
  aboutIrregular,
  aboutRedHead,
  aboutUnguarded,
  aboutUnsteady,
  aboutUntried,
} from './observations.ts';
import type { ProbePlan } from './plan.ts';
import { replay } from './replay.ts';
import { runTrials } from './schedule.ts';
import { shortcutsNear } from './shortcut.ts';
import { sortChange } from './sort-change.ts';
import { summaryOf } from './summary.ts';
import { madeFix, suppliedFix, type WrongFix } from './wrong-fixes.ts';

/** What `judge` needs in order to give one verdict on both the receipts and the probe. */
export type Probed = Pick<Case, 'observations' | 'replayed'>;

/** Do the tests bite? */
export async function probe(plan: ProbePlan, base: IntactReceipt[], head: IntactReceipt[]): Promise<Probed> {
  if (!head.every(({ receipt }) => hasPassed(receipt))) return { observations: [aboutRedHead(plan, head)] };

  const { root } = plan.scratch;
  const headSide = sideOf(head);
  const change = await sortChange(plan.files, sideOf(base), headSide, plan.policy);
  const tests = withoutDoctests(await changedTests(base, head), head);
  const newOnOld = failFirst(tests, change);
  const oldOnNew = replay(tests, change);
  const crossings = [newOnOld, oldOnNew].filter((trial) => trial !== undefined);
  const supplied = plan.patches.map((patch) => suppliedFix(patch, change, root));
  const chooseFixes = (): WrongFix[] => {
    const variants = chooseVariants(change.sources, { max: plan.max, reverts: newOnOld?.hasFailed() ?? false });
    return [...supplied, ...variants.map(madeFix)];
  };

  const bench = benchFor(plan, headSide, shortcutsNear(tests, change, headSide, plan));
  const { fixes, unsteady, isUnguarded } = await runTrials(bench, crossings, chooseFixes, root);
  if (unsteady) return { observations: [aboutUnsteady(unsteady, plan)] };
  if (isUnguarded) return { observations: [aboutUnguarded()] };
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

/** A doctest lies in the source, so it cannot be run on another. pytest's other tests have a file. */
function withoutDoctests({ added, edited }: ChangedTests, head: IntactReceipt[]): ChangedTests {
  const ofPytest = head.flatMap(({ receipt }) => receipt.runs).filter(({ runner }) => runner === 'pytest');
  const doctests = new Set(ofPytest.flatMap(({ tests }) => tests.filter(({ file }) => !file)).map(nameOf));
  return {
    added: added.filter((test) => !doctests.has(nameOf(test))),
    edited: edited.filter((pair) => !doctests.has(nameOf(pair.head))),
  };
}
