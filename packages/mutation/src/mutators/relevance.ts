// How near an edit is to what the change did.
import { type Mutation, RANK } from './mutation.ts';
import type { Diff } from './hunks.ts';
import { sliceSpan, type Span } from './sites.ts';
import { findLineAround, listLines, type Token, stripLayout } from './tokens.ts';

/** Added to the rank of an edit on a changed line, where the very words that it is about did not change. */
const NOT_FRESH = 4;
/** An edit of more lines than this is about a change only if it starts on a changed line. */
const MAX_LINES = 3;

/** Gives what ranks an edit of head's `text`. That gives nothing for an edit that is not about the change. */
export function createRanker(diff: Diff, text: string): (edit: Mutation) => Mutation[] {
  const markSpans = (spans: Span[]): Uint8Array => {
    const marks = new Uint8Array(text.length);
    for (const { start, end } of spans) marks.fill(1, start, end);
    return marks;
  };
  const added = diff.hunks.flatMap((hunk) => hunk.added.filter(({ value }) => value.trim()));
  const onlyShortened = diff.hunks.filter((hunk) => hunk.added.every(({ value }) => !value.trim()));
  const lines = findLines(added, text);
  const onChangedLine = markSpans([...lines, ...onlyShortened]);
  const inFreshToken = markSpans(added);
  for (const { start, end } of findMovedLines(lines, diff)) inFreshToken.fill(0, start, end);
  const replaced = stripLayout(diff.hunks.map(({ old }) => sliceSpan(diff.oldCode, old)).join(''));

  return (edit) => {
    const { start, end } = edit.about ?? edit;
    const isLong = text.slice(start, end).split('\n').length > MAX_LINES;
    // At least one character wide, so that an empty string still meets something.
    const meets = (marks: Uint8Array): boolean =>
      marks.subarray(start, isLong ? text.indexOf('\n', start) : Math.max(end, start + 1)).includes(1);
    if (edit.restores !== undefined)
      return meets(inFreshToken) && replaced.includes(stripLayout(edit.restores)) ? [edit] : [];
    if (meets(inFreshToken)) return [{ ...edit, isDoubtful: edit.rank === RANK.doubtful }];
    return meets(onChangedLine) && edit.rank < RANK.doubtful ? [{ ...edit, rank: edit.rank + NOT_FRESH }] : [];
  };
}

function findLines(tokens: Token[], text: string): Span[] {
  const lines: Span[] = [];
  for (const token of tokens) if (token.start >= (lines.at(-1)?.end ?? 0)) lines.push(findLineAround(text, token));
  return lines;
}

/** Those that the change took from another place in the file, or only indented. */
function findMovedLines(lines: Span[], { newCode, hunks }: Diff): Span[] {
  const taken = new Set(hunks.flatMap(({ oldLines }) => oldLines));
  return lines.filter((line) => listLines(newCode, line).some((code) => taken.has(code)));
}
