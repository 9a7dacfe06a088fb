import type { Judged } from '@test-receipt/core';
import { formatCount, type RequirementCoverage, type Verdict } from '@test-receipt/verify';
import { applyStyle, clip, makePrintable, type Style } from '../terminal.ts';
import { UNLIMITED } from './finding-body.ts';
import { formatAcceptCommand } from './next-step.ts';
import { formatSummaryLine, isUrgent, selectFindings } from './summary.ts';
import type { RenderOptions } from './index.ts';
import { formatLocalPlace, renderFindingLines, type Screen } from './text-findings.ts';

export const COLOURS: Record<Verdict['verdict'], Style> = { clear: 'green', review: 'yellow', hold: 'red' };

/** With the lines above and below the findings, a verdict takes at most 30. */
const FINDING_LINES = 24;
const WIDTH_OF_A_LOG = 200;
const MIN_WIDTH = 60;
const MAX_ASSERTIONS = 3;

/** The room for one verdict's findings. */
export function measureScreen({ verbose, root }: RenderOptions, lines: number = FINDING_LINES): Screen {
  const width = Math.max(MIN_WIDTH, process.stdout.columns || WIDTH_OF_A_LOG);
  return { ...(verbose ? UNLIMITED : { lines, width }), root, paint: applyStyle };
}

export function renderVerdict({ verdict }: Judged, options: RenderOptions): string {
  const screen = measureScreen(options);
  const word = verdict.verdict.toUpperCase();
  const title = `${applyStyle('bold', applyStyle(COLOURS[verdict.verdict], word))}  ${makePrintable(verdict.headline)}`;
  const facts = formatSummaryLine(verdict);
  const findings = selectFindings(verdict, options.verbose);
  const { lines, shown } = renderFindingLines(findings, screen);
  const rest = describeRest(verdict, shown.length);
  const accept = formatAcceptCommand(verdict, options);

  const paragraphs = [
    shown.length === 0
      ? [[title, ...[facts, rest].filter(Boolean).map((part) => applyStyle('dim', part))].join(' · ')]
      : [title, ...(facts ? [`${' '.repeat(word.length)}  ${applyStyle('dim', facts)}`] : [])],
    lines,
    renderRequirements(verdict.requirements ?? [], screen),
    [
      ...(shown.length > 0 && rest ? [`  ${applyStyle('dim', rest)}`] : []),
      ...(accept ? [`  ${applyStyle('dim', 'Intended?')} ${accept}`] : []),
    ],
  ];
  return paragraphs.flatMap((each) => (each.length > 0 ? `${each.join('\n')}\n` : [])).join('\n');
}

/** `3 more findings and 1 note with --verbose` */
function describeRest({ findings }: Verdict, shown: number): string {
  const urgent = findings.filter(isUrgent).length;
  const [others, notes] = [urgent - shown, findings.length - Math.max(urgent, shown)];
  const parts = [others > 0 && formatCount(others, 'more finding'), notes > 0 && formatCount(notes, 'note')].filter(
    Boolean,
  );
  return parts.length > 0 ? `${parts.join(' and ')} with --verbose` : '';
}

function renderRequirements(requirements: RequirementCoverage[], { root, width, paint }: Screen): string[] {
  if (requirements.length === 0) return [];
  const idWidth = Math.max(...requirements.map(({ id }) => makePrintable(id).length));
  const rows = requirements.flatMap(({ id, text = '', assertions }) => {
    const mark = assertions.length > 0 ? paint('green', '✓') : paint('red', '✗');
    const listed = width === Infinity ? assertions : assertions.slice(0, MAX_ASSERTIONS);
    const evidence = listed.map((assertion) => {
      const place = formatLocalPlace(assertion, root);
      const room = Math.max(MIN_WIDTH / 2, width - idWidth - place.length - 10);
      return `${paint('cyan', place)}  ${clip(makePrintable(assertion.text.replace(/\s*\n\s*/g, ' ')), room)}`;
    });
    if (assertions.length === 0) evidence.push('no passing test asserts it');
    if (listed.length < assertions.length) evidence.push(`… ${assertions.length - listed.length} more`);
    return [
      `  ${mark} ${makePrintable(id).padEnd(idWidth)}  ${makePrintable(text)}`.trimEnd(),
      ...evidence.map((line) => `${' '.repeat(idWidth + 6)}│ ${line}`),
    ];
  });
  return [`  ${paint('bold', 'Requirements')}`, ...rows];
}
