import { sha256 } from '@test-receipt/receipt';
import type { Observation } from './evidence.ts';
import type { AcceptedFinding, Policy } from './policy.ts';
import { type Level, RULE_NAMES, type RuleName, RULES } from './rule-table.ts';
import type { Finding } from './verdict.ts';

const RANK: Record<Level | 'off', number> = { off: 0, note: 1, review: 2, hold: 3 };

/** Gives each observation its id and level. The same one from several legs of a matrix is one finding. */
export function findingsOf(observations: Observation[], policy: Policy, accepted: AcceptedFinding[]): Finding[] {
  const reasons = new Map(accepted.map(({ id, rule, message, reason }) => [`${id} ${rule} ${message}`, reason]));
  const findings = new Map<string, Finding>();
  for (const observation of withoutCovered(observations, policy)) {
    const level = levelOf(observation, policy);
    if (level === 'off') continue;
    const { rule, message, file, line, before, after, details } = observation;
    const digest = sha256(JSON.stringify([rule, message, file, before, after, details?.map(withoutPositions)]));
    const id = digest.slice(0, 6);
    const finding: Finding = { id, rule, level, message, file, line, before, after };
    if (details?.length) finding.details = details;
    const reason = RULES[rule].fixed ? undefined : reasons.get(`${id} ${rule} ${message}`);
    findings.set(
      digest,
      reason === undefined ? finding : { ...finding, level: lower(level, 'review'), accepted: reason },
    );
  }
  return [...findings.values()].sort(inReadingOrder);
}

/** One cause is one finding, but a note or a rule that is off hides nothing graver. Accepting a cause accepts its effects. */
function withoutCovered(observations: Observation[], policy: Policy): Observation[] {
  const rank = (observation: Observation): number => RANK[levelOf(observation, policy)];
  const gravest = new Map<RuleName | undefined, number>();
  for (const each of observations) gravest.set(each.rule, Math.max(rank(each), gravest.get(each.rule) ?? 0));
  return observations.filter((each) => rank(each) > (gravest.get(each.coveredBy) ?? 0));
}

function withoutPositions(line: string): string {
  return line.replace(/:\d+(:\d+)?\b/g, '');
}

/** The policy sets a rule's level. Where a rule itself went lower that is a ceiling, and where it went higher it stands. */
function levelOf({ rule, level }: Observation, policy: Policy): Level | 'off' {
  const { level: usual, fixed } = RULES[rule];
  const set = fixed ? usual : (policy.rules?.[rule] ?? usual);
  if (level === undefined || level === usual) return set;
  return RANK[level] > RANK[usual] ? level : lower(level, set);
}

function lower<Any extends Level | 'off'>(a: Any, b: Any): Any {
  return RANK[a] < RANK[b] ? a : b;
}

function inReadingOrder(a: Finding, b: Finding): number {
  const compare = (x = '', y = ''): number => Number(x > y) - Number(x < y);
  return (
    RANK[b.level] - RANK[a.level] ||
    RULE_NAMES.indexOf(a.rule) - RULE_NAMES.indexOf(b.rule) ||
    compare(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compare(a.id, b.id)
  );
}
