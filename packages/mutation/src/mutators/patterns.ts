import { type Mutation, RANK } from './mutation.ts';
import type { Span } from './sites.ts';

/** An escape, a class, the opening of a group, or one character. */
const PART = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?|[*+?]\??|./gs;

/** Makes a regular expression match more, or less, at one place. */
export function mutatePattern({ start, end }: Span, text: string): Mutation[] {
  const pattern = text.slice(start, end);
  return [...pattern.matchAll(PART)].flatMap(({ 0: part, index }) => {
    const isAnchor = part === '^' || part === '$';
    if (!isAnchor && !/^[*+?]/.test(part)) return [];
    // Beside `.*` an anchor holds nothing in place.
    if (pattern.length === 1 || (isAnchor && /\.[*+]/.test(pattern))) return [];
    const mutator = isAnchor ? 'anchor dropped' : 'quantifier dropped';
    // With no anchor, a pattern that finds a run of something finds one of it too.
    const rank = isAnchor ? RANK.usual : /^\^|\$$/.test(pattern) ? RANK.crudest : RANK.doubtful;
    return [{ start: start + index, end: start + index + part.length, replacement: '', mutator, rank }];
  });
}
