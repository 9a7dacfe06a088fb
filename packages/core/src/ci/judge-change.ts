import { open, type OpenedReceipt, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, tryGit } from '@test-receipt/record';
import type { Policy } from '@test-receipt/verify';
import { evaluate, type Evaluation, type Judged } from '../evaluate.ts';
import { readCommittedPolicy, loadTrustedKeys } from '../load-policy.ts';
import { replay } from '../replay/replay.ts';
import { judgeAgainstRebuilt, planJobCheck } from './rebuilt-base.ts';

/** A receipt that has not been opened: which keys it needs is known only with base's policy. */
export interface ReceiptText {
  file: string;
  text: string;
}

/** Why a CI service has no receipts of base, as a sentence. Only on a first run were there never any. */
export interface NotStored {
  why: string;
  isFirstRun?: boolean;
}

/** What a CI job knows of the change that it tests. */
export interface CiChange {
  checkout: Checkout;
  head: ReceiptText[];
  /** Where head's receipts were looked for. */
  location: string;
  /** Absent where an event has none: a schedule, a tag, a first push. */
  baseCommit: string | undefined;
  findStored: (commit: string) => Promise<ReceiptText[] | NotStored>;
  /** A fork's job gets no secrets, so nothing in it can be signed. */
  hasSecrets: boolean;
  /** False in a job that must run none of the change's code. */
  mayRebuild: boolean;
  /** This job ran head's tests itself, so it has all that a replay of base's tests needs. */
  replays?: boolean | undefined;
  progress: (doing: string) => void;
}

/** Against base's stored receipts, or else against a rebuilt base. Every other outcome shows in the verdict, or throws. */
export async function judgeChange(change: CiChange): Promise<Judged> {
  const { checkout, location, baseCommit: commit } = change;
  const alone: Evaluation = {
    checkout,
    location,
    mustBeOf: 'commit',
    head: (trusted) => change.head.map(({ text, file }) => open(text, file, change.hasSecrets ? trusted : [])),
  };
  if (!commit) return evaluate({ ...alone, baseFacts: [{ kind: 'no-commit' }] });

  const policy = fetchCommit(checkout, commit) ? (readCommittedPolicy(checkout, commit) ?? {}) : undefined;
  const stored = await openStoredBase(change, commit, policy);
  const runReplay: Evaluation['runReplay'] = async (input) => {
    if (!change.replays || !change.mayRebuild) return undefined;
    const head = input.head.filter((each) => each.receipt !== undefined);
    return replay(input, () => planJobCheck({ ...change, commit, policy: input.policy ?? {}, head }));
  };
  if (Array.isArray(stored)) return evaluate({ ...alone, policy, base: () => stored, runReplay });

  const whyNotStored = stored.why;
  try {
    if (!change.mayRebuild)
      throw refuse('A job that signs runs no tests.', 'Run the workflow on base, then this job again.');
    if (!policy) throw refuse('Git could not fetch its commit.', 'Let the job check out the whole history.');
    const opened = alone.head(loadTrustedKeys([], policy));
    const head = opened.filter((each) => each.receipt !== undefined);
    if (head.length === 0 || head.length < opened.length)
      throw refuse('Head has no sound receipts.', 'Mend that first.');
    return await judgeAgainstRebuilt({ ...change, commit, policy, head, whyNotStored, runReplay });
  } catch (fault) {
    if (!(fault instanceof TestReceiptError)) throw fault;
    const baseFacts = [{ kind: 'not-rebuilt', whyNotStored, fault } as const];
    const judged = await evaluate({ ...alone, policy: policy ?? {}, baseFacts });
    if (stored.isFirstRun || judged.verdict.verdict === 'hold') return judged;
    const message = `${whyNotStored} Base could not be rebuilt, so nothing was compared.\n${fault.message}`;
    throw new TestReceiptError('cannot-tell', message, fault.nextStep, { cause: fault });
  }
}

function refuse(cause: string, nextStep: string): TestReceiptError {
  return new TestReceiptError('cannot-tell', cause, nextStep);
}

/** Whether the checkout has the commit, after fetching it if need be. A full clone stays full. */
function fetchCommit({ root }: Checkout, commit: string): boolean {
  const options = { cwd: root, env: { GIT_TERMINAL_PROMPT: '0' } };
  if (tryGit(['cat-file', '-e', `${commit}^{commit}`], options).ok) return true;
  const isShallow = tryGit(['rev-parse', '--is-shallow-repository'], options).stdout.trim() === 'true';
  return tryGit(['fetch', '--quiet', '--no-tags', ...(isShallow ? ['--depth=1'] : []), 'origin', commit], options).ok;
}

async function openStoredBase(change: CiChange, commit: string, policy?: Policy): Promise<OpenedReceipt[] | NotStored> {
  const keys = loadTrustedKeys([], policy);
  const short = commit.slice(0, 7);
  try {
    const found = await change.findStored(commit);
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
