import { type Judged, ownReceipts, policyOfCheckout } from '@test-receipt/library';
import { POLICY_FILE, TestReceiptError } from '@test-receipt/receipt';
import { judge, type Observation } from '@test-receipt/verify';
import type { Probed } from '../bite/index.ts';
import { type Scratch, withScratch } from '../scratch/scratch.ts';
import { recordBase } from './base.ts';
import { type Recorded, runHead, runHeadIn } from './head.ts';
import { findIgnoredDifferences } from './ignored-files.ts';
import type { CheckPlan } from './plan.ts';

/** Runs head, finds or rebuilds base, and judges. */
export async function check(plan: CheckPlan): Promise<Judged> {
  if (plan.probe) return withScratch(plan, (scratch) => checkAndProbe(plan, scratch));
  const head = await runHead(plan);
  return withBase(plan, head, recordBase(plan, head), (base) => judgeCheck(plan, base, head));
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
  const verdict = await judge({
    base: hasBase ? base.receipts : undefined,
    head: head.receipts,
    location: ownReceipts(plan.checkout),
    policy: plan.policy,
    accepted: plan.accepted,
    ignored: hasBase ? findIgnoredDifferences(plan, base.receipts, head.receipts) : [],
    replayed: more.replayed,
    observations: [
      ...base.observations,
      ...head.observations,
      ...(more.observations ?? []),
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
