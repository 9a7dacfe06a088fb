import type { Audit, AuditedCommit, AuditSummary, RuleSubject } from '@test-receipt/core';
import { formatCount } from '@test-receipt/verify';
import { applyStyle, clip, makePrintable } from '../terminal.ts';
import type { RenderOptions } from './index.ts';
import { renderFindingLines, type Screen } from './text-findings.ts';
import { COLOURS, measureScreen } from './text-verdict.ts';

/** For each commit. */
const FINDING_LINES = 10;
const CAUSE_LINES = 4;
const NOT_JUDGED = '-';
const VERDICT_WIDTH = 'review'.length;
const ID_WIDTH = 7;

const HEADINGS: Record<RuleSubject, string> = {
  tests: 'Raised for weakened or changed tests',
  run: 'Raised for red or unfinished runs',
};

export function renderAudit({ commits, summary }: Audit, options: RenderOptions): string {
  if (commits.length === 0) return 'No commit was selected, so there is nothing to audit.\n';
  const screen = measureScreen(options, FINDING_LINES);
  const rows = commits.flatMap((commit) => [
    renderTitle(commit, screen),
    ...renderCause(commit, screen, options.verbose),
    ...renderFindings(commit, screen, options.verbose),
  ]);
  return `${[...rows, '', ...renderSummary(summary, commits.length)].join('\n')}\n`;
}

function renderTitle({ commit, subject, verdict }: AuditedCommit, { width, paint }: Screen): string {
  const word = (verdict?.toUpperCase() ?? NOT_JUDGED).padEnd(VERDICT_WIDTH);
  const text = clip(makePrintable(subject), width - ID_WIDTH - VERDICT_WIDTH - 4);
  return `${commit.slice(0, ID_WIDTH)}  ${paint(verdict ? COLOURS[verdict] : 'dim', word)}  ${text}`.trimEnd();
}

/** A cause ends with what a command printed, of which the last lines say most. */
function renderCause({ cause }: AuditedCommit, { width }: Screen, verbose: boolean): string[] {
  if (cause === undefined) return [];
  const [first = '', ...rest] = cause.split(/\r?\n/);
  const quoted = (verbose ? rest : rest.slice(-CAUSE_LINES)).map((line) => clip(`  ${makePrintable(line)}`, width));
  return [`  Not judged: ${makePrintable(first)}`, ...quoted];
}

function renderFindings({ findings }: AuditedCommit, screen: Screen, verbose: boolean): string[] {
  const wanted = verbose ? findings : findings.filter(({ level }) => level !== 'note');
  // A past commit cannot be mended.
  const withoutAdvice = wanted.map((finding) => ({ ...finding, advice: undefined }));
  const { lines, shown } = renderFindingLines(withoutAdvice, screen);
  const more = wanted.length - shown.length;
  // A blank line between the levels would look like the end of the commit.
  const rows = lines.filter(Boolean);
  return more > 0 ? [...rows, `  ${screen.paint('dim', `${formatCount(more, 'more finding')} with --verbose`)}`] : rows;
}

function renderSummary({ clear, review, hold, notJudged, raised, rules }: AuditSummary, total: number): string[] {
  const tally = [`${clear} clear`, `${review} review`, `${hold} hold`, notJudged > 0 && `${notJudged} not judged`];
  const ruleWidth = Math.max(...rules.map(({ rule }) => rule.length));
  const renderSubject = (about: RuleSubject): string[] => [
    `${HEADINGS[about]}: ${raised[about] > 0 ? formatCount(raised[about], 'commit') : 'none'}`,
    ...rules
      .filter((each) => each.about === about)
      .map(({ rule, level, commits, findings }) => {
        const counts = `${formatCount(commits, 'commit')}, ${formatCount(findings, 'finding')}`;
        return `  ${applyStyle(COLOURS[level], level.padEnd(VERDICT_WIDTH))}  ${rule.padEnd(ruleWidth)}  ${counts}`;
      }),
  ];
  const title = applyStyle('bold', `${formatCount(total, 'commit')}: ${tally.filter(Boolean).join(', ')}`);
  return notJudged === total ? [title] : [title, ...renderSubject('tests'), ...renderSubject('run')];
}
