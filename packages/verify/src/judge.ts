import { isOneTree, type OpenedReceipt } from '@test-receipt/receipt';
import { readAsWritten } from './built/as-written.ts';
import { differencesOf } from './compare.ts';
import type { Comparison, Evidence } from './evidence.ts';
import type { Facts } from './facts.ts';
import { findingsOf } from './findings.ts';
import type { AcceptedFinding, Policy } from './policy.ts';
import { RULES } from './rule-table.ts';
import { COMPARING_RULES, RULES_OF_ONE_RUN } from './rules/index.ts';
import { type Side, sideOf, summaryOf } from './side.ts';
import { pairSlots } from './slot-pairs.ts';
import { focusIn } from './text/focus.ts';
import { coverageOf } from './text/requirements.ts';
import type { Finding, Verdict } from './verdict.ts';

export interface Case extends Facts {
  head: OpenedReceipt[];
  /** Without it, head is judged alone. */
  base?: OpenedReceipt[] | undefined;
  /** Where head's receipts were looked for. */
  location: string;
  policy?: Policy;
  accepted?: AcceptedFinding[];
}

/** Asynchronous only because a parser is loaded when some test text differs. */
export async function judge(given: Case): Promise<Verdict> {
  const { policy = {}, accepted = [], partial = false } = given;
  const recorded = { base: given.base && sideOf(given.base), head: sideOf(given.head) };
  const { base, head } = await readAsWritten(recorded, given.ignored ?? []);
  const requirements =
    policy.requirements && head.slots.length > 0 ? await coverageOf(policy.requirements, head) : undefined;
  const [slots, focus] = [pairSlots(base, head), await focusIn(head)];
  const evidence: Evidence = { ...given, base, head, slots, policy, partial, requirements, focus };

  const observations = RULES_OF_ONE_RUN.flatMap((rule) => [...rule(evidence)]);
  if (base && base.intact.length > 0 && head.slots.length > 0) {
    const comparison: Comparison = { ...evidence, base, ...(await differencesOf(base, head, slots)) };
    for (const rule of COMPARING_RULES) for (const observation of rule(comparison)) observations.push(observation);
  }

  const findings = findingsOf(observations, policy, accepted);
  const level = findings[0]?.level ?? 'note';
  return {
    verdict: level === 'note' ? 'clear' : level,
    headline: headlineOf(findings, base, head),
    signerChecked:
      head.intact.length > 0 && [...(given.base ?? []), ...given.head].every(({ signer }) => signer !== 'unchecked'),
    base: recorded.base && summaryOf(recorded.base),
    head: summaryOf(recorded.head),
    findings,
    requirements,
  };
}

function headlineOf([first]: Finding[], base: Side | undefined, head: Side): string {
  if (first && first.level !== 'note') return RULES[first.rule].headline;
  if (!base) return 'The tests ran and passed';
  if (isSameTree(base, head)) return 'The tests pass, and nothing changed: base and head are the same tree';
  return 'The tests pass, and check as much as before';
}

function isSameTree(base: Side, head: Side): boolean {
  const trees = [...base.intact, ...head.intact].map(({ receipt }) => receipt.tree);
  const ids = new Set(trees.map(({ gitTree }) => gitTree));
  return ids.has(undefined) ? isOneTree(trees) : ids.size === 1;
}
