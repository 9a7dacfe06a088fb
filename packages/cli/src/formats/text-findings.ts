import path from 'node:path';
import { resolveRealPath } from '@test-receipt/record';
import { type Finding, type Level } from '@test-receipt/verify';
import { clip, makePrintable, type Style } from '../terminal.ts';
import { type BodyLine, buildBody, formatAdvice, formatBodyLine, type Room } from './finding-body.ts';
import { formatPlace, interleaveRules } from './summary.ts';

export interface Screen extends Room {
  /** The checkout, from which repo-relative paths start. */
  root: string;
  paint: (style: Style, text: string) => string;
}

const COLOURS: Record<Level, Style> = { hold: 'red', review: 'yellow', note: 'dim' };
const MARK_COLOURS: Record<BodyLine['mark'], Style | undefined> = {
  '-': 'red',
  '+': 'green',
  ' ': 'dim',
  '│': undefined,
};
const HEADINGS: Record<Level, string> = { hold: 'To mend', review: 'To review', note: 'Notes' };
const INDENT = ' '.repeat(10);
const MAX_MESSAGE_LENGTH = 240;
const MAX_COLUMN_WIDTH = 48;
/** A finding's body always has room for what a failure expected and what it got. */
const MIN_BODY: Room = { lines: 6, width: 100 };

/** `file:line` as an editor opens it from the working directory. */
export function formatLocalPlace(place: Pick<Finding, 'file' | 'line' | 'lineInBase'>, root: string): string {
  const { file } = place;
  const local = file && path.relative(resolveRealPath('.'), path.resolve(root, file));
  return makePrintable(formatPlace({ ...place, file: local }));
}

/** As many of the findings as the screen holds, and at least one, in their own order. */
export function renderFindingLines(findings: Finding[], screen: Screen): { lines: string[]; shown: Finding[] } {
  const candidates = interleaveRules(findings).slice(0, screen.lines);
  const renderBlock = createLayout(candidates, screen);
  const blocks = new Map<Finding, string[]>();
  const advised = new Set<string>();
  let used = 0;
  for (const [n, finding] of candidates.entries()) {
    const isFirstOfLevel = n > 0 && finding.level !== candidates[n - 1]?.level;
    const heading = isFirstOfLevel ? ['', `  ${screen.paint('bold', HEADINGS[finding.level])}`] : [];
    const block = [...heading, ...renderBlock(finding)];
    const hasNewAdvice = finding.advice !== undefined && !advised.has(formatAdviceKey(finding));
    advised.add(formatAdviceKey(finding));
    used += block.length + Number(hasNewAdvice);
    if (n > 0 && used > screen.lines) break;
    blocks.set(finding, block);
  }
  const shown = findings.filter((finding) => blocks.has(finding));
  const lastAdvised = new Map(shown.map((finding) => [formatAdviceKey(finding), finding]));
  const renderAdvice = (finding: Finding): string[] =>
    finding.advice && lastAdvised.get(formatAdviceKey(finding)) === finding
      ? [`${INDENT}${screen.paint('dim', formatAdvice(finding.advice))}`]
      : [];
  return { lines: shown.flatMap((finding) => [...(blocks.get(finding) ?? []), ...renderAdvice(finding)]), shown };
}

/** Findings with one key stand together, and their advice is printed once, under the last. */
function formatAdviceKey({ level, rule, advice }: Finding): string {
  return [level, rule, advice].join('\0');
}

/** The findings share their columns, and the lines that are left under their rows. */
function createLayout(findings: Finding[], screen: Screen): (finding: Finding) => string[] {
  const withBody = findings.filter(({ before, after, details }) => before ?? after ?? details).length;
  const adviceLines = new Set(findings.filter(({ advice }) => advice).map(formatAdviceKey)).size;
  const room = {
    lines: Math.max(MIN_BODY.lines, Math.floor((screen.lines - findings.length - adviceLines) / (withBody || 1))),
    width: Math.max(MIN_BODY.width, screen.width - INDENT.length - 2),
  };
  const ruleWidth = measureWidth(findings.map(({ rule }) => rule));
  const places = findings.map((finding) => formatLocalPlace(finding, screen.root));
  const placeWidth = measureWidth(places.filter(({ length }) => length <= MAX_COLUMN_WIDTH));
  return (finding) => {
    const place = formatLocalPlace(finding, screen.root);
    const body = buildBody(finding, room).map((line) => {
      const colour = MARK_COLOURS[line.mark];
      return `${INDENT}${colour ? screen.paint(colour, formatBodyLine(line)) : formatBodyLine(line)}`;
    });
    return [...renderRow(finding, finding.rule.padEnd(ruleWidth), place && place.padEnd(placeWidth), screen), ...body];
  };
}

function measureWidth(cells: string[]): number {
  return cells.reduce((width, { length }) => Math.max(width, length), 0);
}

/** A message that would be broken by the edge of the screen gets a line of its own. */
function renderRow(finding: Finding, rule: string, place: string, { width, paint }: Screen): string[] {
  const message = clip(makePrintable(finding.message), width === Infinity ? width : MAX_MESSAGE_LENGTH);
  const joinCells = (...cells: string[]): string => `  ${cells.filter(Boolean).join('  ')}`;
  const paintCells = (ruleCell: string, placeCell: string): string =>
    joinCells(paint('dim', finding.id), paint(COLOURS[finding.level], ruleCell), placeCell && paint('cyan', placeCell));
  if (joinCells(finding.id, rule, place, message).length <= width) return [`${paintCells(rule, place)}  ${message}`];
  return [paintCells(place ? rule : finding.rule, place.trimEnd()), `${INDENT}${message}`];
}
