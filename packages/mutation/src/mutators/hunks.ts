import { diffArrays } from 'diff';
import { type Span, sliceSpan } from './sites.ts';
import { blankIgnored, type Ignored, listLines, type Token, tokenize, type Version } from './tokens.ts';

/** A run of changed lines whose code differs. Its span is in head. */
export interface Hunk extends Span {
  /** The same lines in base. */
  old: Span;
  /** All of its tokens, in base and in head. */
  was: Token[];
  is: Token[];
  /** Those of them that the other side lacks at that place. */
  removed: Token[];
  added: Token[];
  /** Its lines that hold more than a word, without their layout. */
  oldLines: string[];
  newLines: string[];
}

/** Two versions of a file, compared. */
export interface Diff {
  /** Their text, with spaces for what does not count. */
  oldCode: string;
  newCode: string;
  hunks: Hunk[];
}

/** Past this many edits a diff would take long, and all is taken as new. */
const MAX_EDITS = 2000;
const DECLARES = /^(var|let|const)$/;

/** Finds the hunks in which more than layout, comments and types changed, and more than the `ignored` parts. */
export function compareVersions(base: Version, head: Version, ignored: Ignored): Diff {
  const [oldCode, newCode] = [blankIgnored(base, ignored), blankIgnored(head, ignored)];
  const { isIndented } = head.survey.spelling;
  const hunks = findChangedLines(base.text, head.text).flatMap(([old, span]): Hunk[] => {
    const [was, is] = [tokenize(oldCode, old, isIndented), tokenize(newCode, span, isIndented)];
    const { removed, added } = findChangedTokens(was, is);
    if (added.length + removed.length === 0) return [];
    return [
      { ...span, old, was, is, removed, added, oldLines: listLines(oldCode, old), newLines: listLines(newCode, span) },
    ];
  });
  return { oldCode, newCode, hunks };
}

function findChangedTokens(was: Token[], is: Token[]): Pick<Hunk, 'removed' | 'added'> {
  const comparator = (a: Token, b: Token): boolean =>
    a.value === b.value || (DECLARES.test(a.value) && DECLARES.test(b.value));
  const parts = diffArrays(was, is, { comparator, maxEditLength: MAX_EDITS });
  if (!parts) return { removed: was, added: is };
  return {
    removed: parts.flatMap((part) => (part.removed ? part.value : [])),
    added: parts.flatMap((part) => (part.added ? part.value : [])),
  };
}

function findChangedLines(before: string, after: string): [old: Span, span: Span][] {
  const whole = ({ length }: string): Span => ({ start: 0, end: length });
  const parts = diffArrays(before.split(/(?<=\n)/), after.split(/(?<=\n)/), { maxEditLength: MAX_EDITS });
  if (!parts) return [[whole(before), whole(after)]];

  const pairs: [Span, Span][] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, value } of parts) {
    const { length } = value.join('');
    const old = { start: oldAt, end: added ? oldAt : oldAt + length };
    const span = { start: newAt, end: removed ? newAt : newAt + length };
    [oldAt, newAt] = [old.end, span.end];
    if (!added && !removed) continue;
    const last = pairs.at(-1);
    // A blank line or a closing brace that happens to match does not part two changes.
    if (last && !/\w/.test(sliceSpan(after, { start: last[1].end, end: span.start }))) {
      last[0].end = old.end;
      last[1].end = span.end;
    } else pairs.push([old, span]);
  }
  return pairs;
}
