import { isOneTree, type OpenedReceipt } from '@test-receipt/receipt';
import { readAsWritten, type Sides } from './built/as-written.ts';
import { findDifferences } from './compare.ts';
import { compareConfig } from './config/compare-config.ts';
import type { Facts } from './facts.ts';
import { createFindings } from './findings/create-findings.ts';
import type { AcceptedFinding, Policy } from './policy.ts';
import type { Comparison, RuleContext } from './rule-context.ts';
import { applyRules } from './rules/index.ts';
import { pairRunGroups } from './runs/group-pairs.ts';
import { createReceiptSet, type ReceiptSet, summarize } from './runs/receipt-set.ts';
import { alignStandIns } from './runs/stand-ins.ts';
import { hasPickedNothing } from './runs/subset.ts';
import { findFocus } from './text/focus.ts';
import { findCoverage } from './text/requirements.ts';
import type { Evidence, Verdict } from './verdict.ts';

export interface JudgeInput extends Facts {
  head: OpenedReceipt[];
  /** Without a base, head is judged alone. */
  base?: OpenedReceipt[] | undefined;
  /** Where head's receipts were looked for. */
  location: string;
  policy?: Policy;
  accepted?: AcceptedFinding[];
}

/** Gives the verdict on head. It is asynchronous only because a parser is loaded when some test text differs. */
export async function judge(input: JudgeInput): Promise<Verdict> {
  const recorded = { base: input.base && createReceiptSet(input.base), head: createReceiptSet(input.head) };
  const context = await createContext(input, recorded);
  const comparison = await compareWithBase(context);
  const lost = [...(comparison?.absent ?? []), ...(comparison?.unrun.lost ?? [])];
  const byRule = applyRules(context, comparison);
  const { findings, headline } = createFindings(byRule, context.policy, input.accepted ?? [], lost, input.approval);
  const removedTests = comparison?.absent.filter(({ cause }) => cause !== 'not-run').length;

  const { head, requirements } = context;
  const level = findings[0]?.level ?? 'note';
  const opened = [...(input.base ?? []), ...input.head];
  return {
    verdict: level === 'note' ? 'clear' : level,
    headline: headline ?? chooseClearHeadline(context),
    signerChecked: head.intact.length > 0 && opened.every(({ signer }) => signer !== 'unchecked'),
    evidence: listEvidence(input),
    base: recorded.base && summarize(recorded.base),
    head: summarize(recorded.head),
    ...(removedTests && !context.partial ? { removedTests } : {}),
    findings,
    requirements,
  };
}

async function createContext(input: JudgeInput, recorded: Sides): Promise<RuleContext> {
  const { policy = {}, partial = false } = input;
  const { base, head } = await readAsWritten(alignStandIns(recorded), input.ignored ?? [], input.runners);
  const requirements =
    policy.requirements && head.runGroups.length > 0 ? await findCoverage(policy.requirements, head) : undefined;
  const groupPairs = pairRunGroups(base, head);
  return { ...input, base, head, groupPairs, policy, partial, requirements, focus: await findFocus(head) };
}

/** Undefined where base has no receipt that can be believed, or head has no run and should have one. */
async function compareWithBase(context: RuleContext): Promise<Comparison | undefined> {
  const { base, head, groupPairs } = context;
  if (!base || base.intact.length === 0) return undefined;
  if (head.runGroups.length === 0 && !hasPickedNothing(context)) return undefined;
  const config = await compareConfig({ base, head }, context.change);
  return { ...context, base, config, ...(await findDifferences(base, head, groupPairs, context.change)) };
}

function listEvidence({ change, replay, probe }: Facts): Evidence[] {
  const evidence: Evidence[] = ['receipts'];
  if (change) evidence.push('change');
  if (replay?.tests.some(({ outcome }) => outcome === 'passed' || outcome === 'failed')) evidence.push('replay');
  if (probe) evidence.push('mutants');
  return evidence;
}

function chooseClearHeadline(context: RuleContext): string {
  const { base, head } = context;
  if (hasPickedNothing(context)) return 'The command picked no test to run';
  if (!base) return 'The tests ran and passed';
  if (isSameTree(base, head)) return 'The tests pass, and nothing changed: base and head are the same tree';
  return 'The tests pass, and check as much as before';
}

function isSameTree(base: ReceiptSet, head: ReceiptSet): boolean {
  const trees = [...base.intact, ...head.intact].map(({ receipt }) => receipt.tree);
  const ids = new Set(trees.map(({ gitTree }) => gitTree));
  return ids.has(undefined) ? isOneTree(trees) : ids.size === 1;
}
