// Head's run for a probe that is alone. It is made on the instrumented source, so that it is the dry run too.
import fs from 'node:fs';
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { classifyBasisFile, hasFailures, hasPassed, type Receipt } from '@test-receipt/receipt';
import type { SandboxRun } from '@test-receipt/sandbox';
import { readSources } from './change/classify.ts';
import { instrumentChange } from './mutants.ts';
import type { ProbePlan } from './plan.ts';
import { isBareRunner, startDirectly } from './run/command.ts';
import { readDryRun } from './run/experiment.ts';
import type { DryRun } from './selection/reach-map.ts';
import { type Instrumented, isTypeScript } from './switches/instrument.ts';

export interface ProbedHead extends SandboxRun {
  /** Absent if the switches came in the way of the tests. */
  traced?: { instrumented: Instrumented; dryRun: DryRun } | undefined;
}

/** Where the switches may have changed how the command ended, it runs again without them. */
export async function runProbedHead(plan: ProbePlan): Promise<ProbedHead> {
  const { sandbox, guard, argv, junit } = plan;
  const { sources } = await readSources(
    plan.files.filter((file) => !classifyBasisFile(file.path)),
    plan.policy,
  );
  const instrumented = instrumentChange(sources, plan);
  const paths = Object.keys(instrumented.files);
  const { run, dryRun } = await runInstrumented(plan, instrumented);

  const { receipt } = run;
  // Only the run shows that a file with the name of source is test code.
  const read = new Set(sources.map((source) => source.path));
  const isAllSource = !receipt.basis.files.some(({ path: file, kind }) => kind !== 'protected' && read.has(file));
  const hasGreenTests = receipt.counts.passed > 0 && receipt.runs.every((each) => each.completed && !hasFailures(each));
  const traced = isAllSource && hasGreenTests ? { instrumented, dryRun } : undefined;
  if (paths.length === 0 || run.notStarted) return { ...run, traced };
  if (traced && hasPassed(receipt) && (await passesChecks(plan, run, traced))) {
    return { ...run, receipt: omitChanges(receipt, paths), traced };
  }
  plan.progress?.('Running it again, without the switches of the wrong fixes');
  return { ...(await guard.record(({ options }) => sandbox.run(argv, { junit, ...options }))), traced };
}

async function runInstrumented(plan: ProbePlan, { files }: Instrumented): Promise<{ run: SandboxRun; dryRun: DryRun }> {
  const { sandbox, guard, checkpoint, argv, junit } = plan;
  const plain = plan.files.flatMap(({ path: file, head }) => (file in files ? { file, head: head! } : []));
  const whileReadingTree = <Result>(read: () => Result): Result => {
    for (const { file, head } of plain) fs.writeFileSync(path.join(sandbox.root, file), head);
    const result = read();
    for (const { file } of plain) fs.writeFileSync(path.join(sandbox.root, file), files[file]!);
    return result;
  };

  const undo = sandbox.write(files);
  const ran = await guard.record(async ({ options, trials }) => {
    trials.begin({ recordsCoverage: true });
    const run = await sandbox.run(argv, { junit, ...options, whileReadingTree, isTentative: plain.length > 0 });
    const { runs, command } = run.receipt;
    return {
      run,
      dryRun: readDryRun({ trace: trials.readTrace(), runs, durationMs: command.durationMs, isWhole: true }),
    };
  });
  checkpoint.save();
  undo();
  return ran;
}

/**
 * Linters and type checkers were told to pass over the instrumented files. So a command that may have one runs once
 * more on head's own text, loads a test file for each of those files, and skips all tests.
 */
async function passesChecks(
  plan: ProbePlan,
  run: SandboxRun,
  traced: NonNullable<ProbedHead['traced']>,
): Promise<boolean> {
  const { sandbox, guard, argv, junit, policy } = plan;
  const { instrumented, dryRun } = traced;
  const { tests, reach } = dryRun.coverage;
  const checksTypes =
    Object.keys(instrumented.files).some(isTypeScript) && !findAdapter(run.receipt.runs[0]!.runner)?.ignoresTypes;
  const isBare = isBareRunner(plan, [run.receipt]);
  if (isBare && !checksTypes && !policy.build && !run.usedUsualBuild) return true;
  if (tests.length === 0) return false;

  const loaders = instrumented.sources.flatMap((source) => {
    const { files = [], tests: loading = [] } = reach.get(instrumented.ids.get(source)!) ?? {};
    return [...files, ...[...loading].map(({ file }) => file)].slice(0, 1);
  });
  plan.progress?.("Running the command's other checks, without the tests");
  const files = [...new Set(loaders)];
  // Started directly, a runner measures no coverage, which would fall short with no test.
  const [start] = (isBare && startDirectly(files, [run.receipt], plan)) || [];
  const { exitCode } = await guard.record(({ options, trials }) => {
    trials.begin({ files, skipped: tests.map(({ key }) => key) });
    const variables = { ...start?.variables, ...options.variables };
    return sandbox.attempt(start?.argv ?? argv, { junit, ...start, ...options, variables });
  });
  return exitCode === 0;
}

/** The receipt is of the tree without the switches, so it takes them for an edit that was made during the run. */
function omitChanges(receipt: Receipt, paths: string[]): Receipt {
  const changes = receipt.tree.changes?.filter((change) => !paths.includes(change.path));
  return { ...receipt, tree: { ...receipt.tree, changes: changes?.length ? changes : undefined } };
}
