import type { Judged } from '@test-receipt/core';
import { counted, type RequirementCoverage, type Verdict } from '@test-receipt/verify';
import { clipped, printable, type Style, styled } from '../terminal.ts';
import { UNLIMITED } from './finding-body.ts';
import { acceptCommandOf, factsOf, findingsToShow, isUrgent } from './gist.ts';
import type { RenderOptions } from './index.ts';
import { findingLines, localPlaceOf, type Screen } from './text-findings.ts';

const COLOURS: Record<Verdict['verdict'], Style> = { clear: 'green', review: 'yellow', hold: 'red' };

/** With what stands above and below the findings, that makes 30. */
const FINDING_LINES = 24;
const WIDTH_OF_A_LOG = 200;
const NARROWEST = 60;
const MOST_ASSERTIONS = 3;

export function renderVerdict({ verdict }: Judged, { verbose, root }: RenderOptions): string {
  const width = Math.max(NARROWEST, process.stdout.columns || WIDTH_OF_A_LOG);
  const screen: Screen = { ...(verbose ? UNLIMITED : { lines: FINDING_LINES, width }), root, paint: styled };
  const word = verdict.verdict.toUpperCase();
  const title = `${styled('bold', styled(COLOURS[verdict.verdict], word))}  ${printable(verdict.headline)}`;
  const facts = factsOf(verdict);
  const findings = findingsToShow(verdict, verbose);
  const { lines, shown } = findingLines(findings, screen);
  const rest = restOf(verdict, shown.length);
  const accept = acceptCommandOf(shown);

  const paragraphs = [
    shown.length === 0
      ? [[title, ...[facts, rest].filter(Boolean).map((part) => styled('dim', part))].join(' · ')]
      : [title, ...(facts ? [`${' '.repeat(word.length)}  ${styled('dim', facts)}`] : [])],
    lines,
    requirementLines(verdict.requirements ?? [], screen),
    [
      ...(shown.length > 0 && rest ? [`  ${styled('dim', rest)}`] : []),
      ...(accept ? [`  ${styled('dim', 'Intended?')} ${accept}`] : []),
    ],
  ];
  return paragraphs.flatMap((each) => (each.length > 0 ? `${each.join('\n')}\n` : [])).join('\n');
}

/** `3 more findings and 1 note with --verbose` */
function restOf({ findings }: Verdict, shown: number): string {
  const urgent = findings.filter(isUrgent).length;
  const [others, notes] = [urgent - shown, findings.length - Math.max(urgent, shown)];
  const parts = [others > 0 && counted(others, 'more finding'), notes > 0 && counted(notes, 'note')].filter(Boolean);
  return parts.length > 0 ? `${parts.join(' and ')} with --verbose` : '';
}

function requirementLines(requirements: RequirementCoverage[], { root, width, paint }: Screen): string[] {
  if (requirements.length === 0) return [];
  const idWidth = Math.max(...requirements.map(({ id }) => printable(id).length));
  const rows = requirements.flatMap(({ id, text = '', assertions }) => {
    const mark = assertions.length > 0 ? paint('green', '✓') : paint('red', '✗');
    const listed = width === Infinity ? assertions : assertions.slice(0, MOST_ASSERTIONS);
    const evidence = listed.map((assertion) => {
      const place = localPlaceOf(assertion, root);
      const room = Math.max(NARROWEST / 2, width - idWidth - place.length - 10);
      return `${paint('cyan', place)}  ${clipped(printable(assertion.text.replace(/\s*\n\s*/g, ' ')), room)}`;
    });
    if (assertions.length === 0) evidence.push('no passing test asserts it');
    if (listed.length < assertions.length) evidence.push(`… ${assertions.length - listed.length} more`);
    return [
      `  ${mark} ${printable(id).padEnd(idWidth)}  ${printable(text)}`.trimEnd(),
      ...evidence.map((line) => `${' '.repeat(idWidth + 6)}│ ${line}`),
    ];
  });
  return [`  ${paint('bold', 'Requirements')}`, ...rows];
}
