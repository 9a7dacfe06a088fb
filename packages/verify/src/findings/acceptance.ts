import type { Approval } from '../facts.ts';
import type { AcceptedFinding } from '../policy.ts';
import type { RawFinding } from '../rule-context.ts';
import { type RuleName, RULES } from '../rule-table.ts';
import { digestWording, type GradedFinding, ID_LENGTH } from './graded-finding.ts';

/** Gives the finding with the reason for which it is accepted, if it is. */
export type MarkAccepted = (finding: GradedFinding) => GradedFinding;

/** An entry excuses a finding by its own id, or by the id that it had under its former wording. */
export function createAcceptance(entries: AcceptedFinding[]): MarkAccepted {
  const reasons = new Map(entries.map((entry) => [buildKey(entry), entry.reason]));
  const findReason = (digest: string, rule: string, message: string): string | undefined => {
    const id = digest.slice(0, ID_LENGTH);
    return reasons.get(buildKey({ id, rule, message })) ?? reasons.get(buildKey({ id }));
  };

  const findFormerReason = ({ rule, formerly }: RawFinding & { rule: RuleName }): string | undefined => {
    const formerRule = formerly?.rule ?? rule;
    return formerly && findReason(digestWording(formerRule, formerly), formerRule, formerly.message);
  };

  const findReplacedReason = ({ replaces = [] }: GradedFinding): string | undefined => {
    const all = replaces.map(
      (each) => findReason(digestWording(each.rule, each), each.rule, each.message) ?? findFormerReason(each),
    );
    return all.length === 0 || all.includes(undefined) ? undefined : [...new Set(all)].join('; ');
  };

  return (finding) => {
    const { digest, rule, message } = finding;
    if (RULES[rule].fixed) return finding;
    const reason = findReason(digest, rule, message) ?? findFormerReason(finding) ?? findReplacedReason(finding);
    return { ...finding, accepted: reason ?? finding.accepted };
  };
}

function buildKey({ id, rule, message }: Omit<AcceptedFinding, 'reason'>): string {
  return JSON.stringify([id.toLowerCase(), rule, message]);
}

/**
 * Lowers an accepted hold to a review, unless the approval that the policy asks for is missing. This comes after
 * grouping, so that a finding has the same id before and after the approval.
 */
export function applyAcceptance(finding: GradedFinding, approval: Approval | undefined): GradedFinding {
  const { accepted, level, details = [] } = finding;
  if (accepted === undefined || level === 'note') return finding;
  if (!approval) return { ...finding, level: 'review' };
  if ('by' in approval) return { ...finding, level: 'review', details: [`Approved by ${approval.by}`, ...details] };
  return {
    ...finding,
    accepted: undefined,
    awaitsApproval: true,
    headline: 'An accepted finding waits for approval',
    advice: 'Ask a person with write access to approve the change, then run the job again.',
    details: [`Accepted, and not yet approved: ${accepted}`, approval.missing, ...details],
  };
}
