import { planProbe, type ProbePlan, recycleSandbox, runProbe } from '@test-receipt/mutation';
import { TestReceiptError } from '@test-receipt/receipt';
import { withSandbox } from '@test-receipt/sandbox';
import type { Fault } from '@test-receipt/verify';
import { type BaseRun, obtainBase } from '../base/obtain.ts';
import { evaluate, type Evaluation, type Judged } from '../evaluate.ts';
import { readCheckoutPolicy } from '../load-policy.ts';
import { locateOwnReceipts } from '../receipt-files.ts';
import { replay } from '../replay/replay.ts';
import { type HeadRun, runHead, runHeadForProbe } from './head.ts';
import { findIgnoredDifferences } from './ignored-files.ts';
import type { CheckPlan } from './plan.ts';

/** Runs head, finds or rebuilds base, probes if that is asked for, replays the old tests, and judges. */
export async function check(plan: CheckPlan): Promise<Judged> {
  const options = plan.probe;
  if (!options) return runSteps(plan, undefined);
  return withSandbox(plan, (sandbox) => runSteps(plan, planProbe(plan, options, sandbox)));
}

async function runSteps(plan: CheckPlan, probePlan: ProbePlan | undefined): Promise<Judged> {
  const head = await (probePlan?.isAlone ? runHeadForProbe(probePlan) : runHead(plan));
  let base: BaseRun;
  try {
    base = await obtainBase(plan, head.receipts, probePlan);
  } catch (error) {
    return judgeWithoutBase(plan, head, error);
  }
  const probe = probePlan && (await runProbe(probePlan, base.receipts, head.receipts, head.traced));
  const evaluation = describeCheck(plan, base, head);
  return evaluate({
    ...evaluation,
    probe,
    runReplay:
      plan.replay === false
        ? undefined
        : (input) => replay(input, () => plan, probePlan && (() => recycleSandbox(probePlan))),
  });
}

/** The receipts were made here and now, so no key is asked of them. */
export function describeCheck(plan: CheckPlan, base: BaseRun, head: HeadRun): Evaluation {
  const { checkout, policy, accepted } = plan;
  return {
    checkout,
    policy,
    accepted,
    baseCommit: plan.base.commit,
    location: locateOwnReceipts(checkout),
    base: () => base.receipts,
    head: () => head.receipts,
    baseFacts: base.facts,
    partial: base.facts.some((fact) => fact.kind === 'ran-subset' && !fact.isByPackage),
    restored: head.restored ?? [],
    isHeadInSandbox: head.isInSandbox,
    ignored: base.receipts.length > 0 ? findIgnoredDifferences(plan, base.receipts, head.receipts) : [],
    headPolicyFault: findPolicyFault(() => readCheckoutPolicy(checkout)),
  };
}

/** A head that is held by itself needs no base for that. Any other gets no verdict. */
async function judgeWithoutBase(plan: CheckPlan, head: HeadRun, fault: unknown): Promise<Judged> {
  if (!(fault instanceof TestReceiptError)) throw fault;
  const judged = await evaluate(describeCheck(plan, { receipts: [], facts: [{ kind: 'not-run', fault }] }, head));
  if (judged.verdict.verdict === 'hold') return judged;
  throw fault;
}

export function findPolicyFault(readPolicy: () => unknown): Fault | undefined {
  try {
    readPolicy();
    return undefined;
  } catch (error) {
    if (error instanceof TestReceiptError) return error;
    throw error;
  }
}
