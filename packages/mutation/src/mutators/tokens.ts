import { type Span, type MutationSites, sliceSpan } from './sites.ts';

/** One side of a file's change. */
export interface Version {
  text: string;
  survey: MutationSites;
}

/** What a comparison of two versions leaves out, besides layout, comments and types. */
export type Ignored = 'arid' | 'nothing';

export interface Token extends Span {
  value: string;
}

/** Commas, semicolons and quotes are left out, since formatters move them. */
const TOKEN = /[\p{L}\p{N}_$]+|[<>=!&|?+*-]+|[^\s,;'"`]/gu;
const INDENTATION = /^[ \t]+(?=\S)/gm;

/** The text, with spaces for what does not count. */
export function blankIgnored({ text, survey }: Version, ignored: Ignored): string {
  const filled = (spans: Span[], filler: string): string => {
    const characters = text.split('');
    for (const { start, end } of spans) characters.fill(filler, start, end);
    return characters.join('');
  };
  const found = filled([...survey.literals, ...survey.inert], '_').matchAll(survey.spelling.comment);
  const comments = [...found].map(({ 0: comment, index }) => ({ start: index, end: index + comment.length }));
  return filled([...comments, ...survey.inert, ...(ignored === 'arid' ? survey.arid : [])], ' ');
}

export function tokenize(code: string, { start, end }: Span, isIndented: boolean): Token[] {
  const text = code.slice(start, end);
  return [...text.matchAll(TOKEN), ...(isIndented ? text.matchAll(INDENTATION) : [])]
    .map(({ 0: value, index }) => ({ value, start: start + index, end: start + index + value.length }))
    .sort((a, b) => a.start - b.start);
}

/** A name or a value, as against a sign or a word that only gives code its shape. */
export function isTelling({ value }: Token): boolean {
  return /[\p{L}\p{N}]/u.test(value) && !/^(var|let|const|function|def|lambda|return|if|elif|else)$/.test(value);
}

/** The names that stand alone in it, and not after a dot. */
export function collectVariables(code: string): Set<string> {
  return new Set(code.match(/(?<![.\w$])[a-z_$][\w$]*/gi));
}

/** The lines that hold more than a word, without their layout. */
export function listLines(code: string, span: Span): string[] {
  const lines = sliceSpan(code, span).split('\n');
  return lines.filter((line) => /\w\W+\w|\w\(/.test(line)).map(stripLayout);
}

export function stripLayout(code: string): string {
  return code.replace(/[\s;]/g, '');
}

export function findLineAround(text: string, { start, end }: Span): Span {
  const next = text.indexOf('\n', Math.max(start, end - 1));
  return { start: start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1, end: next === -1 ? text.length : next };
}

/** Counted from 1. */
export function findLineNumber(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
