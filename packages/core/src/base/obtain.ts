import type { ProbePlan } from '@test-receipt/mutation';
import type { IntactReceipt, Receipt } from '@test-receipt/receipt';
import { tryGit } from '@test-receipt/record';
import { type BaseFact, formatCommand, mergeReceipts } from '@test-receipt/verify';
import type { CheckPlan } from '../check/plan.ts';
import { type RebuiltBase, openBaseCache } from './cache.ts';
import { inferBase } from './infer.ts';
import { rebuildBase } from './rebuild.ts';
import { planSubset } from './subset.ts';

export interface BaseRun {
  receipts: IntactReceipt[];
  facts: BaseFact[];
}

/**
 * Base's receipt: from the cache, else for a probe alone from a run of the changed test files, else from a run in a
 * sandbox. Head shows which runners are installed, and what a full run is.
 */
export async function obtainBase(given: CheckPlan, receipts: IntactReceipt[], probe?: ProbePlan): Promise<BaseRun> {
  const { base, checkout, directory, partial, progress } = given;
  const head = mergeReceipts(receipts);
  const hasPickedNothing = partial && head?.runs.length === 0 && head.command.exitCode === 0;
  // With no recorded run, head is held whatever base would show.
  if (!head || (head.runs.every((run) => run.refusal) && !hasPickedNothing)) return { receipts: [], facts: [] };
  if (directory !== '.' && !tryGit(['cat-file', '-e', `${base.commit}:${directory}`], { cwd: checkout.root }).ok) {
    return { receipts: [], facts: [{ kind: 'no-folder', directory }] };
  }

  const subset = partial ? planSubset(given, head) : undefined;
  const plan = { ...given, steps: subset?.steps };
  const name = `base (${base.commit.slice(0, 7)})`;
  const asBaseRun = (receipt: Receipt, fact: BaseFact): BaseRun => ({
    // A cached receipt may be of another commit with the same tree.
    receipts: [
      { file: name, receipt: { ...receipt, tree: { ...receipt.tree, commit: base.commit } }, signer: 'unchecked' },
    ],
    facts: partial ? [fact, { kind: 'ran-subset', isByPackage: subset?.isByPackage ?? false }] : [fact],
  });
  const fromSandbox = ({ receipt, inconclusiveFiles }: RebuiltBase): BaseRun =>
    asBaseRun(receipt, { kind: 'ran-in-sandbox', inconclusiveFiles });

  const cache = openBaseCache(plan);
  const cached = cache.load(head);
  if (cached) {
    progress?.(`Using the stored receipt of ${name}, from ${base.ref}. To run base again, delete ${cache.folder}`);
    return fromSandbox(cached);
  }
  const inferred = probe?.isAlone ? await inferBase(probe, head) : undefined;
  if (inferred) return asBaseRun(inferred, { kind: 'changed-files-only' });

  progress?.(`Running ${name}, from ${base.ref}, in a scratch checkout. Later checks reuse its receipt`);
  for (const step of plan.steps ?? []) progress?.(`  in ${step.directory}: ${formatCommand(step.argv)}`);
  const { isSettled, ...rebuilt } = await rebuildBase(plan, head);
  if (isSettled) cache.save(rebuilt, head);
  return fromSandbox(rebuilt);
}
