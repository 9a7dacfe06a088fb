export interface SourceFile {
  path: string;
  text: string;
  /** The offset of each line. It is filled in when a line is first asked for. */
  lineStarts?: number[];
}

/** A stretch of a file's text. */
export interface SourceRange {
  file: SourceFile;
  start: number;
  end: number;
}

const MAX_EXCERPT_LINES = 12;
const MAX_EXCERPT_LENGTH = 1000;
/** A range that starts further into its line than this is likely in minified code. */
const MAX_WIDENING = 200;

/** The line on which a range starts, counted from 1. */
export function findLine({ file, start }: SourceRange): number {
  const starts = (file.lineStarts ??= [0, ...[...file.text.matchAll(/\n/g)].map(({ index }) => index + 1)]);
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle]! <= start) low = middle;
    else high = middle;
  }
  return low + 1;
}

export function isWithin(inner: SourceRange, { file, start, end }: SourceRange): boolean {
  return inner.file === file && start <= inner.start && inner.end <= end;
}

export function sliceText({ file, start, end }: SourceRange): string {
  return file.text.slice(start, end);
}

/** A range's text for showing: without its indentation or a closing semicolon, and cut if it is long. */
export function formatExcerpt(range: SourceRange): string {
  const { file, start } = range;
  const indentation = /^[ \t]*/.exec(file.text.slice(findLineStart(range), start))?.[0] ?? '';
  const whole = sliceText(range).trim().replace(/;$/, '');
  const lines = whole.slice(0, MAX_EXCERPT_LENGTH).split(/\r?\n/);
  const isCut = lines.length > MAX_EXCERPT_LINES || whole.length > MAX_EXCERPT_LENGTH;
  const kept = lines
    .slice(0, MAX_EXCERPT_LINES)
    .map((line) => (line.startsWith(indentation) ? line.slice(indentation.length) : line));
  return kept.join('\n') + (isCut ? ' …' : '');
}

/** Widens a range to whole lines, without the indentation of the first. */
export function widenToLines(range: SourceRange): SourceRange {
  const { file } = range;
  const before = file.text.slice(findLineStart(range), range.start);
  if (before.length > MAX_WIDENING) return range;
  const lineEnd = file.text.indexOf('\n', range.end);
  return { file, start: range.start - before.trimStart().length, end: lineEnd === -1 ? file.text.length : lineEnd };
}

function findLineStart({ file, start }: SourceRange): number {
  return file.text.lastIndexOf('\n', start - 1) + 1;
}
