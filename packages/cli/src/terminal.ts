import { styleText } from 'node:util';

export type Style = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold';

/** Control characters, and those that turn the direction of text or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** GitHub obeys `::name` after any indent and `##[name]` anywhere in a line. Azure Pipelines and TeamCity do likewise. */
export const CI_COMMAND: RegExp = /:(?=:)(?<=^\s*:)|\[(?<=##(?:vso|teamcity)?\[)/g;

const toEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Users' text as one line that a terminal or a CI service shows and does not obey. */
export function makePrintable(text: string): string {
  return escapeControls(text.replaceAll('\t', '  ')).replace(CI_COMMAND, toEscape);
}

/** Spells out the characters that have no visible form, but for tabs. */
export function escapeControls(text: string): string {
  return text
    .replaceAll('\n', '\\n')
    .replace(UNPRINTABLE, (character) => (character === '\t' ? character : toEscape(character)));
}

export function makeLinesPrintable(text: string): string {
  return text.split(/\r?\n/).map(makePrintable).join('\n');
}

/** JSON that a terminal or a CI service shows and does not obey. It still parses to the same value. */
export function toPrintableJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent)
    .replace(UNPRINTABLE, (character) => (character === '\n' ? character : toEscape(character)))
    .replace(CI_COMMAND, toEscape);
}

/** Shortens text to `width` characters. The end is kept too, since that is where titles and messages differ. */
export function clip(text: string, width: number): string {
  if (text.length <= width) return text;
  const tail = Math.floor(width / 3);
  const start = text.slice(0, width - tail - 1).replace(/[\ud800-\udbff]$/, '');
  return `${start}…${text.slice(-tail).replace(/^[\udc00-\udfff]/, '')}`;
}

export function applyStyle(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() && !process.env.NO_COLOR ? styleText(style, text) : text;
}

/** Writes one line to standard error, such as what a long command is doing. */
export function logProgress(text: string): void {
  process.stderr.write(`test-receipt: ${makePrintable(text)}\n`);
}
