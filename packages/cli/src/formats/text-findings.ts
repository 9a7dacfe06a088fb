import path from 'node:path';
import { type Finding, type Level, placeOf } from '@test-receipt/verify';
import { clipped, printable, type Style } from '../terminal.ts';
import { asText, type BodyLine, bodyOf, type Room } from './finding-body.ts';
import { mostTellingFirst } from './gist.ts';

export interface Screen extends Room {
  /** The checkout, from which stored paths start. */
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
const LONGEST_MESSAGE = 240;
const WIDEST_COLUMN = 48;
/** Enough for what a failure expected and what it got. */
const LEAST_BODY: Room = { lines: 6, width: 100 };

/** `file:line` as an editor opens it from the working directory. */
export function localPlaceOf({ file, line }: { file?: string; line?: number }, root: string): string {
  return printable(placeOf({ file: file && path.relative('.', path.resolve(root, file)), line }));
}

/** As many of the findings as the screen holds, and at least one, in their own order. */
export function findingLines(findings: Finding[], screen: Screen): { lines: string[]; shown: Finding[] } {
  const candidates = mostTellingFirst(findings).slice(0, screen.lines);
  const blockOf = layoutFor(candidates, screen);
  const blocks = new Map<Finding, string[]>();
  let used = 0;
  for (const [n, finding] of candidates.entries()) {
    const isFirstOfLevel = n > 0 && finding.level !== candidates[n - 1]!.level;
    const heading = isFirstOfLevel ? ['', `  ${screen.paint('bold', HEADINGS[finding.level])}`] : [];
    const block = [...heading, ...blockOf(finding)];
    used += block.length;
    if (n > 0 && used > screen.lines) break;
    blocks.set(finding, block);
  }
  const shown = findings.filter((finding) => blocks.has(finding));
  return { lines: shown.flatMap((finding) => blocks.get(finding)!), shown };
}

/** The findings share their columns, and the lines that are left under their rows. */
function layoutFor(findings: Finding[], screen: Screen): (finding: Finding) => string[] {
  const withBody = findings.filter(({ before, after, details }) => before ?? after ?? details).length;
  const room = {
    lines: Math.max(LEAST_BODY.lines, Math.floor((screen.lines - findings.length) / (withBody || 1))),
    width: Math.max(LEAST_BODY.width, screen.width - INDENT.length - 2),
  };
  const ruleWidth = widthOf(findings.map(({ rule }) => rule));
  const places = findings.map((finding) => localPlaceOf(finding, screen.root));
  const placeWidth = widthOf(places.filter(({ length }) => length <= WIDEST_COLUMN));
  return (finding) => {
    const place = localPlaceOf(finding, screen.root);
    const body = bodyOf(finding, room).map((line) => {
      const colour = MARK_COLOURS[line.mark];
      return `${INDENT}${colour ? screen.paint(colour, asText(line)) : asText(line)}`;
    });
    return [...rowOf(finding, finding.rule.padEnd(ruleWidth), place && place.padEnd(placeWidth), screen), ...body];
  };
}

function widthOf(cells: string[]): number {
  return cells.reduce((width, { length }) => Math.max(width, length), 0);
}

/** A message that would be broken by the edge of the screen gets a line of its own. */
function rowOf(finding: Finding, rule: string, place: string, { width, paint }: Screen): string[] {
  const message = clipped(printable(finding.message), width === Infinity ? width : LONGEST_MESSAGE);
  const row = (...cells: string[]): string => `  ${cells.filter(Boolean).join('  ')}`;
  const painted = (ruleCell: string, placeCell: string): string =>
    row(paint('dim', finding.id), paint(COLOURS[finding.level], ruleCell), placeCell && paint('cyan', placeCell));
  if (row(finding.id, rule, place, message).length <= width) return [`${painted(rule, place)}  ${message}`];
  return [painted(place ? rule : finding.rule, place.trimEnd()), `${INDENT}${message}`];
}
