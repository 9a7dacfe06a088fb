// Finds the lines in which an edit was really made. What a test checks may come from a variable, a row or a helper's call.
import { memoize, memoizeWeakly } from '@test-receipt/receipt';
import { formatExcerpt, sliceText, type SourceRange, widenToLines } from '@test-receipt/source';
import type { BothSides, ReceiptSet } from '../../runs/receipt-set.ts';

/** Where something stands in base and in head. What is gone or new has only one of the two. */
export type Places = { base: SourceRange; head?: SourceRange } | { base?: undefined; head: SourceRange };

/** A statement of up to so many lines is shown whole. */
const MAX_WHOLE_LINES = 3;
const IMPORT = /^(import|from)\s|^(const|let|var)\s[^=]+=\s*require\([^()]*\)[\w.]*;?$/;

/** The first of the candidates that shows an edit. One whose lines were edited on both sides goes before the others. */
export function findEditedPlaces(candidates: Places[], sides: BothSides): Places | undefined {
  const listEdited = ({ base, head }: Places): boolean[] => [
    ...(base ? [holdsOwnLine(base, sides.base, sides.head)] : []),
    ...(head ? [holdsOwnLine(head, sides.head, sides.base)] : []),
  ];
  const telling = candidates.filter(isTelling).sort((a, b) => countImports(a) - countImports(b));
  return (
    telling.find((each) => listEdited(each).every(Boolean)) ?? telling.find((each) => listEdited(each).some(Boolean))
  );
}

/** The first edited line of each side, for an edit whose two halves the terms do not show to correspond. */
export function findEditedOrigins(
  origins: Record<'base' | 'head', SourceRange[]>,
  sides: BothSides,
): Places | undefined {
  const base = origins.base.find((range) => holdsOwnLine(range, sides.base, sides.head));
  const head = origins.head.find((range) => holdsOwnLine(range, sides.head, sides.base));
  return base && head && { base, head };
}

/** Leaves out the lines that two long statements begin and end with alike, such as the rest of a function or a chain. */
export function narrowToEdit(places: Places): Places {
  const { base, head } = places;
  if (!base || !head) return places;
  const [old, now] = [listLines(base), listLines(head)];
  const shorter = Math.min(old.length, now.length);
  if (shorter <= MAX_WHOLE_LINES) return places;

  const areAlike = (at: number): boolean => sliceText(old.at(at)!) === sliceText(now.at(at)!);
  let start = 0;
  while (start < shorter - 1 && areAlike(start)) start += 1;
  let end = 0;
  while (start + end < shorter - 1 && areAlike(-1 - end)) end += 1;
  const cut = (lines: SourceRange[]): SourceRange => ({ ...lines[start]!, end: lines.at(-1 - end)!.end });
  return { base: cut(old), head: cut(now) };
}

/** The lines of a range that are not blank, each without the space around it. */
function listLines(range: SourceRange): SourceRange[] {
  return [...sliceText(range).matchAll(/\S(.*\S)?/g)].map(({ 0: line, index }) => ({
    file: range.file,
    start: range.start + index,
    end: range.start + index + line.length,
  }));
}

/** A name has its place where it is imported. That line corresponds only to another import, and says less than a use. */
function isTelling(places: Places): boolean {
  const [before, after] = listTexts(places);
  return before !== after && countImports(places) !== 1;
}

function countImports(places: Places): number {
  return listTexts(places).filter((text) => IMPORT.test(text)).length;
}

function listTexts({ base, head }: Places): string[] {
  return [base, head].flatMap((range) => (range ? formatExcerpt(range) : []));
}

/** Whether a range holds a line that its file has more often on its own side than on the other. */
function holdsOwnLine(range: SourceRange, own: ReceiptSet, other: ReceiptSet): boolean {
  const [here, there] = [countLines(own)(range.file.path), countLines(other)(range.file.path)];
  return splitLines(sliceText(widenToLines(range))).some(
    (line) => (here.get(line) ?? Infinity) > (there.get(line) ?? 0),
  );
}

const countLines = memoizeWeakly((side: ReceiptSet) =>
  memoize((path: string) => {
    const counts = new Map<string, number>();
    for (const line of splitLines(side.readText(path) ?? '')) counts.set(line, (counts.get(line) ?? 0) + 1);
    return counts;
  }),
);

function splitLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
