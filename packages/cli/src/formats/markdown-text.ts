// Users' text goes in code spans, the one place where GitHub makes no link, mention or emoji of it.
import { makePrintable } from '../terminal.ts';

/** A comment holds 65,536 characters, and a step's summary 1 MiB. Some room is left for the last lines. */
const MAX_BYTES = { comment: 64_000, summary: 1_040_000 };

function chooseFence(text: string, minLength: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, { length }) => Math.max(max, length), 0);
  return '`'.repeat(Math.max(minLength, longest + 1));
}

export function formatCode(text: string): string {
  const line = makePrintable(text).trim();
  const fence = chooseFence(line, 1);
  if (line === '') return '';
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** A table splits its rows before it reads code spans. */
export function formatCodeCell(text: string): string {
  if (!text.includes('|')) return formatCode(text);
  return `<code>${makePrintable(text).replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</code>`;
}

/** A fenced block of lines that are printable already. */
export function formatCodeBlock(language: string, lines: string[]): string[] {
  const fence = chooseFence(lines.join('\n'), 3);
  return [`${fence}${language}`, ...lines, fence];
}

export function formatTableRow(...cells: (string | number)[]): string {
  return `| ${cells.join(' | ')} |\n`;
}

/** A heading, and items that each end their own line. */
export interface Section {
  heading: string;
  items: string[];
  noun: string;
}

/** Keeps whole items, the first ones first, within GitHub's limit, and says what it left out. */
export function fitWithinLimit(top: string, sections: Section[], verbose: boolean): string {
  let room = MAX_BYTES[verbose ? 'summary' : 'comment'] - Buffer.byteLength(top);
  const cuts: string[] = [];
  const kept = sections.flatMap(({ heading, items, noun }) => {
    room -= items.length > 0 ? Buffer.byteLength(heading) + 2 : 0;
    const end = items.findIndex((item) => (room -= Buffer.byteLength(item)) < 0);
    const fitting = end === -1 ? items : items.slice(0, end);
    if (end !== -1) cuts.push(`${items.length - end} of ${items.length} ${noun}`);
    return fitting.length > 0 ? `${heading}\n${fitting.join('')}` : [];
  });
  const cut = `> Left out to stay within GitHub's size limit: ${cuts.join(', ')}. \`--format html\` has everything.\n`;
  return [top, ...kept, ...(cuts.length > 0 ? [cut] : [])].join('\n');
}
