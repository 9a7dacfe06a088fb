import { type Judged, ownReceipts, policyOfCheckout } from '@test-receipt/library';
import { POLICY_FILE, TestReceiptError } from '@test-receipt/receipt';
import { loadParsers } from '@test-receipt/source';
import { counted, judge, type Observation } from '@test-receipt/verify';
import type { Probed } from '../bite/index.ts';
import { type Scratch, withScratch } from '../scratch/scratch.ts';
import { recordBase } from './base.ts';
import { type Recorded, runHead, runHeadIn } from './head.ts';
import { uncomparable, withoutInBasis } from './ignored-files.ts';
import type { CheckPlan } from './plan.ts';
import { type Shelf, shelfFor } from './store.ts';

/** Runs head, finds or rebuilds base, and judges. */
export async function check(plan: CheckPlan): Promise<Judged> {
  if (plan.probe) return withScratch(plan, (scratch) => checkAndProbe(plan, scratch));
  const shelf = shelfFor(plan);
  const [head] = await Promise.all([runHead(plan), getReady(shelf)]);
  return withBase(plan, head, recordBase(plan, head, { shelf }), (base) => judgeCheck(plan, base, head));
}

/** Opens a stored base and loads the parsers for its tests, while head runs. A fault shows when they are needed. */
async function getReady(shelf: Shelf): Promise<void> {
  const tests = shelf.peek()?.basis.files.filter(({ kind, length }) => kind === 'test' && length) ?? [];
  await loadParsers(tests.map(({ path }) => path)).catch(() => {});
}

async function checkAndProbe(plan: CheckPlan, scratch: Scratch): Promise<Judged> {
  const { inferBase, planProbe, probe } = await import('../bite/index.ts');
  const probing = planProbe(plan, scratch);
  const head = await (probing.isAlone ? runHeadIn(scratch, plan) : runHead(plan));
  const recording = recordBase(plan, head, {
    infer: probing.isAlone ? (receipt) => inferBase(probing, receipt) : undefined,
  });
  return withBase(plan, head, recording, async (base) =>
    judgeCheck(plan, base, head, await probe(probing, base.receipts, head.receipts)),
  );
}

function withBase(
  plan: CheckPlan,
  head: Recorded,
  recording: Promise<Recorded>,
  compare: (base: Recorded) => Promise<Judged>,
): Promise<Judged> {
  return recording.then(compare, (error: unknown) => judgeWithoutBase(plan, head, error));
}

/** `more` is what a probe saw. */
export async function judgeCheck(plan: CheckPlan, base: Recorded, head: Recorded, more: Probed = {}): Promise<Judged> {
  const hasBase = base.receipts.length > 0;
  const ignored = hasBase ? uncomparable(plan, base.receipts, head.receipts) : [];
  const verdict = await judge({
    base: hasBase ? withoutInBasis(base.receipts, ignored) : undefined,
    head: withoutInBasis(head.receipts, ignored),
    location: ownReceipts(plan.checkout),
    policy: plan.policy,
    accepted: plan.accepted,
    replayed: more.replayed,
    observations: [
      ...base.observations,
      ...head.observations,
      ...(more.observations ?? []),
      ...noteOnIgnored(ignored),
      ...faultInHeadsPolicy(plan),
    ],
  });
  return { verdict, head: head.receipts };
}

/** A head that is held by itself needs no base for that. Any other gets no verdict. */
async function judgeWithoutBase(plan: CheckPlan, head: Recorded, error: unknown): Promise<Judged> {
  if (!(error instanceof TestReceiptError)) throw error;
  const details = [...error.message.split('\n'), error.nextStep];
  const observation: Observation = { rule: 'base-incomplete', level: 'note', message: 'Nothing was compared', details };
  const judged = await judgeCheck(plan, { receipts: [], observations: [observation] }, head);
  if (judged.verdict.verdict === 'hold') return judged;
  throw error;
}

function noteOnIgnored(files: string[]): Observation[] {
  const message = `The tests used ${counted(files.length, 'file')} that git ignores, which cannot be compared. --clean runs without them`;
  return files.length > 0 ? [{ rule: 'basis-changed', level: 'note', message, details: files }] : [];
}

/** It is not in force yet. Once merged, it would stop every later check. */
function faultInHeadsPolicy({ checkout }: CheckPlan): Observation[] {
  try {
    policyOfCheckout(checkout);
    return [];
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    return [{ rule: 'basis-changed', file: POLICY_FILE, message: error.message, details: [error.nextStep] }];
  }
}
