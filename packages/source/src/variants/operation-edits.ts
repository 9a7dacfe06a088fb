import type { Edit } from './edits.ts';
import type { Operation, Span } from './sites.ts';

const bothWays = (...pairs: [string, string][]): Map<string, string> =>
  new Map([...pairs, ...pairs.map(([a, b]): [string, string] => [b, a])]);

const BOUNDARY = bothWays(['<', '<='], ['>', '>=']);
const FLIPPED = bothWays(['===', '!=='], ['==', '!='], ['is', 'is not'], ['<', '>='], ['>', '<=']);
const SWAPPED = new Map([
  ...bothWays(['+', '-'], ['*', '/'], ['+=', '-='], ['*=', '/='], ['&', '|']),
  ['%', '*'],
  ['//', '*'],
]);
const LOGICAL = /^(&&|\|\||\?\?|and|or)$/;

export function operationEdits(site: Operation & Span, text: string): Edit[] {
  const { operator: at, left, right } = site;
  const operator = text.slice(at.start, at.end);
  if (LOGICAL.test(operator)) return withoutEachOperand(site, operator, text);

  const put = (table: Map<string, string>, kind: string, rank: number): Edit[] =>
    table.has(operator) ? [{ ...at, replacement: table.get(operator)!, kind, rank, about: site }] : [];
  const isText = /["'`]/.test(left + right);
  const isNeutral = right === (/[*/]/.test(operator) ? '1' : '0');
  return [
    ...(isSameAtBoundary(site) ? [] : put(BOUNDARY, 'boundary moved', 0)),
    ...put(FLIPPED, 'comparison flipped', 3),
    ...(isText || isNeutral ? [] : put(SWAPPED, 'operator swapped', 2)),
  ];
}

/**
 * A clamp such as `if (n < 0) n = 0` gives the same on either side of its boundary. So does, as a rule, a loop that
 * goes once more, past the end of a list.
 */
function isSameAtBoundary({ left, right, outcomes, isLoopTest }: Operation): boolean {
  return outcomes.includes(left) || outcomes.includes(right) || (isLoopTest && /len(gth)?\b/.test(left + right));
}

function withoutEachOperand(site: Operation & Span, operator: string, text: string): Edit[] {
  const { start, end, operator: at, left, right } = site;
  // Cut at the operator, since an operand's own span leaves its parentheses out.
  const keeping = (from: number, to: number, about: Span, rank: number): Edit => ({
    start,
    end,
    replacement: text.slice(from, to).trim(),
    kind: 'operand dropped',
    rank,
    about,
  });
  const withoutRight = keeping(start, at.start, { start: at.start, end }, 1);
  const isFallback = operator === '??' || /^[\d"'`[{]/.test(right);
  if (isFallback || left.includes(` ${operator}`)) return [withoutRight];
  // In `user && user.name` the left side is often there for the type checker alone.
  const isGuard = right.includes(left.replace(/^(!|not |typeof )|\s.*/g, '') + '.');
  return [withoutRight, keeping(at.end, end, { start, end: at.end }, isGuard ? 5 : 1)];
}
