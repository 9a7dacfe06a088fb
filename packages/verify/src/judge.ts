import { isOneTree, type OpenedReceipt } from '@test-receipt/receipt';
import { readAsWritten } from './built/as-written.ts';
import { findDifferences } from './compare.ts';
import type { Comparison, RuleContext } from './rule-context.ts';
import type { Facts } from './facts.ts';
import { createFindings } from './findings.ts';
import type { AcceptedFinding, Policy } from './policy.ts';
import { RULES } from './rule-table.ts';
import { COMPARING_RULES, RULES_OF_ONE_RUN } from './rules/index.ts';
import { type ReceiptSet, createReceiptSet, summarize } from './runs/receipt-set.ts';
import { pairRunGroups } from './runs/group-pairs.ts';
import { findFocus } from './text/focus.ts';
import { findCoverage } from './text/requirements.ts';
import type { Finding, Verdict } from './verdict.ts';

export interface JudgeInput extends Facts {
  head: OpenedReceipt[];
  /** Without it, head is judged alone. */
  base?: OpenedReceipt[] | undefined;
  /** Where head's receipts were looked for. */
  location: string;
  policy?: Policy;
  accepted?: AcceptedFinding[];
}

/** Asynchronous only because a parser is loaded when some test text differs. */
export async function judge(input: JudgeInput): Promise<Verdict> {
  const { policy = {}, accepted = [], partial = false } = input;
  const recorded = { base: input.base && createReceiptSet(input.base), head: createReceiptSet(input.head) };
  const { base, head } = await readAsWritten(recorded, input.ignored ?? [], input.runners);
  const requirements =
    policy.requirements && head.runGroups.length > 0 ? await findCoverage(policy.requirements, head) : undefined;
  const [groupPairs, focus] = [pairRunGroups(base, head), await findFocus(head)];
  const context: RuleContext = { ...input, base, head, groupPairs, policy, partial, requirements, focus };

  const rawFindings = RULES_OF_ONE_RUN.flatMap((rule) => [...rule(context)]);
  if (base && base.intact.length > 0 && head.runGroups.length > 0) {
    const comparison: Comparison = { ...context, base, ...(await findDifferences(base, head, groupPairs)) };
    for (const rule of COMPARING_RULES) for (const rawFinding of rule(comparison)) rawFindings.push(rawFinding);
  }

  const findings = createFindings(rawFindings, policy, accepted);
  const level = findings[0]?.level ?? 'note';
  return {
    verdict: level === 'note' ? 'clear' : level,
    headline: chooseHeadline(findings, base, head),
    signerChecked:
      head.intact.length > 0 && [...(input.base ?? []), ...input.head].every(({ signer }) => signer !== 'unchecked'),
    base: recorded.base && summarize(recorded.base),
    head: summarize(recorded.head),
    findings,
    requirements,
  };
}

function chooseHeadline([first]: Finding[], base: ReceiptSet | undefined, head: ReceiptSet): string {
  if (first && first.level !== 'note') return RULES[first.rule].headline;
  if (!base) return 'The tests ran and passed';
  if (isSameTree(base, head)) return 'The tests pass, and nothing changed: base and head are the same tree';
  return 'The tests pass, and check as much as before';
}

function isSameTree(base: ReceiptSet, head: ReceiptSet): boolean {
  const trees = [...base.intact, ...head.intact].map(({ receipt }) => receipt.tree);
  const ids = new Set(trees.map(({ gitTree }) => gitTree));
  return ids.has(undefined) ? isOneTree(trees) : ids.size === 1;
}
