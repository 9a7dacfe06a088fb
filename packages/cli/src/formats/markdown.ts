import type { Judged } from '@test-receipt/core';
import type { IntactReceipt, Test } from '@test-receipt/receipt';
import {
  type Finding,
  type Level,
  placeOf,
  type RequirementCoverage,
  type Side,
  type Summary,
  summaryOf,
  testsOf,
  titleOf,
  type Verdict,
} from '@test-receipt/verify';
import { clipped } from '../terminal.ts';
import { asText, bodyOf } from './finding-body.ts';
import { acceptCommandOf, factsOf, inBrief, runLineOf, STATUS_WORDS, STATUSES } from './gist.ts';
import type { RenderOptions } from './index.ts';
import { code, codeBlock, codeInCell, type Section, tableRow, withinLimit } from './markdown-text.ts';
import { factsOfReceipt, remarkable, remarksOn } from './receipt-facts.ts';

const TITLES: Record<Verdict['verdict'], string> = { clear: '✅ Clear', review: '🔍 Review', hold: '🛑 Hold' };
const LEVELS: [Level, heading: string, noun: string][] = [
  ['hold', 'To mend', 'findings that hold'],
  ['review', 'To review', 'findings to review'],
  ['note', 'Notes', 'notes'],
];
const LONGEST_LINE = 500;
const BODY_LINES = { usual: 12, verbose: 200 };
const MOST_ASSERTIONS = 10;

export function renderVerdict({ verdict }: Judged, { verbose }: RenderOptions): string {
  const { base, head, findings, requirements = [] } = verdict;
  const accept = acceptCommandOf(findings);
  const top = [
    `## ${TITLES[verdict.verdict]}: ${verdict.headline}\n`,
    head && `${code(clipped(factsOf(verdict), LONGEST_LINE))}\n`,
    head && countsTable(head, base),
    accept && `Intended? Run \`test-receipt check\`, then ${code(accept)}, and commit the file that it writes.\n`,
  ];
  const sections = LEVELS.map(([level, heading, noun]): Section => {
    const items = findings.filter((each) => each.level === level).map((each) => findingItem(each, verbose));
    return { heading: `### ${heading}\n`, items, noun };
  });
  const heading = `### Requirements\n\n${tableRow('', 'Requirement', 'Asserted by')}|---|---|---|`;
  sections.splice(2, 0, { heading, items: requirements.map(requirementRow), noun: 'requirements' });
  return withinLimit(top.filter(Boolean).join('\n'), sections, verbose);
}

export function renderReceipts(side: Side, { verbose }: RenderOptions): string {
  const summary = summaryOf(side)!;
  const top = `## Test receipt\n\n${code(clipped(runLineOf(summary), LONGEST_LINE))}\n\n${countsTable(summary)}`;
  const tests = verbose ? testsOf(side) : remarkable(testsOf(side));
  const sections = [
    { heading: '### Receipts\n', items: side.intact.map(receiptItem), noun: 'receipts' },
    { heading: '### Tests\n', items: tests.map(testItem), noun: 'tests' },
  ];
  return withinLimit(top, sections, verbose);
}

function countsTable(head: Summary, base?: Summary): string {
  const used = STATUSES.filter((status) => status === 'passed' || head.counts[status] || base?.counts[status]);
  const rowOf = (label: string, { counts }: Summary): string =>
    tableRow(label, counts.collected, ...used.map((status) => counts[status]));
  return [
    tableRow('', 'collected', ...used.map((status) => STATUS_WORDS[status])),
    tableRow('---', '--:', ...used.map(() => '--:')),
    base ? rowOf('base', base) + rowOf('head', head) : rowOf('tests', head),
  ].join('');
}

function item(first: string, block: string[]): string {
  return `- ${[first, ...block].join('\n  ')}\n`;
}

function findingItem(finding: Finding, verbose: boolean): string {
  const { id, rule, message } = finding;
  const body = bodyOf(verbose ? finding : inBrief(finding), {
    lines: BODY_LINES[verbose ? 'verbose' : 'usual'],
    width: LONGEST_LINE,
  });
  const about = [`**${rule}**`, code(placeOf(finding)), id].filter(Boolean).join(' · ');
  const block = body.length > 0 ? codeBlock('diff', body.map(asText)) : [];
  return item(`${about}<br>${code(clipped(message, LONGEST_LINE))}`, block);
}

function requirementRow({ id, text = '', assertions }: RequirementCoverage): string {
  const cell = (content: string): string => codeInCell(clipped(content.replace(/\s*\n\s*/g, ' '), LONGEST_LINE));
  const evidence = assertions.slice(0, MOST_ASSERTIONS).map((each) => `${cell(placeOf(each))} ${cell(each.text)}`);
  if (assertions.length > MOST_ASSERTIONS) evidence.push(`and ${assertions.length - MOST_ASSERTIONS} more`);
  const mark = assertions.length > 0 ? '✅' : '❌';
  return tableRow(mark, `${cell(id)} ${cell(text)}`, evidence.join('<br>') || 'no passing test');
}

function receiptItem({ file, receipt }: IntactReceipt): string {
  const facts = factsOfReceipt(receipt).map(([label, text]) => `${label.padEnd(11)}  ${clipped(text, LONGEST_LINE)}`);
  return item(code(file), codeBlock('text', facts));
}

function testItem(test: Test): string {
  const cells = [placeOf(test), titleOf(test), ...remarksOn(test)].map((text) => code(clipped(text, LONGEST_LINE)));
  return item([`**${STATUS_WORDS[test.status]}**`, ...cells].filter(Boolean).join(' · '), []);
}
