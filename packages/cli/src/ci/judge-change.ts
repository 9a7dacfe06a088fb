import {
  acceptedIn,
  type Judged,
  policyAtCommit,
  policyOfBase,
  policyOfCheckout,
  trustedKeys,
} from '@test-receipt/library';
import { open, type OpenedReceipt, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, staleAmong } from '@test-receipt/record';
import { judge, type Observation, type Policy } from '@test-receipt/verify';
import { obtain } from './base-commit.ts';
import { judgeAgainstRebuilt } from './rebuild.ts';
import type { ReceiptText } from './receipt-texts.ts';

/** Why a service has no receipts of base, as a sentence. Only on a first run were there never any. */
export interface Gap {
  why: string;
  isFirstRun?: boolean;
}

/** What a CI job knows of the change that it tests. */
export interface Change {
  checkout: Checkout;
  head: ReceiptText[];
  /** Where head's receipts were looked for. */
  location: string;
  /** Absent where an event has none: a schedule, a tag, a first push. */
  baseCommit: string | undefined;
  findStored: (commit: string) => Promise<ReceiptText[] | Gap>;
  /** A fork's job gets no secrets, so nothing in it can be signed. */
  hasSecrets: boolean;
  /** False in a job that must run none of the change's code. */
  mayRebuild: boolean;
}

/** Against base's stored receipts, or else against a rebuilt base. Every other outcome shows in the verdict, or throws. */
export async function judgeChange(change: Change): Promise<Judged> {
  const { checkout, baseCommit: commit } = change;
  if (!commit) {
    const message = 'This run has no base commit, so head was judged alone and nothing was compared';
    return judgeOpened(change, policyOfCheckout(checkout), [], { rule: 'base-incomplete', level: 'note', message });
  }
  const hasCommit = obtain(checkout, commit);
  const inGit = hasCommit ? (policyAtCommit(checkout, commit) ?? {}) : undefined;
  const stored = await storedBase(change, commit, inGit);
  if (Array.isArray(stored)) return judgeOpened(change, inGit ?? policyOfBase(stored, checkout), stored);

  try {
    return await rebuildAndJudge(change, commit, inGit, stored);
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    const message = `${stored.why} Base could not be rebuilt, so nothing was compared`;
    const details = [...error.message.split('\n'), error.nextStep];
    const judged = await judgeOpened(change, inGit ?? {}, [], { rule: 'base-incomplete', message, details });
    if (stored.isFirstRun || judged.verdict.verdict === 'hold') return judged;
    throw new TestReceiptError('cannot-tell', `${message}.\n${error.message}`, error.nextStep, { cause: error });
  }
}

async function storedBase({ findStored }: Change, commit: string, policy?: Policy): Promise<OpenedReceipt[] | Gap> {
  const keys = trustedKeys([], policy);
  const short = commit.slice(0, 7);
  try {
    const found = await findStored(commit);
    if (!Array.isArray(found)) return found;
    const opened = found.map(({ text, file }) => open(text, file, keys));
    if (opened.length === 0) return { why: `The artifact of base (${short}) holds no receipt.` };
    const other = opened.find(({ receipt }) => receipt && receipt.tree.commit !== commit)?.receipt;
    if (!other) return opened;
    return { why: `The stored receipts are of commit ${other.tree.commit?.slice(0, 7)}, and base is ${short}.` };
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    return { why: `The receipts of base (${short}) could not be fetched. ${error.message} ${error.nextStep}` };
  }
}

async function rebuildAndJudge(change: Change, commit: string, policy: Policy | undefined, gap: Gap): Promise<Judged> {
  const refuse = (cause: string, nextStep: string): TestReceiptError =>
    new TestReceiptError('cannot-tell', cause, nextStep);
  if (!change.mayRebuild)
    throw refuse('A job that signs runs no tests.', 'Run the workflow on base, then this job again.');
  if (!policy) throw refuse('Git could not fetch its commit.', 'Let the job check out the whole history.');
  const head = openHead(change, policy);
  const intact = head.filter((each) => each.receipt !== undefined);
  if (intact.length === 0 || intact.length < head.length)
    throw refuse('Head has no sound receipts.', 'Mend that first.');
  const { checkout } = change;
  const observations = ofOtherSource(head, checkout);
  return judgeAgainstRebuilt({ checkout, commit, policy, head: intact, why: gap.why, observations });
}

async function judgeOpened(
  change: Change,
  policy: Policy,
  base: OpenedReceipt[],
  ...more: Observation[]
): Promise<Judged> {
  const { checkout, location } = change;
  const head = openHead(change, policy);
  const verdict = await judge({
    base: base.length > 0 ? base : undefined,
    head,
    location,
    policy,
    accepted: acceptedIn(checkout),
    observations: [...ofOtherSource(head, checkout), ...more],
  });
  return { verdict, head };
}

function openHead({ head, hasSecrets }: Change, policy: Policy): OpenedReceipt[] {
  const keys = hasSecrets ? trustedKeys([], policy) : [];
  return head.map(({ text, file }) => open(text, file, keys));
}

/** Steps after the tests leave files behind, so a receipt of this commit need not be of this very working tree. */
function ofOtherSource(head: OpenedReceipt[], checkout: Checkout): Observation[] {
  const others = head.flatMap(({ receipt }) =>
    receipt && receipt.tree.commit !== checkout.git?.commit ? receipt : [],
  );
  const stale = new Set(others.length > 0 ? staleAmong(others, checkout) : []);
  const details = head.filter(({ receipt }) => receipt && stale.has(receipt)).map(({ file }) => file);
  const message = 'Receipts are of another commit than the one that this job checked out';
  return details.length > 0 ? [{ rule: 'tree-mismatch', message, details }] : [];
}
