import { diffArrays } from 'diff';
import type { Span, Survey } from './sites.ts';

/** One side of a file's change. */
export interface Version {
  text: string;
  survey: Survey;
}

/** A run of changed lines whose code differs. Its span is in head. */
export interface Hunk extends Span {
  /** The same lines in base. */
  before: string;
  /** The words and signs that are new in it. */
  fresh: Span[];
  /** The lines that hold them. */
  lines: Span[];
  /** Putting it back alone leaves no name undefined, and is more than a change of names. */
  standsAlone: boolean;
}

interface Token extends Span {
  value: string;
}

/** Commas, semicolons and quotes are left out, since formatters move them. */
const TOKEN = /[\p{L}\p{N}_$]+|[<>=!&|?+*-]+|[^\s,;'"`]/gu;
const INDENTATION = /^[ \t]+(?=\S)/gm;
/** Past this many edits a diff would take long, and all is taken as new. */
const MAX_EDITS = 2000;

/** The hunks in which more than layout, comments and types changed, and more than the `ignored` parts. */
export function hunksOf(base: Version, head: Version, ignored: 'incidental' | 'nothing'): Hunk[] {
  const [oldCode, newCode] = [codeOf(base, ignored), codeOf(head, ignored)];
  const [oldWords, newWords] = [wordsOf(oldCode), wordsOf(newCode)];
  const { isIndented } = head.survey.dialect;
  return changedLines(base.text, head.text).flatMap(([old, span]) => {
    const [was, is] = [tokensIn(oldCode, old, isIndented), tokensIn(newCode, span, isIndented)];
    const comparator = (a: Token, b: Token): boolean => a.value === b.value;
    const parts = diffArrays(was, is, { comparator, maxEditLength: MAX_EDITS }) ?? [
      { added: true, removed: false, value: is },
    ];
    const [added, removed] = (['added', 'removed'] as const).map((side) =>
      parts.flatMap((part) => (part[side] ? part.value : [])),
    ) as [Token[], Token[]];
    if (added.length + removed.length === 0) return [];

    const fresh = added.filter(({ value }) => value.trim());
    const lines = fresh.length > 0 ? fresh.map((token) => lineAround(head.text, token)) : [span];
    const [brought, took] = [namesOnlyIn(newWords, oldWords, added), namesOnlyIn(oldWords, newWords, removed)];
    const isRenaming = added.length === removed.length && brought.length === added.length;
    const standsAlone = !isRenaming && !isUsedOutside(newCode, span, brought) && !isUsedOutside(oldCode, old, took);
    return [{ ...span, before: base.text.slice(old.start, old.end), fresh, lines, standsAlone }];
  });
}

/** The text, with spaces for what does not count. */
function codeOf({ text, survey }: Version, ignored: 'incidental' | 'nothing'): string {
  const filled = (spans: Span[], filler: string): string => {
    const characters = text.split('');
    for (const { start, end } of spans) characters.fill(filler, start, end);
    return characters.join('');
  };
  const found = filled([...survey.literals, ...survey.inert], '_').matchAll(survey.dialect.comment);
  const comments = [...found].map(({ 0: comment, index }) => ({ start: index, end: index + comment.length }));
  return filled([...comments, ...survey.inert, ...(ignored === 'incidental' ? survey.incidental : [])], ' ');
}

function changedLines(before: string, after: string): [old: Span, span: Span][] {
  const [was, is] = [before, after].map((text) => text.split(/(?<=\n)/)) as [string[], string[]];
  const parts = diffArrays(was, is, { maxEditLength: MAX_EDITS });
  if (!parts)
    return [
      [
        { start: 0, end: before.length },
        { start: 0, end: after.length },
      ],
    ];
  const pairs: [Span, Span][] = [];
  let [old, at] = [0, 0];
  for (const { added, removed, value } of parts) {
    const { length } = value.join('');
    const next = [added ? old : old + length, removed ? at : at + length] as const;
    if (added || removed) {
      // A blank line or a closing brace that happens to match does not part two changes.
      const last = pairs.length > 0 && !/\w/.test(after.slice(pairs.at(-1)![1].end, at)) ? pairs.pop() : undefined;
      pairs.push([
        { start: last?.[0].start ?? old, end: next[0] },
        { start: last?.[1].start ?? at, end: next[1] },
      ]);
    }
    [old, at] = next;
  }
  return pairs;
}

function tokensIn(code: string, { start, end }: Span, isIndented: boolean): Token[] {
  const text = code.slice(start, end);
  return [...text.matchAll(TOKEN), ...(isIndented ? text.matchAll(INDENTATION) : [])]
    .map(({ 0: value, index }) => ({ value, start: start + index, end: start + index + value.length }))
    .sort((a, b) => a.start - b.start);
}

const wordsOf = (code: string): Set<string> => new Set(code.match(/(?<![.\w$])[a-z_$][\w$]*/gi));

/** Those of `tokens` that are variables of one side, and unknown to the other. */
function namesOnlyIn(own: Set<string>, known: Set<string>, tokens: Token[]): string[] {
  return tokens.map(({ value }) => value).filter((value) => own.has(value) && !known.has(value));
}

function isUsedOutside(code: string, { start, end }: Span, names: string[]): boolean {
  const outside = wordsOf(names.length > 0 ? code.slice(0, start) + code.slice(end) : '');
  return names.some((name) => outside.has(name));
}

export function lineAround(text: string, { start, end }: Span): Span {
  const next = text.indexOf('\n', Math.max(start, end - 1));
  return { start: start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1, end: next === -1 ? text.length : next };
}
