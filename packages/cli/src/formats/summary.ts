// What every format of a verdict says in the same words.
import { type Counts, groupBy, type Status, STATUSES } from '@test-receipt/receipt';
import { type Finding, formatLocation, type RuleName, type Summary, type Verdict } from '@test-receipt/verify';
import { makePrintable } from '../terminal.ts';

export const STATUS_WORDS: Record<Status, string> = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'skipped',
  todo: 'todo',
  xfail: 'xfail',
  notRun: 'not run',
};

/** `1367 → 1365 passed, 1 skipped` */
export function formatCounts(head: Counts, base?: Counts): string {
  const passed = base && base.passed !== head.passed ? `${base.passed} → ${head.passed}` : head.passed;
  const others = STATUSES.filter((status) => status !== 'passed' && head[status] > 0);
  return [`${passed} passed`, ...others.map((status) => `${head[status]} ${STATUS_WORDS[status]}`)].join(', ');
}

/** `jest · exit 0 · 1367 → 1365 passed, 1 skipped` */
export function formatRunLine({ runners, exitCode, counts }: Summary, base?: Summary): string {
  const parts = [runners.join(', '), `exit ${exitCode ?? 'unknown'}`, formatCounts(counts, base?.counts)];
  return makePrintable(parts.filter(Boolean).join(' · '));
}

/** The run line, what it was compared with, the evidence, and how far its signature counts. Empty with no head. */
export function formatSummaryLine({ head, base, evidence, signerChecked }: Verdict): string {
  if (!head) return '';
  const facts = [formatRunLine(head, base), base?.commit && `base ${makePrintable(formatCommit(base))}`];
  return [...facts, `evidence: ${evidence.join(', ')}`, !signerChecked && 'signer not checked']
    .filter(Boolean)
    .join(' · ');
}

/** The notes that say how far a verdict reaches. Other notes wait for `--verbose`. */
const URGENT_NOTES = new Set<RuleName>(['base-incomplete', 'probed', 'not-probed']);

export function isUrgent({ level, rule }: Finding): boolean {
  return level !== 'note' || URGENT_NOTES.has(rule);
}

/** A finding as it is shown without `--verbose`. */
export function abridgeFinding(finding: Finding): Finding {
  return finding.level === 'note' ? { ...finding, details: undefined } : finding;
}

/** Within each level the rules take turns, so that where not all fit, many failures do not hide the one skip. */
export function interleaveRules(findings: Finding[]): Finding[] {
  return [...groupBy(findings, ({ level }) => level).values()].flatMap((ofLevel) =>
    [...groupBy(ofLevel, ({ rule }) => rule).values()]
      .flatMap((ofRule) => ofRule.map((finding, turn) => ({ finding, turn })))
      .sort((a, b) => a.turn - b.turn)
      .map(({ finding }) => finding),
  );
}

export function selectFindings({ findings }: Verdict, verbose: boolean): Finding[] {
  return verbose ? findings : findings.filter(isUrgent).map(abridgeFinding);
}

/** `5976f8f + uncommitted changes` */
export function formatCommit({ commit = '', uncommitted }: Pick<Summary, 'commit' | 'uncommitted'>): string {
  return `${commit.slice(0, 7)}${uncommitted ? ' + uncommitted changes' : ''}`;
}

/** `test/tax.js:12`, with a mark if that line is one of base. */
export function formatPlace(finding: Pick<Finding, 'file' | 'line' | 'lineInBase'>): string {
  return `${formatLocation(finding)}${finding.lineInBase ? ' (base)' : ''}`;
}
