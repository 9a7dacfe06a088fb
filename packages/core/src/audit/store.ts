// The receipts that audits have recorded. They lie beside those of `check`, in a folder and under a bound of their own.
import fs from 'node:fs';
import path from 'node:path';
import { open, type Receipt, seal, sha256 } from '@test-receipt/receipt';
import { writeAtomically } from '@test-receipt/record';
import { openBaseCache } from '../base/cache.ts';
import { type Bound, prune } from '../base/prune.ts';
import { isRecorded, type Outcome } from './outcome.ts';
import type { AuditPlan, Recipe } from './plan.ts';

const BOUND: Bound = { entries: 2000, bytes: 512 * 2 ** 20 };

type Saved = { envelope: string } | Exclude<Outcome, { receipt: Receipt }>;

/** Where the outcome of one tree, recipe and environment is kept. */
export interface StoreEntry {
  file: string;
  /** Whether `load` is likely to give something. It reads no receipt. */
  isFilled(): boolean;
  load(): Outcome | undefined;
  save(outcome: Outcome): void;
}

export function openEntry(plan: AuditPlan, tree: string, recipe: Recipe): StoreEntry {
  const { checkout, installWhen, timeout, progress } = plan;
  const ofCheck = openBaseCache({ checkout, ...recipe, base: { tree } });
  const folder = path.join(ofCheck.file, '../../test-receipt-audits');
  const key = sha256(
    JSON.stringify([path.basename(ofCheck.file), recipe.policy.ignore, installWhen, process.versions.node]),
  );
  const file = path.join(folder, `${tree.slice(0, 12)}-${key.slice(0, 32)}.json`);

  const loadOwn = (): Outcome | undefined => {
    try {
      const entry = JSON.parse(fs.readFileSync(file, 'utf8')) as Saved;
      markAsUsed(file);
      if ('cause' in entry) return (entry.stoppedAfter ?? Infinity) >= timeout ? entry : undefined;
      const { receipt } = open(entry.envelope, file);
      return receipt && { receipt };
    } catch {
      return undefined;
    }
  };
  const save = (outcome: Outcome): void => {
    try {
      fs.mkdirSync(folder, { recursive: true });
      const entry: Saved = 'receipt' in outcome ? { envelope: seal(outcome.receipt) } : outcome;
      writeAtomically(file, JSON.stringify(entry));
      prune(folder, BOUND);
    } catch {
      progress?.(`${folder} cannot be written, so the next audit will run this tree again`);
    }
  };
  const adoptFromCheck = (): Outcome | undefined => {
    const receipt = ofCheck.load()?.receipt;
    // `check` also stores a run that recorded nothing. And it keeps few, so the audit needs a copy of its own.
    if (!receipt || !isRecorded(receipt)) return undefined;
    save({ receipt });
    return { receipt };
  };
  return {
    file,
    isFilled: () => fs.existsSync(file) || fs.existsSync(ofCheck.file),
    load: () => loadOwn() ?? adoptFromCheck(),
    save,
  };
}

function markAsUsed(file: string): void {
  try {
    fs.utimesSync(file, new Date(), new Date());
  } catch {
    // A store that cannot be written is not pruned either.
  }
}
