import { sha256 } from '@test-receipt/receipt';
import type { AcceptedFinding, Policy } from './policy.ts';
import type { RawFinding } from './rule-context.ts';
import { type Level, RULE_NAMES, type RuleName, RULES } from './rule-table.ts';
import type { Finding } from './verdict.ts';

/** A raw finding with its rule, and the level that the policy gives it. */
interface GradedFinding extends RawFinding {
  rule: RuleName;
  level: Level;
}

const RANK: Record<Level | 'off', number> = { off: 0, note: 1, review: 2, hold: 3 };

/** In hex digits: short enough to type. An acceptance must match the rule and the message too. */
const ID_LENGTH = 6;

/** Gives each raw finding its id and level. The same one from several entries of a matrix is one finding. */
export function createFindings(
  byRule: Map<RuleName, RawFinding[]>,
  policy: Policy,
  accepted: AcceptedFinding[],
): Finding[] {
  const reasons = new Map(accepted.map(({ id, rule, message, reason }) => [`${id} ${rule} ${message}`, reason]));
  const graded = [...byRule].flatMap(([rule, rawFindings]) =>
    rawFindings.flatMap((raw): GradedFinding[] => {
      const level = resolveLevel(rule, raw.level, policy);
      return level === 'off' ? [] : [{ ...raw, rule, level }];
    }),
  );

  const findings = new Map<string, Finding>();
  for (const { rule, level, message, file, line, before, after, details } of dropCovered(graded)) {
    const digest = sha256(JSON.stringify([rule, message, file, before, after, details?.map(stripPositions)]));
    const id = digest.slice(0, ID_LENGTH);
    const finding: Finding = { id, rule, level, message, file, line, before, after };
    if (details?.length) finding.details = details;

    const reason = RULES[rule].fixed ? undefined : reasons.get(`${id} ${rule} ${message}`);
    if (reason !== undefined) {
      finding.level = pickLower(level, 'review');
      finding.accepted = reason;
    }
    findings.set(digest, finding);
  }
  return [...findings.values()].sort(compareForReading);
}

/**
 * One cause is one finding, but a note or a rule that is off hides nothing graver. Accepting a cause accepts its
 * effects.
 */
function dropCovered(findings: GradedFinding[]): GradedFinding[] {
  const gravest = new Map<RuleName | undefined, number>();
  for (const { rule, level } of findings) gravest.set(rule, Math.max(RANK[level], gravest.get(rule) ?? RANK.off));
  return findings.filter(({ level, coveredBy }) => RANK[level] > (gravest.get(coveredBy) ?? RANK.off));
}

function stripPositions(line: string): string {
  return line.replace(/:\d+(:\d+)?\b/g, '');
}

/**
 * The policy sets a rule's level. Where a rule itself went lower that is a ceiling, and where it went higher it stands.
 */
function resolveLevel(rule: RuleName, level: Level | undefined, policy: Policy): Level | 'off' {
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
