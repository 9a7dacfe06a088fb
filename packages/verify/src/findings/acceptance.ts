import type { AcceptedFinding } from '../policy.ts';
import type { RawFinding } from '../rule-context.ts';
import { type RuleName, RULES } from '../rule-table.ts';
import { digestWording, type GradedFinding, ID_LENGTH } from './graded-finding.ts';

/** Gives the finding with the reason for which it is accepted, if it is. */
export type MarkAccepted = (finding: GradedFinding) => GradedFinding;

/** An entry excuses a finding by its own id, or by the id that it had under its former wording. */
export function createAcceptance(entries: AcceptedFinding[]): MarkAccepted {
  const reasons = new Map(entries.map(({ id, rule, message, reason }) => [`${id} ${rule} ${message}`, reason]));
  const findReason = (digest: string, rule: string, message: string): string | undefined =>
    reasons.get(`${digest.slice(0, ID_LENGTH)} ${rule} ${message}`);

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
