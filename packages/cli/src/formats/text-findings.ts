import path from 'node:path';
import { type Finding, type Level, placeOf } from '@test-receipt/verify';
import { clipped, printable, type Style } from '../terminal.ts';
import { asText, type BodyLine, bodyOf, type Room } from './finding-body.ts';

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
const LEAST_BODY = 4;

/** `file:line` as an editor opens it from the working directory. */
export function localPlaceOf({ file, line }: { file?: string; line?: number }, root: string): string {
  return printable(placeOf({ file: file && path.relative('.', path.resolve(root, file)), line }));
}

/** As many of the findings as the screen holds, and at least one. */
export function findingLines(findings: Finding[], screen: Screen): { lines: string[]; shown: Finding[] } {
  const candidates = findings.slice(0, screen.lines);
  const withBody = candidates.filter(({ before, after, details }) => before ?? after ?? details).length;
  const share = Math.max(LEAST_BODY, Math.floor((screen.lines - candidates.length) / (withBody || 1)));
  const room = { lines: share, width: screen.width - INDENT.length - 2 };

  const places = candidates.map((finding) => localPlaceOf(finding, screen.root));
  const ruleWidth = widthOf(candidates.map(({ rule }) => rule));
  const placeWidth = widthOf(places.filter(({ length }) => length <= WIDEST_COLUMN));

  const lines: string[] = [];
  const shown: Finding[] = [];
  for (const [n, finding] of candidates.entries()) {
    const isFirstOfLevel = n > 0 && finding.level !== candidates[n - 1]!.level;
    const block = [
      ...(isFirstOfLevel ? ['', `  ${screen.paint('bold', HEADINGS[finding.level])}`] : []),
      ...rowOf(finding, finding.rule.padEnd(ruleWidth), places[n] && places[n].padEnd(placeWidth), screen),
      ...bodyOf(finding, room).map((line) => {
        const colour = MARK_COLOURS[line.mark];
        return `${INDENT}${colour ? screen.paint(colour, asText(line)) : asText(line)}`;
      }),
    ];
    if (n > 0 && lines.length + block.length > screen.lines) break;
    for (const line of block) lines.push(line);
    shown.push(finding);
  }
  return { lines, shown };
}

function widthOf(cells: string[]): number {
  return cells.reduce((width, { length }) => Math.max(width, length), 0);
}

/** A message that would be broken by the edge of the screen gets a line of its own. */
function rowOf(finding: Finding, rule: string, place: string | undefined, { width, paint }: Screen): string[] {
  const message = clipped(printable(finding.message), width === Infinity ? width : LONGEST_MESSAGE);
  const row = (...cells: (string | undefined)[]): string => `  ${cells.filter(Boolean).join('  ')}`;
  const painted = (ruleCell: string, placeCell: string | undefined): string =>
    row(paint('dim', finding.id), paint(COLOURS[finding.level], ruleCell), placeCell && paint('cyan', placeCell));
  if (row(finding.id, rule, place, message).length <= width) return [`${painted(rule, place)}  ${message}`];
  return [painted(place ? rule : finding.rule, place?.trimEnd()), `${INDENT}${message}`];
}
