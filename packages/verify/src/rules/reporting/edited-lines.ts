// Finds the lines in which an edit was really made. What a test checks may come from a variable, a row or a helper's call.
import { memoize, memoizeWeakly } from '@test-receipt/receipt';
import { formatExcerpt, sliceText, type SourceRange, widenToLines } from '@test-receipt/source';
import type { BothSides, ReceiptSet } from '../../runs/receipt-set.ts';

/** Where something stands in base and in head. What is gone or new has only one of the two. */
export type Places = { base: SourceRange; head?: SourceRange } | { base?: undefined; head: SourceRange };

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
