import escapeStringRegexp from 'escape-string-regexp';
import { type Mutation, type MutatorName, RANK } from './mutation.ts';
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
const EMPTY = /^(''|""|\[\]|\{\}|\(\)|0|null|undefined|None)$/;
const PRESENCE = /^(typeof .*|(!|not )?[\w.[\]]+( (!==?|===?|is( not)?) (null|undefined|None))?)$/;
const NOT_EMPTY = /^(?:([\w.#]+)\.(?:length|size)|len\(([\w.]+)\)) > 0$/;
const LOGICAL = /^(&&|\|\||\?\?|and|or)$/;
/** About as far back as the earlier branches of one `if` lie. */
const NEARBY_CHARACTERS = 400;

export function mutateOperation(site: Operation & Span, text: string): Mutation[] {
  const { operator: at, left, right } = site;
  const operator = text.slice(at.start, at.end);
  if (LOGICAL.test(operator)) return dropEachOperand(site, operator, text);

  const put = (table: Map<string, string>, mutator: MutatorName, rank: number): Mutation[] =>
    table.has(operator) ? [{ ...at, replacement: table.get(operator)!, mutator, rank, about: site }] : [];
  const isText = /["'`]/.test(left + right);
  const isNeutral = right === (/[*/]/.test(operator) ? '1' : '0');
  return [
    ...(isSameAtBoundary(site, text) || guardsAgainstEmpty(site, text)
      ? []
      : put(BOUNDARY, 'boundary moved', RANK.boundary)),
    ...put(FLIPPED, 'comparison flipped', RANK.crude),
    ...(isText || isNeutral ? [] : put(SWAPPED, 'operator swapped', RANK.usual)),
  ];
}

/**
 * A clamp such as `if (n < 0) n = 0` or `n > 2 ? n - 2 : 0` gives the same on either side of its boundary. So does a
 * branch after one that has taken the equal values, and, as a rule, a loop that goes once more past a list's end or a limit.
 */
function isSameAtBoundary({ start, left, right, outcomes, isLoopTest }: Operation & Span, text: string): boolean {
  const isClamp =
    [left, right].some((side) => outcomes.includes(side)) ||
    (outcomes.includes(`${left} - ${right}`) && outcomes.includes('0'));
  const before = text.slice(Math.max(0, start - NEARBY_CHARACTERS), start);
  const isTaken = new RegExp(`if \\(?${escapeStringRegexp(left)} ===? ${escapeStringRegexp(right)}[):]`).test(before);
  return isClamp || isTaken || (isLoopTest && /len(gth)?\b|limit|attempts|retries/i.test(left + right));
}

/** In `list.length > 0 && list.some(…)` the right side as a rule handles an empty list by itself. */
function guardsAgainstEmpty({ start, end }: Span, text: string): boolean {
  const [, property, argument] = NOT_EMPTY.exec(text.slice(start, end)) ?? [];
  const subject = property ?? argument;
  const rest = /^\s*(&&|and)\s.*/.exec(text.slice(end, end + NEARBY_CHARACTERS))?.[0];
  return subject !== undefined && rest !== undefined && rest.includes(subject);
}

function dropEachOperand(site: Operation & Span, operator: string, text: string): Mutation[] {
  const { start, end, operator: at, left, right } = site;
  // Cut at the operator, since an operand's own span leaves its parentheses out.
  const keeping = (from: number, to: number, about: Span, rank: number): Mutation => ({
    start,
    end,
    replacement: text.slice(from, to).trim(),
    mutator: 'operand dropped',
    rank,
    about,
  });
  // An empty fallback often stands for a value that cannot come, or that acts the same.
  const withoutRight = keeping(
    start,
    at.start,
    { start: at.start, end },
    EMPTY.test(right) ? RANK.doubtful : RANK.likely,
  );
  const isFallback = operator === '??' || /^[\d"'`[{]/.test(right);
  if (isFallback || left.includes(` ${operator}`)) return [withoutRight];
  // In `user && user.name` the left side is often there for the type checker, or for a value that cannot come.
  const subject = left.replace(/^(!|not |typeof )|\s.*/g, '');
  const isGuard =
    (['.', '[', ')', ' '].some((next) => right.includes(subject + next)) && PRESENCE.test(left)) ||
    guardsAgainstEmpty({ start, end: start + left.length }, text);
  return [withoutRight, keeping(at.end, end, { start, end: at.end }, isGuard ? RANK.doubtful : RANK.likely)];
}
