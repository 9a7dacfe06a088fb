import { sha256 } from '@test-receipt/receipt';
import type { RawFinding } from './rule-context.ts';
import type { AcceptedFinding, Policy } from './policy.ts';
import { type Level, RULE_NAMES, type RuleName, RULES } from './rule-table.ts';
import type { Finding } from './verdict.ts';

const RANK: Record<Level | 'off', number> = { off: 0, note: 1, review: 2, hold: 3 };

/** Gives each observation its id and level. The same one from several legs of a matrix is one finding. */
export function createFindings(rawFindings: RawFinding[], policy: Policy, accepted: AcceptedFinding[]): Finding[] {
  const reasons = new Map(accepted.map(({ id, rule, message, reason }) => [`${id} ${rule} ${message}`, reason]));
  const findings = new Map<string, Finding>();
  for (const rawFinding of dropCovered(rawFindings, policy)) {
    const level = resolveLevel(rawFinding, policy);
    if (level === 'off') continue;
    const { rule, message, file, line, before, after, details } = rawFinding;
    const digest = sha256(JSON.stringify([rule, message, file, before, after, details?.map(stripPositions)]));
    const id = digest.slice(0, 6);
    const finding: Finding = { id, rule, level, message, file, line, before, after };
    if (details?.length) finding.details = details;
    const reason = RULES[rule].fixed ? undefined : reasons.get(`${id} ${rule} ${message}`);
    findings.set(
      digest,
      reason === undefined ? finding : { ...finding, level: pickLower(level, 'review'), accepted: reason },
    );
  }
  return [...findings.values()].sort(compareForReading);
}

/** One cause is one finding, but a note or a rule that is off hides nothing graver. Accepting a cause accepts its effects. */
function dropCovered(rawFindings: RawFinding[], policy: Policy): RawFinding[] {
  const rank = (rawFinding: RawFinding): number => RANK[resolveLevel(rawFinding, policy)];
  const gravest = new Map<RuleName | undefined, number>();
  for (const each of rawFindings) gravest.set(each.rule, Math.max(rank(each), gravest.get(each.rule) ?? 0));
  return rawFindings.filter((each) => rank(each) > (gravest.get(each.coveredBy) ?? 0));
}

function stripPositions(line: string): string {
  return line.replace(/:\d+(:\d+)?\b/g, '');
}

/** The policy sets a rule's level. Where a rule itself went lower that is a ceiling, and where it went higher it stands. */
function resolveLevel({ rule, level }: RawFinding, policy: Policy): Level | 'off' {
  const { level: usual, fixed } = RULES[rule];
  const set = fixed ? usual : (policy.rules?.[rule] ?? usual);
  if (level === undefined || level === usual) return set;
  return RANK[level] > RANK[usual] ? level : pickLower(level, set);
}

function pickLower<Any extends Level | 'off'>(a: Any, b: Any): Any {
  return RANK[a] < RANK[b] ? a : b;
}

function compareForReading(a: Finding, b: Finding): number {
  const compare = (x = '', y = ''): number => Number(x > y) - Number(x < y);
  return (
    RANK[b.level] - RANK[a.level] ||
    RULE_NAMES.indexOf(a.rule) - RULE_NAMES.indexOf(b.rule) ||
    compare(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compare(a.id, b.id)
  );
}
