import type { Judged } from '@test-receipt/core';
import { type IntactReceipt, STATUSES, type Test } from '@test-receipt/receipt';
import {
  type Finding,
  type Level,
  formatLocation,
  type RequirementCoverage,
  type ReceiptSet,
  type Summary,
  summarize,
  listTests,
  formatTitle,
  type Verdict,
} from '@test-receipt/verify';
import { clip } from '../terminal.ts';
import { buildBody, formatBodyLine } from './finding-body.ts';
import {
  abridgeFinding,
  formatPlace,
  formatRunLine,
  formatSummaryLine,
  interleaveRules,
  STATUS_WORDS,
} from './summary.ts';
import type { RenderOptions } from './index.ts';
import {
  fitWithinLimit,
  formatCode,
  formatCodeBlock,
  formatCodeCell,
  formatTableRow,
  type Section,
} from './markdown-text.ts';
import { describeNextStep, formatAcceptCommand } from './next-step.ts';
import { listFactRows, listRemarks, selectRemarkable } from './receipt-facts.ts';

const TITLES: Record<Verdict['verdict'], string> = { clear: '✅ Clear', review: '🔍 Review', hold: '🛑 Hold' };
const LEVELS: [Level, heading: string, noun: string][] = [
  ['hold', 'To mend', 'findings that hold'],
  ['review', 'To review', 'findings to review'],
  ['note', 'Notes', 'notes'],
];
const MAX_LINE_LENGTH = 500;
const BODY_LINES = { usual: 12, verbose: 200 };
const MAX_ASSERTIONS = 10;

export function renderVerdict({ verdict }: Judged, options: RenderOptions): string {
  const { verbose } = options;
  const { base, head, findings, requirements = [] } = verdict;
  const accept = formatAcceptCommand(verdict, options);
  const nextStep = describeNextStep(verdict);
  const top = [
    `## ${TITLES[verdict.verdict]}: ${verdict.headline}\n`,
    head && `${formatCode(clip(formatSummaryLine(verdict), MAX_LINE_LENGTH))}\n`,
    head && renderCounts(head, base),
    nextStep &&
      `**${nextStep}**${accept ? ` Intended? Run ${formatCode(accept)}, and commit the file that it writes.` : ''}\n`,
  ];
  const sections = LEVELS.map(([level, heading, noun]): Section => {
    const items = interleaveRules(findings.filter((each) => each.level === level)).map((each) =>
      renderFinding(each, verbose),
    );
    return { heading: `### ${heading}\n`, items, noun };
  });
  const heading = `### Requirements\n\n${formatTableRow('', 'Requirement', 'Asserted by')}|---|---|---|`;
  sections.splice(2, 0, { heading, items: requirements.map(renderRequirement), noun: 'requirements' });
  return fitWithinLimit(top.filter(Boolean).join('\n'), sections, verbose);
}

export function renderReceipts(side: ReceiptSet, { verbose }: RenderOptions): string {
  const summary = summarize(side)!;
  const top = `## Test receipt\n\n${formatCode(clip(formatRunLine(summary), MAX_LINE_LENGTH))}\n\n${renderCounts(summary)}`;
  const tests = verbose ? listTests(side) : selectRemarkable(listTests(side));
  const sections = [
    { heading: '### Receipts\n', items: side.intact.map(renderReceipt), noun: 'receipts' },
    { heading: '### Tests\n', items: tests.map(renderTest), noun: 'tests' },
  ];
  return fitWithinLimit(top, sections, verbose);
}

function renderCounts(head: Summary, base?: Summary): string {
  const used = STATUSES.filter((status) => status === 'passed' || head.counts[status] || base?.counts[status]);
  const renderRow = (label: string, { counts }: Summary): string =>
    formatTableRow(label, counts.collected, ...used.map((status) => counts[status]));
  return [
    formatTableRow('', 'collected', ...used.map((status) => STATUS_WORDS[status])),
    formatTableRow('---', '--:', ...used.map(() => '--:')),
    base ? renderRow('base', base) + renderRow('head', head) : renderRow('tests', head),
  ].join('');
}

function renderItem(first: string, block: string[]): string {
  return `- ${[first, ...block].join('\n  ')}\n`;
}

function renderFinding(finding: Finding, verbose: boolean): string {
  const { id, rule, message, advice } = finding;
  const body = buildBody(verbose ? finding : abridgeFinding(finding), {
    lines: BODY_LINES[verbose ? 'verbose' : 'usual'],
    width: MAX_LINE_LENGTH,
  });
  const about = [`**${rule}**`, formatCode(formatPlace(finding)), id].filter(Boolean).join(' · ');
  const block = body.length > 0 ? formatCodeBlock('diff', body.map(formatBodyLine)) : [];
  const lines = [about, formatCode(clip(message, MAX_LINE_LENGTH)), advice && `→ ${formatCode(advice)}`];
  return renderItem(lines.filter(Boolean).join('<br>'), block);
}

function renderRequirement({ id, text = '', assertions }: RequirementCoverage): string {
  const renderCell = (content: string): string =>
    formatCodeCell(clip(content.replace(/\s*\n\s*/g, ' '), MAX_LINE_LENGTH));
  const evidence = assertions
    .slice(0, MAX_ASSERTIONS)
    .map((each) => `${renderCell(formatLocation(each))} ${renderCell(each.text)}`);
  if (assertions.length > MAX_ASSERTIONS) evidence.push(`and ${assertions.length - MAX_ASSERTIONS} more`);
  const mark = assertions.length > 0 ? '✅' : '❌';
  return formatTableRow(mark, `${renderCell(id)} ${renderCell(text)}`, evidence.join('<br>') || 'no passing test');
}

function renderReceipt(opened: IntactReceipt): string {
  const facts = listFactRows(opened).map(([label, text]) => `${label.padEnd(11)}  ${clip(text, MAX_LINE_LENGTH)}`);
  return renderItem(formatCode(opened.file), formatCodeBlock('text', facts));
}

function renderTest(test: Test): string {
  const cells = [formatLocation(test), formatTitle(test), ...listRemarks(test)].map((text) =>
    formatCode(clip(text, MAX_LINE_LENGTH)),
  );
  return renderItem([`**${STATUS_WORDS[test.status]}**`, ...cells].filter(Boolean).join(' · '), []);
}
