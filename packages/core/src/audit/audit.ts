import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type IntactReceipt, type Receipt, seal, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, listCommittedFiles, writeAtomically } from '@test-receipt/record';
import { listFolderChain, withSharedInstalls } from '@test-receipt/sandbox';
import { type BaseFact, fallsShort, type Finding, type Verdict } from '@test-receipt/verify';
import { listInconclusiveFiles } from '../base/rebuild.ts';
import { findPolicyFault } from '../check/check.ts';
import { evaluate } from '../evaluate.ts';
import { readCommittedAccepted, readCommittedPolicy } from '../load-policy.ts';
import type { Commit, Revision } from './history.ts';
import type { Outcome } from './outcome.ts';
import type { AuditPlan, Comparison } from './plan.ts';
import { createTreeRecorder, type RecordTree } from './record-trees.ts';
import { type AuditSummary, summarize } from './summary.ts';

/** A commit with the fields of its verdict, or else with a cause. */
export interface AuditedCommit extends Partial<Verdict> {
  commit: string;
  subject: string;
  /** The first parent. */
  parent?: string | undefined;
  findings: Finding[];
  /** Why there is no verdict. It may have several lines. */
  cause?: string;
}

export interface Audit {
  /** Oldest first. */
  commits: AuditedCommit[];
  summary: AuditSummary;
}

type Result = Verdict | { cause: string };

/** Judges each commit against its first parent. Whatever is wrong with one commit, it goes on to the next. */
export function audit(plan: AuditPlan): Promise<Audit> {
  return withSharedInstalls(plan.checkout, async (installs) => {
    const recordTree = createTreeRecorder(plan, installs);
    const commits: AuditedCommit[] = [];
    for (const step of plan.steps) {
      const result = 'cause' in step ? { cause: step.cause } : await compare(plan, step, recordTree);
      const audited = describeCommit(step.head, result);
      commits.push(audited);
      const said =
        'cause' in result ? `not judged: ${result.cause.split('\n')[0]}` : `${result.verdict}: ${audited.subject}`;
      plan.progress?.(`${audited.commit.slice(0, 7)} ${said}`);
      // Lets a Ctrl-C be heard while all receipts come from the store.
      await setImmediate();
    }
    return { commits, summary: summarize(commits) };
  });
}

function describeCommit({ commit, subject, parent }: Commit, result: Result): AuditedCommit {
  const names = { commit, subject, parent: typeof parent === 'string' ? undefined : parent.commit };
  return 'cause' in result ? { ...names, ...result, findings: [] } : { ...names, ...result };
}

async function compare(plan: AuditPlan, step: Comparison, recordTree: RecordTree): Promise<Result> {
  const record = async (revision: Revision): Promise<Outcome> => {
    const outcome = await recordTree(revision, step.recipe);
    if ('cause' in outcome) return outcome;
    // A stored receipt may be of another commit with the same tree.
    const receipt = { ...outcome.receipt, tree: { ...outcome.receipt.tree, commit: revision.commit } };
    if (plan.saveReceipts) writeAtomically(path.join(plan.saveReceipts, `${revision.commit}.json`), seal(receipt));
    return { receipt };
  };
  const base = step.base && (await record(step.base));
  const head = await record(step.head);
  if ('cause' in head) return { cause: head.cause };
  if (base && 'cause' in base) return { cause: `Its parent could not be recorded. ${base.cause}` };
  try {
    return await judgeCommit(plan.checkout, step, base?.receipt, head.receipt);
  } catch (error) {
    if (error instanceof TestReceiptError) return { cause: error.message };
    // What one commit's tests hold must not keep all later commits from their verdicts.
    return {
      cause: `This is a fault in test-receipt. Please report it.\n${error instanceof Error ? error.stack : String(error)}`,
    };
  }
}

/** The receipts were made here, so no key is asked of them. */
async function judgeCommit(
  checkout: Checkout,
  step: Comparison,
  base: Receipt | undefined,
  head: Receipt,
): Promise<Verdict> {
  const { commit } = step.head;
  const present = (side: string, receipt: Receipt): IntactReceipt[] => [
    { file: `${side} (${receipt.tree.commit?.slice(0, 7)})`, receipt, signer: 'unchecked' },
  ];
  // Head ran in a sandbox too, so it shows whether a sandbox is to blame for what base could not load.
  const baseFact: BaseFact = base
    ? { kind: 'ran-in-sandbox', inconclusiveFiles: listInconclusiveFiles(base, !fallsShort(head, head)) }
    : { kind: 'no-commit' };
  const { verdict } = await evaluate({
    checkout,
    location: commit,
    policy: step.policy,
    accepted: readCommittedAccepted(checkout, commit),
    baseCommit: step.base?.commit,
    // A commit in the history has been through its review.
    findApproval: () => undefined,
    base: () => (base ? present('base', base) : []),
    head: () => present('head', head),
    baseFacts: [baseFact],
    isHeadInSandbox: true,
    ignored: base ? findUntrackedDifferences(checkout, base, head) : [],
    headPolicyFault: findPolicyFault(() => readCommittedPolicy(checkout, commit)),
  });
  return verdict;
}

/** The basis files that differ and that neither commit has: a build made them, or a sandbox was given them. */
function findUntrackedDifferences({ root }: Checkout, base: Receipt, head: Receipt): string[] {
  const collectDigests = ({ basis }: Receipt): Map<string, string> =>
    new Map(basis.files.map((file) => [file.path, file.digest]));
  const [before, after] = [collectDigests(base), collectDigests(head)];
  const differing = [...new Set([...before.keys(), ...after.keys()])].filter(
    (file) => before.get(file) !== after.get(file),
  );
  if (differing.length === 0) return [];

  const tracked = new Set([base, head].flatMap(({ tree }) => listCommittedFiles(root, `${tree.commit}`)));
  // Git lists a submodule, and not the files in it.
  return differing.filter((file) => !listFolderChain(file).some((each) => tracked.has(each)));
}
