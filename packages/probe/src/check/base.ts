import { countRuns, type Receipt } from '@test-receipt/receipt';
import { tryGit } from '@test-receipt/record';
import type { Recorded } from './head.ts';
import type { CheckPlan } from './plan.ts';
import { rebuildBase } from './rebuild.ts';
import { gapsOf } from './shortfall.ts';
import { type Rebuilt, shelfFor } from './store.ts';

interface Sources {
  infer?: ((head: Receipt) => Promise<Recorded | undefined>) | undefined;
}

/**
 * Base's receipt: from the store, else from `infer`, else from a scratch checkout. Head shows which runners are
 * installed, and what a full run is.
 */
export async function recordBase(plan: CheckPlan, { receipts }: Recorded, { infer }: Sources = {}): Promise<Recorded> {
  const { base, checkout, directory, progress } = plan;
  const runs = receipts.flatMap(({ receipt }) => receipt.runs);
  const name = `base (${base.commit.slice(0, 7)})`;
  // With no recorded run, head is held whatever base would show.
  if (runs.every((run) => run.refusal)) return { receipts: [], observations: [] };
  const head = { ...receipts[0]!.receipt, runs, counts: countRuns(runs) };
  if (directory !== '.' && !tryGit(['cat-file', '-e', `${base.commit}:${directory}`], { cwd: checkout.root }).ok) {
    const message = `Base has no folder ${directory}, so head was judged alone and nothing was compared`;
    return { receipts: [], observations: [{ rule: 'base-incomplete', message }] };
  }

  const shelf = shelfFor(plan);
  let rebuilt: Rebuilt | undefined = shelf.load(head);
  if (rebuilt) {
    progress?.(`Using the stored receipt of ${name}, from ${base.ref}. To run base again, delete ${shelf.folder}`);
  } else {
    const inferred = await infer?.(head);
    if (inferred) return inferred;
    progress?.(`Running ${name}, from ${base.ref}, in a scratch checkout. Later checks reuse its receipt`);
    const { isSettled, ...made } = await rebuildBase(plan, head);
    if (isSettled) shelf.save(made, head);
    rebuilt = made;
  }
  // It may have been stored for another commit with the same tree.
  const receipt = { ...rebuilt.receipt, tree: { ...rebuilt.receipt.tree, commit: base.commit } };
  return {
    receipts: [{ file: name, receipt, signer: 'unchecked' }],
    observations: gapsOf(receipt, rebuilt.doubtful, head),
  };
}
