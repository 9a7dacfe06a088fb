import type { LocatedTest } from '../matching/located-test.ts';
import type { Approval } from '../facts.ts';
import type { AcceptedFinding, Policy } from '../policy.ts';
import type { RawFinding } from '../rule-context.ts';
import { type Level, RULE_NAMES, type RuleName, RULES } from '../rule-table.ts';
import type { Finding } from '../verdict.ts';
import { applyAcceptance, createAcceptance } from './acceptance.ts';
import { attachFailures } from './attach-failures.ts';
import { createBasePointer } from './base-text.ts';
import { digestWording, type GradedFinding, ID_LENGTH, RANK } from './graded-finding.ts';
import { groupFindings } from './grouping.ts';

/** The findings in the order in which they are read, and the headline of the first, unless that is a note. */
export function createFindings(
  byRule: Map<RuleName, RawFinding[]>,
  policy: Policy,
  accepted: AcceptedFinding[],
  lost: LocatedTest[],
  approval?: Approval,
): { findings: Finding[]; headline: string | undefined } {
  const graded = [...byRule].flatMap(([rule, rawFindings]) => rawFindings.flatMap((raw) => grade(rule, raw, policy)));
  // The same finding from several entries of a matrix is one.
  const distinct = [...new Map(dropCovered(graded).map((each) => [each.digest, each])).values()];

  const markAccepted = createAcceptance(accepted);
  const separate = passOnUrgency(attachFailures(distinct, policy)).map(markAccepted).sort(compareForReading);
  const grouped = groupFindings(separate, markAccepted)
    .map((finding) => applyAcceptance(finding, approval))
    .sort(compareForReading);

  const [first] = grouped;
  const headline = first && first.level !== 'note' ? (first.headline ?? RULES[first.rule].headline) : undefined;
  return { findings: grouped.map(createBasePointer(lost)).map(toFinding), headline };
}

function grade(rule: RuleName, raw: RawFinding, policy: Policy): GradedFinding[] {
  const level = resolveLevel(rule, raw.level, policy);
  const headline = raw.headline ?? (raw.level === 'review' ? RULES[rule].reviewHeadline : undefined);
  const advice = raw.advice ?? (raw.level === 'review' ? RULES[rule].reviewAdvice : undefined);
  return level === 'off' ? [] : [{ ...raw, rule, level, headline, advice, digest: digestWording(rule, raw) }];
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

/** An urgent finding gives way to those that are as grave and show what happened to its tests. They become urgent. */
function passOnUrgency(findings: GradedFinding[]): GradedFinding[] {
  const urgent = new Map(
    findings.flatMap((each) => (each.urgency ? (each.tests ?? []) : []).map((test) => [test, each])),
  );
  const replaced = new Set<GradedFinding>();
  const marked = findings.map((finding) => {
    const sources = finding.urgency ? [] : (finding.tests ?? []).flatMap((test) => urgent.get(test) ?? []);
    const matched = sources.filter(({ level }) => RANK[level] <= RANK[finding.level]);
    for (const source of matched) replaced.add(source);
    return matched[0] ? { ...finding, urgency: matched[0].urgency } : finding;
  });
  return marked.filter((each) => !replaced.has(each));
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

function toFinding(graded: GradedFinding): Finding {
  const { digest, rule, level, message, file, line, before, after, accepted, urgency } = graded;
  const finding: Finding = { id: digest.slice(0, ID_LENGTH), rule, level, message, file, line, before, after };
  if (graded.lineInBase) finding.lineInBase = true;
  const details = [...(urgency ? [urgency] : []), ...(graded.details ?? []), ...listObserved(graded)];
  if (graded.awaitsApproval) finding.awaitsApproval = true;
  if (details.length > 0) finding.details = details;
  if (graded.alsoInBase) finding.alsoInBase = true;
  if (accepted !== undefined) finding.accepted = accepted;
  else if (level !== 'note') finding.advice = graded.advice ?? RULES[rule].advice;
  return finding;
}

/** What was observed of a group's first member stands for all of them. */
function listObserved({ observed, members = [] }: GradedFinding): string[] {
  return observed ?? members.find((member) => member.observed)?.observed ?? [];
}

function compareForReading(a: GradedFinding, b: GradedFinding): number {
  const compare = (x = '', y = ''): number => Number(x > y) - Number(x < y);
  const comesFirst = ({ rule, urgency }: GradedFinding): number => Number(RULES[rule].fixed ?? urgency !== undefined);
  return (
    RANK[b.level] - RANK[a.level] ||
    Number(a.awaitsApproval ?? false) - Number(b.awaitsApproval ?? false) ||
    comesFirst(b) - comesFirst(a) ||
    RULE_NAMES.indexOf(a.rule) - RULE_NAMES.indexOf(b.rule) ||
    (a.rank ?? 0) - (b.rank ?? 0) ||
    compare(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compare(a.digest, b.digest)
  );
}
