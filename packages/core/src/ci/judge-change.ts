import { open, type OpenedReceipt, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, tryGit } from '@test-receipt/record';
import type { Approval, Policy } from '@test-receipt/verify';
import { evaluate, type Evaluation, type Judged } from '../evaluate.ts';
import { readCommittedPolicy, loadTrustedKeys } from '../load-policy.ts';
import { replay } from '../replay/replay.ts';
import { isFirstRun } from './first-run.ts';
import { judgeAgainstRebuilt, planJobCheck } from './rebuilt-base.ts';

/** A receipt that has not been opened: which keys it needs is known only with base's policy. */
export interface ReceiptText {
  file: string;
  text: string;
}

/** Why a CI service has no receipts of base, as a sentence. */
export interface NotStored {
  why: string;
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
  /** Asks who approved the change whose last commit, or whose merge, is checked out. */
  askWhoApproved: (checkedOut: string) => Promise<Approval>;
  /** Settings of git for a second try at fetching base, where the checkout kept no credentials. */
  gitSettings?: Record<string, string>;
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
  const findApproval = (): Promise<Approval> => askForApproval(change);
  const alone: Evaluation = {
    checkout,
    location,
    mustBeOf: 'commit',
    baseCommit: commit,
    findApproval,
    head: (trusted) => change.head.map(({ text, file }) => open(text, file, change.hasSecrets ? trusted : [])),
  };
  if (!commit) return evaluate({ ...alone, baseFacts: [{ kind: 'no-commit' }] });

  const policy = fetchCommit(change, commit) ? (readCommittedPolicy(checkout, commit) ?? {}) : undefined;
  const stored = await openStoredBase(change, commit, policy);
  const runReplay: Evaluation['runReplay'] = async (input) => {
    if (!change.replays || !change.mayRebuild) return undefined;
    const head = input.head.filter((each) => each.receipt !== undefined);
    return replay(input, () => planJobCheck({ ...change, commit, policy: input.policy ?? {}, head }));
  };
  if (Array.isArray(stored)) return evaluate({ ...alone, policy, base: () => stored, runReplay });

  const isFirst = policy !== undefined && isFirstRun(checkout, commit);
  const whyNotStored = isFirst
    ? `Base (${commit.slice(0, 7)}) does not use test-receipt: this is a first run.`
    : stored.why;
  try {
    if (!change.mayRebuild)
      throw refuse('A job that signs runs no tests.', 'Run the workflow on base, then this job again.');
    if (!policy)
      throw refuse(
        'Git could not fetch its commit.',
        'Check that the job has git, and let it check out the whole history.',
      );
    const opened = alone.head(loadTrustedKeys([], policy));
    const head = opened.filter((each) => each.receipt !== undefined);
    if (head.length === 0 || head.length < opened.length)
      throw refuse('Head has no sound receipts.', 'Mend that first.');
    return await judgeAgainstRebuilt({ ...change, commit, policy, head, whyNotStored, runReplay, findApproval });
  } catch (fault) {
    if (!(fault instanceof TestReceiptError)) throw fault;
    const baseFacts = [{ kind: 'not-rebuilt', whyNotStored, fault } as const];
    const judged = await evaluate({ ...alone, policy: policy ?? {}, baseFacts });
    if (isFirst || judged.verdict.verdict === 'hold') return judged;
    const message = `${whyNotStored} Base could not be rebuilt, so nothing was compared.\n${fault.message}`;
    throw new TestReceiptError('cannot-tell', message, fault.nextStep, { cause: fault });
  }
}

function refuse(cause: string, nextStep: string): TestReceiptError {
  return new TestReceiptError('cannot-tell', cause, nextStep);
}

/** If the service cannot say, nobody has approved: a change with nothing accepted that matters still gets its verdict. */
async function askForApproval({ checkout, askWhoApproved }: CiChange): Promise<Approval> {
  try {
    return await askWhoApproved(checkout.git?.commit ?? '');
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    return { missing: `The approvals could not be read. ${error.message}\n${error.nextStep}` };
  }
}

/** Whether the checkout has the commit, after fetching it if need be. A full clone stays full. */
function fetchCommit({ checkout, gitSettings = {} }: CiChange, commit: string): boolean {
  const options = { cwd: checkout.root, env: { GIT_TERMINAL_PROMPT: '0' } };
  if (tryGit(['cat-file', '-e', `${commit}^{commit}`], options).ok) return true;
  const isShallow = tryGit(['rev-parse', '--is-shallow-repository'], options).stdout.trim() === 'true';
  const fetch = (env = {}): boolean => {
    const args = ['fetch', '--quiet', '--no-tags', ...(isShallow ? ['--depth=1'] : []), 'origin', commit];
    return tryGit(args, { ...options, env: { ...options.env, ...env } }).ok;
  };
  return fetch() || fetch(toGitVariables(gitSettings));
}

/** As variables, settings show in no list of processes. They are added to those that the job has set. */
function toGitVariables(settings: Record<string, string>): NodeJS.ProcessEnv {
  const variables: NodeJS.ProcessEnv = {};
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of Object.entries(settings)) {
    variables[`GIT_CONFIG_KEY_${count}`] = key;
    variables[`GIT_CONFIG_VALUE_${count}`] = value;
    count += 1;
  }
  return { ...variables, GIT_CONFIG_COUNT: String(count) };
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
    if (!other.tree.commit)
      return { why: `The receipts of base (${short}) name no commit: git could not read that checkout.` };
    return { why: `The stored receipts are of commit ${other.tree.commit.slice(0, 7)}, and base is ${short}.` };
  } catch (error) {
    if (!(error instanceof TestReceiptError)) throw error;
    return { why: `The receipts of base (${short}) could not be fetched. ${error.message} ${error.nextStep}` };
  }
}
