// The one way from receipts to a verdict. Every command that judges comes through here.
import type { KeyObject } from 'node:crypto';
import { ADAPTERS } from '@test-receipt/launch';
import type { OpenedReceipt, Receipt } from '@test-receipt/receipt';
import { type Checkout, selectStale } from '@test-receipt/record';
import {
  type AcceptedFinding,
  type Approval,
  type Facts,
  judge,
  type JudgeInput,
  type Policy,
  type ReplayReport,
  type Verdict,
} from '@test-receipt/verify';
import { denyApprovalInCi, dropSpent } from './acceptance.ts';
import { gatherChange } from './change/gather.ts';
import { readAccepted, readBasePolicy, readCheckoutPolicy, loadTrustedKeys } from './load-policy.ts';

/** Opens one side's receipts. Which keys must have signed them is known only with the policy. */
export type ReceiptSource = (trusted: KeyObject[]) => OpenedReceipt[];

export interface Evaluation extends Omit<
  Facts,
  'runners' | 'approval' | 'stale' | 'ofOtherCommit' | 'change' | 'replay'
> {
  checkout: Checkout;
  head: ReceiptSource;
  /** Without it, or if it gives no receipt, head is judged alone. */
  base?: ReceiptSource | undefined;
  /** Where head's receipts were looked for. */
  location: string;
  /** One that the user named, or that git has for base. By default the one in base's receipts, or else the checkout's. */
  policy?: Policy | undefined;
  /** Files of keys, one of which must have signed each receipt. */
  publicKeyFiles?: string[] | undefined;
  /** By default those in the checkout. */
  accepted?: AcceptedFinding[];
  /** The commit whose accepted findings are spent. By default the one that base's receipts name. */
  baseCommit?: string | undefined;
  /** Asked only if the policy wants an approval, and the change accepts something. Undefined if none is needed here. */
  findApproval?: (() => Promise<Approval> | Approval | undefined) | undefined;
  /** What head's receipts must be of. In a CI job, steps after the tests leave files behind, so the commit is enough. */
  mustBeOf?: 'working-tree' | 'commit' | undefined;
  /** Head ran in a copy of the checkout, which lacks the files that git ignores. */
  isHeadInSandbox?: boolean | undefined;
  /** Runs base's tests on head's source. Only a command that may run the change's code gives it. */
  runReplay?: ((input: JudgeInput) => Promise<ReplayReport | undefined>) | undefined;
}

/** A verdict, and the receipts that it is about. */
export interface Judged {
  verdict: Verdict;
  base?: OpenedReceipt[] | undefined;
  head: OpenedReceipt[];
}

export async function evaluate(evaluation: Evaluation): Promise<Judged> {
  const { checkout, publicKeyFiles, mustBeOf, findApproval = denyApprovalInCi } = evaluation;
  const { policy, base } = loadPolicyAndBase(evaluation);
  const baseCommit = evaluation.baseCommit ?? base?.find(({ receipt }) => receipt)?.receipt?.tree.commit;
  const accepted = dropSpent(evaluation.accepted ?? readAccepted(checkout), checkout, baseCommit);
  const head = evaluation.head(loadTrustedKeys(publicKeyFiles, policy));
  const isOfOtherCommit = ({ tree }: Receipt): boolean => tree.commit !== checkout.git?.commit;
  const input: JudgeInput = {
    ...evaluation,
    base,
    head,
    policy,
    accepted,
    approval: policy.acceptance === 'approved' && accepted.length > 0 ? await findApproval() : undefined,
    runners: ADAPTERS,
    change: base && gatherChange({ ...evaluation, base, head, policy, restored: evaluation.restored ?? [] }),
    stale: mustBeOf === 'working-tree' ? findStaleFiles(head, checkout, () => true) : [],
    ofOtherCommit: mustBeOf === 'commit' ? findStaleFiles(head, checkout, isOfOtherCommit) : [],
  };
  const replay = await evaluation.runReplay?.(input);
  return { verdict: await judge({ ...input, replay }), base, head };
}

function loadPolicyAndBase(evaluation: Evaluation): { policy: Policy; base: OpenedReceipt[] | undefined } {
  const { checkout, policy: known, publicKeyFiles = [], base: openBase = () => [] } = evaluation;
  const hasOwnKeys = publicKeyFiles.length > 0;
  const base = openBase(loadTrustedKeys(publicKeyFiles, known));
  if (base.length === 0) {
    // The checkout's policy adds no key to those that the caller named: the change could have put it there.
    const policy = known ?? { ...readCheckoutPolicy(checkout), ...(hasOwnKeys && { publicKeys: undefined }) };
    return { policy, base: undefined };
  }
  if (known) return { policy: known, base };
  const policy = readBasePolicy(base, checkout, hasOwnKeys);
  // Keys that only base's own commit could name are asked of base too.
  return { policy, base: policy.publicKeys ? openBase(loadTrustedKeys(publicKeyFiles, policy)) : base };
}

/** The files of those suspect receipts that are not of the working tree. */
function findStaleFiles(head: OpenedReceipt[], checkout: Checkout, isSuspect: (receipt: Receipt) => boolean): string[] {
  const suspects = head.flatMap(({ receipt }) => (receipt && isSuspect(receipt) ? receipt : []));
  const stale = new Set(suspects.length > 0 ? selectStale(suspects, checkout) : []);
  return head.filter(({ receipt }) => receipt && stale.has(receipt)).map(({ file }) => file);
}
