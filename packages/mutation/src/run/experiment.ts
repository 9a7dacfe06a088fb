// Puts instrumented source into the sandbox for as long as some work needs it.
import { decodeText, type Receipt, type Test } from '@test-receipt/receipt';
import type { Files } from '@test-receipt/sandbox';
import { readInTree } from '../change/changed-files.ts';
import type { ProbePlan } from '../plan.ts';
import type { DryRun } from '../selection/reach-map.ts';
import type { Selection } from '../selection/stages.ts';
import { readCoverage } from '../switches/coverage.ts';
import { type Instrumented, isTypeScript, suppressChecks } from '../switches/instrument.ts';
import { buildTestKey } from '../switches/protocol.ts';
import { Bench, type Outcome } from './bench.ts';
import { DRY_RUN_LIMIT_MS, limitRunTime, listFailed } from './result.ts';
import { type Job, Settler } from './settle.ts';

export interface Setup {
  instrumented: Instrumented;
  /** Of the tests that are to run. */
  receipts: Receipt[];
  /** Other test code than head's. */
  tests?: Files;
  /** The tests that the dry run is to run. */
  selection: Selection;
  /** A dry run that was made already, and that the plan's checkpoint holds. */
  dryRun?: DryRun | undefined;
  /** Tests that fail in the dry run are left out from then on. By default such a run is of no use. */
  dropsFailures?: boolean;
}

export interface Experiment {
  /** Undefined if the tests do not pass on the instrumented source. */
  dryRun: DryRun | undefined;
  /** Throws a `FlakyBaseline`. */
  settle: (jobs: Job[]) => Promise<void>;
}

export async function withExperiment<Result>(
  plan: ProbePlan,
  setup: Setup,
  work: (experiment: Experiment) => Promise<Result>,
): Promise<Result> {
  const { sandbox, checkpoint } = plan;
  const { receipts, tests = {} } = setup;
  const laid = setup.dryRun ? setup.instrumented.files : listUncheckedFiles(plan, setup);
  const plain = {
    ...Object.fromEntries(Object.keys(laid).map((path) => [path, readInTree(sandbox.root, path)])),
    ...tests,
  };
  const unreliable = new Set(listRetried(receipts).map(buildTestKey));
  const bench = new Bench(plan, { receipts, plain, unreliable });

  const undo = sandbox.write(laid);
  try {
    if (setup.dryRun) checkpoint.restore();
    const dryRun = setup.dryRun ?? (await runDry(plan, bench, setup, unreliable));
    if (!setup.dryRun) checkpoint.save();
    const settler = new Settler(plan, bench, createEstimate(dryRun, receipts));
    return await work({ dryRun, settle: (jobs) => settler.settle(jobs) });
  } finally {
    await bench.close();
    undo();
  }
}

/** The tests that needed a retry. Their failures count for nothing. */
export function listRetried(receipts: Receipt[]): Test[] {
  return receipts.flatMap(({ runs }) => runs.flatMap(({ tests }) => tests.filter(({ attempts = 1 }) => attempts > 1)));
}

/** A switch in a condition may widen the type that a function returns, and so fail the check of any file that calls it. */
function listUncheckedFiles({ sandbox }: ProbePlan, { instrumented, receipts, tests = {} }: Setup): Files {
  const known = receipts.flatMap(({ code, basis }) => [
    ...Object.keys(code),
    ...basis.files.flatMap(({ path, kind }) => (kind === 'config' ? [] : path)),
  ]);
  const typed = Object.keys(instrumented.files).some(isTypeScript) ? known.filter(isTypeScript) : [];
  const unchecked = typed.flatMap((path): [string, string][] => {
    const content = path in tests ? tests[path] : readInTree(sandbox.root, path);
    return content ? [[path, suppressChecks(path, decodeText(Buffer.from(content)))]] : [];
  });
  return { ...tests, ...Object.fromEntries(unchecked), ...instrumented.files };
}

/** Where a step of the command refuses the switches, as a formatter's check does, the runners are started without it. */
async function runDry(
  plan: ProbePlan,
  bench: Bench,
  setup: Setup,
  unreliable: Set<string>,
): Promise<DryRun | undefined> {
  const { selection, receipts, dropsFailures } = setup;
  const timeoutMs = limitRunTime(measureCommand(receipts)) + DRY_RUN_LIMIT_MS;
  const allFiles = receipts.flatMap(({ runs }) => runs.flatMap(({ tests }) => tests.map(({ file = '' }) => file)));
  const direct = { ...selection, files: selection.files ?? [...new Set(allFiles)] };

  plan.progress?.('Running the tests to see which lines they reach');
  const start = bench.isBare && selection.files ? 'runner' : 'command';
  let outcome = await bench.run({ start, selection, recordsCoverage: true, timeoutMs });
  if (!bench.isBare && outcome.runs.length === 0) {
    outcome = await bench.run({ start: 'runner', selection: direct, recordsCoverage: true, timeoutMs });
  }
  if (dropsFailures) for (const test of listFailed(outcome)) unreliable.add(buildTestKey(test));
  const isOfUse =
    outcome.status === 'passed' || (dropsFailures && outcome.status === 'failed' && outcome.errors.length === 0);
  return isOfUse ? readDryRun(outcome, unreliable) : undefined;
}

export function readDryRun(
  { trace, runs, durationMs, isWhole }: Pick<Outcome, 'trace' | 'runs' | 'durationMs' | 'isWhole'>,
  unreliable: Set<string> = new Set(),
): DryRun {
  const coverage = readCoverage(
    trace,
    runs.flatMap(({ tests }) => tests),
  );
  return {
    coverage: { ...coverage, tests: coverage.tests.filter(({ key }) => !unreliable.has(key)) },
    runs,
    durationMs,
    isWhole,
  };
}

function measureCommand(receipts: Receipt[]): number {
  return Math.max(...receipts.map(({ command }) => command.durationMs));
}

/** A selection takes as long as the dry run, less the tests that it leaves out. Those may have run side by side. */
function createEstimate(dryRun: DryRun | undefined, receipts: Receipt[]): (selection: Selection) => number {
  return ({ files, skipped }) => {
    if (!dryRun || !files) return Math.max(measureCommand(receipts), dryRun?.durationMs ?? 0);
    const [wanted, leftOut] = [new Set(files), new Set(skipped)];
    let [ownMs, otherMs] = [0, 0];
    for (const { file, key, durationMs } of dryRun.coverage.tests) {
      if (wanted.has(file) && !leftOut.has(key)) ownMs += durationMs;
      else otherMs += durationMs;
    }
    return Math.max(dryRun.durationMs - otherMs, ownMs);
  };
}
