export interface SourceFile {
  path: string;
  text: string;
}

/** A stretch of a file's text. */
export interface Site {
  file: SourceFile;
  start: number;
  end: number;
}

const MOST_LINES = 12;
const MOST_CHARACTERS = 1000;

const lineStarts = new WeakMap<SourceFile, number[]>();

/** Counted from 1. */
export function lineOf({ file, start }: Site): number {
  let starts = lineStarts.get(file);
  if (!starts) lineStarts.set(file, (starts = [0, ...[...file.text.matchAll(/\n/g)].map(({ index }) => index + 1)]));
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle]! <= start) low = middle;
    else high = middle;
  }
  return low + 1;
}

export function wholeTextOf({ file, start, end }: Site): string {
  return file.text.slice(start, end);
}

/** The text for showing: without its indentation or a closing semicolon, and cut if it is long. */
export function textOf(site: Site): string {
  const { file, start } = site;
  const indentation = /^[ \t]*/.exec(file.text.slice(file.text.lastIndexOf('\n', start - 1) + 1, start))![0];
  const whole = wholeTextOf(site).trim().replace(/;$/, '');
  const lines = whole.slice(0, MOST_CHARACTERS).split(/\r?\n/);
  const isCut = lines.length > MOST_LINES || whole.length > MOST_CHARACTERS;
  const kept = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.startsWith(indentation) ? line.slice(indentation.length) : line));
  return kept.join('\n') + (isCut ? ' …' : '');
}

/** The site, widened to whole lines unless those are very long. */
export function linesAround(site: Site): Site {
  const { file } = site;
  const start = file.text.lastIndexOf('\n', site.start - 1) + 1;
  const next = file.text.indexOf('\n', site.end);
  const end = next === -1 ? file.text.length : next;
  if (site.start - start > 200) return site;
  return { file, start: start + /^\s*/.exec(file.text.slice(start, site.start))![0].length, end };
}
