// Roundabout ways to say what a matcher says, so that moving from one to the other is no change.
import type { Claim } from '../outline.ts';
import { calleeName, isOperator, literal, numberIn, stringIn, type Term } from '../term.ts';
import { claimsOnRead } from './pages.ts';
import { claimsOnCalls } from './spies.ts';

const SPECIAL = /[\\^$*+?[\]|(){}]/;

const ASYMMETRIC = new Map<string | undefined, Claim['check']>([
  ['objectContaining', 'subset'],
  ['stringContaining', 'contains'],
  ['stringMatching', 'matches'],
]);

const IDIOMS: ((claim: Claim, expected: Term) => Claim[] | undefined)[] = [
  plainText,
  position,
  distance,
  claimsOnCalls,
  claimsOnRead,
  asymmetric,
  bothSorted,
];

export function idiomIn(claim: Claim, expected: Term): Claim[] | undefined {
  for (const idiom of IDIOMS) {
    const claims = idiom(claim, expected);
    if (claims) return claims;
  }
  return undefined;
}

/** A pattern that only spells out a text, its start, its end or a part of it. */
function plainText(claim: Claim, pattern: Term): Claim[] | undefined {
  if (claim.check !== 'matches') return undefined;
  if (calleeName(pattern) === 'escape' && pattern.parts[1])
    return [{ ...claim, check: 'contains', expected: [pattern.parts[1]] }];
  const source = pattern.kind === 'regex' && pattern.parts.length === 0 ? pattern.name : stringIn(pattern);
  if (source === undefined) return undefined;
  if (pattern.kind === 'literal' && !SPECIAL.test(source)) return [{ ...claim, check: 'contains' }];

  const [isStart, isEnd] = [source.startsWith('^'), source.endsWith('$') && !source.endsWith('\\$')];
  const inner = source.slice(Number(isStart), isEnd ? -1 : undefined);
  const unescaped = inner.replace(/\\\W/g, '');
  if (SPECIAL.test(unescaped) || unescaped.includes('.') || !(isStart || isEnd)) return undefined;
  const expected = [literal(inner.replace(/\\(\W)/g, '$1'), pattern.site)];
  return [
    isStart && isEnd
      ? { ...claim, check: 'equal', expected }
      : { ...claim, check: 'contains', mode: 'strict', expected },
  ];
}

/** `list.indexOf(item) !== -1` */
function position({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  const [callee, item] = subject.parts as [Term, Term | undefined];
  if (calleeName(subject) !== 'indexOf' || !item || callee.kind !== 'member') return undefined;
  const isAbsent = check === 'equal' && expected.value === -1 ? !negated : undefined;
  const isPresent = check === 'above' && !negated && expected.value === (mode ? 0 : -1);
  return isAbsent !== undefined || isPresent
    ? [{ subject: callee.parts[0]!, check: 'contains', negated: isAbsent ?? false, expected: [item] }]
    : undefined;
}

/** `abs(value - 0.3) < 1e-9` */
function distance({ subject, check, negated }: Claim, bound: Term): Claim[] | undefined {
  const difference = calleeName(subject) === 'abs' ? subject.parts[1] : undefined;
  if (check !== 'below' || negated || !isOperator(difference, '-') || difference!.parts.length !== 2) return undefined;
  return [
    {
      subject: difference!.parts[0]!,
      check: 'close',
      negated,
      expected: [difference!.parts[1]!, bound],
      tolerance: numberIn(bound),
    },
  ];
}

/** `toEqual(expect.arrayContaining([a, b]))` */
function asymmetric({ subject, check, negated }: Claim, expected: Term): Claim[] | undefined {
  const value = expected.parts[1];
  if (check !== 'equal' || negated || !value) return undefined;
  const holds = (kind: Claim['check'], part: Term): Claim => ({ subject, check: kind, negated, expected: [part] });
  if (
    calleeName(expected) === 'arrayContaining' &&
    value.kind === 'array' &&
    value.parts.every(({ kind }) => kind === 'literal') &&
    value.parts.length > 0
  )
    return value.parts.map((item) => holds('contains', item));
  const kind = ASYMMETRIC.get(calleeName(expected));
  return kind && [holds(kind, value)];
}

/** `sorted(a) == sorted(b)` */
function bothSorted(claim: Claim, expected: Term): Claim[] | undefined {
  const isSorted = (value: Term): boolean => value.parts[0]?.key === 'sorted' && value.parts.length === 2;
  if (claim.check !== 'equal' || !isSorted(claim.subject) || !isSorted(expected)) return undefined;
  return [{ ...claim, subject: claim.subject.parts[1]!, mode: 'unordered', expected: [expected.parts[1]!] }];
}
