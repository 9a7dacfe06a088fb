import type { AcceptedFinding } from '../policy.ts';
import { RULES } from '../rule-table.ts';
import { digestWording, type GradedFinding, ID_LENGTH } from './graded-finding.ts';

/** Gives the finding with the reason for which it is accepted, if it is. */
export type MarkAccepted = (finding: GradedFinding) => GradedFinding;

/** An entry excuses a finding by its own id, or by the id that it had under its former wording. */
export function createAcceptance(entries: AcceptedFinding[]): MarkAccepted {
  const reasons = new Map(entries.map(({ id, rule, message, reason }) => [`${id} ${rule} ${message}`, reason]));
  const findReason = (digest: string, rule: string, message: string): string | undefined =>
    reasons.get(`${digest.slice(0, ID_LENGTH)} ${rule} ${message}`);

  const findFormerReason = ({ rule, formerly }: GradedFinding): string | undefined => {
    const formerRule = formerly?.rule ?? rule;
    return formerly && findReason(digestWording(formerRule, formerly), formerRule, formerly.message);
  };

  return (finding) => {
    const { digest, rule, message } = finding;
    if (RULES[rule].fixed) return finding;
    return { ...finding, accepted: findReason(digest, rule, message) ?? findFormerReason(finding) ?? finding.accepted };
  };
}
