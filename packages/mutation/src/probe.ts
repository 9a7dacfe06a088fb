import { findAdapter } from '@test-receipt/launch';
import { hasPassed, type IntactReceipt, buildNameKey } from '@test-receipt/receipt';
import {
  type ChangedTests,
  findChangedTests,
  failsOnBase,
  type ProbeReport,
  createReceiptSet,
} from '@test-receipt/verify';
import { classifyChange } from './change/classify.ts';
import { planNewTestsOnBase } from './cross-runs/new-tests.ts';
import { type MutantRun, planMadeMutant, planSuppliedMutant, reportMutant } from './mutants.ts';
import { chooseMutants } from './mutators/choose.ts';
import type { ProbePlan } from './plan.ts';
import { MutantRunner } from './run/mutant-runner.ts';
import { listFailed } from './run/result.ts';
import { runAll } from './run/schedule.ts';
import { selectNearTests } from './selection/select-tests.ts';

/** Runs the tests on mutants of the change, and the new tests on base's source. It judges nothing. */
export async function runProbe(plan: ProbePlan, base: IntactReceipt[], head: IntactReceipt[]): Promise<ProbeReport> {
  const isHeadInSandbox = plan.isAlone;
  if (!head.every(({ receipt }) => hasPassed(receipt))) return { kind: 'head-not-green', isHeadInSandbox };

  const { root } = plan.sandbox;
  const headSide = createReceiptSet(head);
  const change = await classifyChange(plan.files, createReceiptSet(base), headSide, plan.policy);
  const tests = dropDoctests(await findChangedTests(base, head), head);
  const newTests = planNewTestsOnBase(tests, change);
  const supplied = plan.patches.map((patch) => planSuppliedMutant(patch, change, root));
  const planMutants = (): MutantRun[] => {
    const onBase = newTests?.result && newTests.report(newTests.result);
    const made = chooseMutants(change.sources, { max: plan.max, reverts: onBase !== undefined && failsOnBase(onBase) });
    return [...supplied, ...made.map(planMadeMutant)];
  };

  const runner = new MutantRunner(plan, headSide, selectNearTests(tests, change, headSide, plan));
  const crossRuns = newTests ? [newTests] : [];
  const ending = await runAll(runner, crossRuns, planMutants, root);
  if (ending.kind === 'unguarded') return ending;
  if (ending.kind === 'flaky-baseline') {
    const { errors, output } = ending.result;
    return {
      kind: ending.kind,
      isHeadInSandbox,
      failed: listFailed(ending.result),
      output: errors[0]?.message ?? output,
    };
  }
  return {
    kind: 'finished',
    changesSource: change.changesSource,
    wantsMutants: plan.max > 0,
    mutants: ending.mutants.map(reportMutant),
    newTests: newTests?.result && newTests.report(newTests.result),
    unmutable: change.unmutable,
    spared: change.spared,
    irregular: plan.irregular,
    flakyTests: runner.flakyTests.size,
  };
}

/** A doctest lies in the source, so it cannot be run on another. */
function dropDoctests({ added, edited }: ChangedTests, head: IntactReceipt[]): ChangedTests {
  const runs = head.flatMap(({ receipt }) => receipt.runs).filter(({ runner }) => findAdapter(runner)?.hasDoctests);
  const doctests = new Set(runs.flatMap(({ tests }) => tests.filter(({ file }) => !file)).map(buildNameKey));
  return {
    added: added.filter((test) => !doctests.has(buildNameKey(test))),
    edited: edited.filter((pair) => !doctests.has(buildNameKey(pair.head))),
  };
}
