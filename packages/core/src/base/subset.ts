// Under --partial the command picks its tests from what changed, so on base it would pick none, or all. Base runs what
// head's receipt shows instead.
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { groupBy, type Receipt, type Run } from '@test-receipt/receipt';
import { listCommittedFiles, readCommittedText } from '@test-receipt/record';
import { chooseScriptRunner, invokeRunners, readManifest, type Step } from '@test-receipt/sandbox';
import type { CheckPlan } from '../check/plan.ts';

export interface Subset {
  /** None if head ran nothing that base has. */
  steps: Step[];
  /** Head ran all tests of each package that it entered, so one that is absent there is lost. */
  isByPackage: boolean;
}

/** Undefined if a runner is known only from its JUnit XML, and so cannot be started by itself. */
export function planSubset(plan: CheckPlan, head: Receipt): Subset | undefined {
  if (head.runs.some(({ runner }) => !findAdapter(runner)?.selection)) return undefined;
  const words = listCommandWords(plan);
  const filesOfBase = new Set(listCommittedFiles(plan.checkout.root, plan.base.commit));

  const subset: Subset = { steps: [], isByPackage: true };
  for (const [directory, runs] of groupBy(head.runs, (run) => run.directory)) {
    const isWhole = directory !== plan.directory && runs.every((run) => !isNarrowed(run, words));
    const scripts = isWhole ? findScripts(plan, directory, words) : [];
    subset.isByPackage &&= scripts.length > 0;
    subset.steps.push(...(scripts.length > 0 ? scripts : startRunners(plan, { ...head, runs }, filesOfBase)));
  }
  // Packages that run side by side end in any order, and the steps are part of the stored base's key.
  subset.steps.sort((a, b) => a.directory.localeCompare(b.directory));
  return subset;
}

/** The words of the command, and of the scripts that it names. `-t=lint,test` has three. */
function listCommandWords({ argv, checkout, directory }: CheckPlan): Set<string> {
  const { scripts = {} } = readManifest(path.join(checkout.root, directory)) ?? {};
  const texts = [...argv, ...argv.flatMap((word) => (Object.hasOwn(scripts, word) ? String(scripts[word]) : []))];
  return new Set(texts.flatMap((text) => [...text.split(/\s+/), ...text.split(/[\s=,;()'"]+/)]));
}

/** Whether the runner picks tests from what changed, or the command handed arguments down to it. */
function isNarrowed(run: Run, commandWords: Set<string>): boolean {
  const isHandedDown = (word: string): boolean => commandWords.has(word) && !['run', 'test'].includes(word);
  return dropChangeFilters(run).args.length < run.args.length || run.args.some(isHandedDown);
}

/** The scripts of base's package that the command names. They carry the variables and steps that the runner needs. */
function findScripts({ checkout: { root }, base }: CheckPlan, directory: string, words: Set<string>): Step[] {
  const manifest = readCommittedText(root, base.commit, `${directory}/package.json`) ?? '';
  const names = listScriptNames(manifest).filter((name) => words.has(name) && /test|spec|e2e/.test(name));
  return names.map((name) => ({ argv: [chooseScriptRunner(root, directory), 'run', name], directory }));
}

function listScriptNames(manifest: string): string[] {
  try {
    return Object.keys((JSON.parse(manifest) as { scripts?: object }).scripts ?? {});
  } catch {
    return [];
  }
}

/** Starts the runners of one folder directly, on those of head's test files that base has too. */
function startRunners({ argv, checkout, directory }: CheckPlan, head: Receipt, filesOfBase: Set<string>): Step[] {
  const runs = head.runs.map(dropChangeFilters);
  // In another folder, the words before the runner's name are those that pick the packages.
  const command = runs.every((run) => run.directory === directory) ? argv : [];
  return invokeRunners(filesOfBase, [{ ...head, runs }], { argv: command, root: checkout.root });
}

function dropChangeFilters(run: Run): Run {
  const byChange = findAdapter(run.runner)?.selection?.byChange;
  let isDropping = false;
  const args = run.args.filter((word) => {
    isDropping = byChange?.test(word) || (isDropping && !word.startsWith('-'));
    return !isDropping;
  });
  return { ...run, args };
}
