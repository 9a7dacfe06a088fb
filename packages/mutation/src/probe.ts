import { findAdapter } from '@test-receipt/launch';
import { buildNameKey, hasPassed, type IntactReceipt } from '@test-receipt/receipt';
import {
  type ChangedTests,
  createReceiptSet,
  failsOnBase,
  findChangedTests,
  type FinishedProbe,
  type ProbeReport,
} from '@test-receipt/verify';
import { type ClassifiedChange, classifyChange } from './change/classify.ts';
import { planNewTestsOnBase } from './cross-runs/new-tests.ts';
import type { ProbedHead } from './head.ts';
import { instrumentChange, planMadeMutants, planSuppliedMutant, reportMutant } from './mutants.ts';
import type { ProbePlan } from './plan.ts';
import { compareProtection } from './protection.ts';
import { listRetried, type Setup, withExperiment } from './run/experiment.ts';
import { listFailed } from './run/result.ts';
import { FlakyBaseline } from './run/settle.ts';
import { ReachMap } from './selection/reach-map.ts';
import { EVERYTHING } from './selection/stages.ts';
import { findUncovered } from './uncovered.ts';

type Tried = Pick<FinishedProbe, 'mutants' | 'newTests' | 'uncovered'>;

const NOTHING_TRIED: Tried = { mutants: [], newTests: undefined, uncovered: [] };

/**
 * Runs the tests on mutants of the change, the new tests on base's source, and the old and new version of edited tests
 * on mutants of what they reach. It judges nothing. `traced` is given if head's own run was the dry run.
 */
export async function runProbe(
  plan: ProbePlan,
  base: IntactReceipt[],
  head: IntactReceipt[],
  traced?: ProbedHead['traced'],
): Promise<ProbeReport> {
  const isHeadInSandbox = plan.isAlone;
  if (!head.every(({ receipt }) => hasPassed(receipt))) return { kind: 'head-not-green', isHeadInSandbox };

  const sides = { base: base.map(({ receipt }) => receipt), head: head.map(({ receipt }) => receipt) };
  const change = await classifyChange(plan, createReceiptSet(base), createReceiptSet(head));
  const tests = dropDoctests(await findChangedTests(base, head), head);
  const setup = {
    instrumented: traced?.instrumented ?? instrumentChange(change.sources, plan),
    dryRun: traced?.dryRun,
  };
  try {
    const tried = await tryChange(plan, { ...setup, receipts: sides.head, selection: EVERYTHING }, change, tests);
    if (!tried) return { kind: 'unguarded' };
    return {
      kind: 'finished',
      changesSource: change.changesSource,
      wantsMutants: plan.max > 0,
      ...tried,
      protection: await compareProtection(plan, sides, change, tests),
      unmutable: change.unmutable,
      spared: change.spared,
      irregular: plan.irregular,
      flakyTests: new Set(listRetried(sides.head).map(buildNameKey)).size,
    };
  } catch (error) {
    if (!(error instanceof FlakyBaseline)) throw error;
    const { errors, output } = error.result;
    return {
      kind: 'flaky-baseline',
      isHeadInSandbox,
      failed: listFailed(error.result),
      output: errors[0]?.message ?? output,
    };
  }
}

/** Undefined if the guard cannot enter the tests' process, so that no mutant may be made. */
async function tryChange(
  plan: ProbePlan,
  setup: Setup,
  change: ClassifiedChange,
  tests: ChangedTests,
): Promise<Tried | undefined> {
  const changed = [...tests.added, ...tests.edited.map(({ head }) => head)].filter(({ status }) => status === 'passed');
  const hasNewTests = changed.length > 0 && change.changesSource;
  const { sources } = setup.instrumented;
  const patches = plan.patches.map((patch) => planSuppliedMutant(patch, change, plan.sandbox.root));
  if (!hasNewTests && patches.length === 0 && sources.length === 0) return NOTHING_TRIED;

  return withExperiment(plan, setup, async ({ dryRun, settle }) => {
    if (!plan.guard.isAttached && sources.some(({ candidates }) => candidates.length > 0)) return undefined;
    const reachMap = new ReachMap(setup.instrumented, dryRun, changed);
    const onBase = hasNewTests ? planNewTestsOnBase(changed, change, reachMap) : undefined;
    const supplied = patches.map((planJob) => planJob(reachMap));
    const planMade = planMadeMutants(change.sources, reachMap, plan.max);

    await settle([...(onBase ? [onBase] : []), ...supplied, ...planMade(hasNewTests)]);
    const newTests = onBase?.result && onBase.report(onBase.result);
    // Of a change that keeps behaviour every revert would be correct, so other mutants take their place.
    const made = planMade(newTests !== undefined && failsOnBase(newTests));
    await settle(made);
    return {
      mutants: [...supplied, ...made].map(reportMutant),
      newTests,
      uncovered: sources.flatMap((source) => findUncovered(source, reachMap)),
    };
  });
}

/** A doctest lies in the source, so it cannot be run on another. */
function dropDoctests(tests: ChangedTests, head: IntactReceipt[]): ChangedTests {
  const runs = head.flatMap(({ receipt }) => receipt.runs).filter(({ runner }) => findAdapter(runner)?.hasDoctests);
  const doctests = new Set(runs.flatMap((run) => run.tests.filter(({ file }) => !file)).map(buildNameKey));
  return {
    ...tests,
    added: tests.added.filter((test) => !doctests.has(buildNameKey(test))),
    edited: tests.edited.filter((pair) => !doctests.has(buildNameKey(pair.head))),
  };
}
