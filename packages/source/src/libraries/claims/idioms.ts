// Roundabout ways to say what a matcher says, so that moving from one to the other is no change.
import type { Check, Claim } from '../../model.ts';
import { createLiteral, getCalleeName, isNamed, isOperator, readNumber, readString, type Term } from '../../term.ts';
import { rewritePageRead } from './page-idioms.ts';
import { rewriteSpyCalls } from './spy-idioms.ts';

/** Gives the plainer claims that a claim stands for, or undefined if it is not of this idiom. */
type Idiom = (claim: Claim, expected: Term) => Claim[] | undefined;

const IDIOMS: Idiom[] = [
  rewritePlainPattern,
  rewriteIndexSearch,
  rewriteDistance,
  rewriteSpyCalls,
  rewritePageRead,
  rewriteAsymmetricMatcher,
  rewriteSortedLists,
];

const SPECIAL_IN_PATTERN = /[\\^$*+?[\]|(){}]/;

const ASYMMETRIC_MATCHERS = new Map<string | undefined, Check>([
  ['objectContaining', 'subset'],
  ['stringContaining', 'contains'],
  ['stringMatching', 'matches'],
]);

export function rewriteIdiom(claim: Claim, expected: Term): Claim[] | undefined {
  for (const rewrite of IDIOMS) {
    const claims = rewrite(claim, expected);
    if (claims) return claims;
  }
  return undefined;
}

/** A pattern that only spells out a text, its start, its end or a part of it. */
function rewritePlainPattern(claim: Claim, pattern: Term): Claim[] | undefined {
  if (claim.check !== 'matches') return undefined;
  const escaped = getCalleeName(pattern) === 'escape' ? pattern.parts[1] : undefined;
  if (escaped) return [{ ...claim, check: 'contains', expected: [escaped] }];

  const source = pattern.kind === 'regex' && pattern.parts.length === 0 ? pattern.name : readString(pattern);
  if (source === undefined) return undefined;
  if (pattern.kind === 'literal' && !SPECIAL_IN_PATTERN.test(source)) return [{ ...claim, check: 'contains' }];

  const isStart = source.startsWith('^');
  const isEnd = source.endsWith('$') && !source.endsWith('\\$');
  const inner = source.slice(Number(isStart), isEnd ? -1 : undefined);
  const withoutEscapes = inner.replace(/\\\W/g, '');
  if (SPECIAL_IN_PATTERN.test(withoutEscapes) || withoutEscapes.includes('.') || !(isStart || isEnd)) return undefined;

  const expected = [createLiteral(inner.replace(/\\(\W)/g, '$1'), pattern.range)];
  if (isStart && isEnd) return [{ ...claim, check: 'equal', expected }];
  return [{ ...claim, check: 'contains', mode: 'strict', expected }];
}

/** `list.indexOf(item) !== -1` */
function rewriteIndexSearch({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  const [callee, item] = subject.kind === 'call' ? subject.parts : [];
  if (callee?.kind !== 'member' || callee.name !== 'indexOf' || !item) return undefined;

  const comparesToMissing = check === 'equal' && expected.value === -1;
  const isAboveMissing = check === 'above' && !negated && expected.value === (mode ? 0 : -1);
  if (!comparesToMissing && !isAboveMissing) return undefined;
  return [{ subject: callee.parts[0], check: 'contains', negated: comparesToMissing && !negated, expected: [item] }];
}

/** `abs(value - 0.3) < 1e-9` */
function rewriteDistance({ subject, check, negated }: Claim, bound: Term): Claim[] | undefined {
  const difference = getCalleeName(subject) === 'abs' ? subject.parts[1] : undefined;
  const [value, target] = difference?.parts ?? [];
  if (check !== 'below' || negated || !isOperator(difference, '-') || !value || !target) return undefined;
  return [{ subject: value, check: 'close', negated, expected: [target, bound], tolerance: readNumber(bound) }];
}

/** `toEqual(expect.arrayContaining([a, b]))` */
function rewriteAsymmetricMatcher({ subject, check, negated }: Claim, expected: Term): Claim[] | undefined {
  const [, value] = expected.parts;
  if (check !== 'equal' || negated || !value) return undefined;
  const name = getCalleeName(expected);

  const items = name === 'arrayContaining' && value.kind === 'array' ? value.parts : [];
  if (items.length > 0 && items.every(({ kind }) => kind === 'literal')) {
    return items.map((item) => ({ subject, check: 'contains', negated, expected: [item] }));
  }
  const plainCheck = ASYMMETRIC_MATCHERS.get(name);
  return plainCheck && [{ subject, check: plainCheck, negated, expected: [value] }];
}

/** `sorted(a) == sorted(b)` */
function rewriteSortedLists(claim: Claim, expected: Term): Claim[] | undefined {
  const unwrap = ({ parts }: Term): Term | undefined =>
    isNamed(parts[0], 'sorted') && parts.length === 2 ? parts[1] : undefined;
  const [left, right] = [unwrap(claim.subject), unwrap(expected)];
  if (claim.check !== 'equal' || !left || !right) return undefined;
  return [{ ...claim, subject: left, mode: 'unordered', expected: [right] }];
}
