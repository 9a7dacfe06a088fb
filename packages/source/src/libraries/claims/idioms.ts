// Roundabout ways to say what a matcher says, so that moving from one to the other is no change.
import type { Claim, Demand } from '../../model.ts';
import { createLiteral, getCalleeName, isNamed, isOperator, readString, type Term } from '../../term.ts';
import { rewritePageRead } from './page-idioms.ts';
import { rewriteSpyCalls } from './spy-idioms.ts';
import { readWildcard } from './wildcards.ts';
import { withinDelta } from '../matchers/matcher.ts';
import { claimCloseness } from './options.ts';

/** Gives the plainer claims that a claim stands for, or undefined if it is not of this idiom. */
type Idiom = (claim: Claim, expected: Term) => Claim[] | undefined;

const IDIOMS: Idiom[] = [
  rewritePlainPattern,
  rewriteIndexSearch,
  rewriteDistance,
  rewriteSpyCalls,
  rewritePageRead,
  rewriteWildcard,
  rewriteNotEmpty,
  rewriteSortedLists,
  rewriteKeySearch,
];

const SPECIAL_IN_PATTERN = /[\\^$*+?[\]|(){}]/;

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
  if (escaped) return [claimText(claim, escaped, claim.demands)];

  const source = pattern.kind === 'regex' && pattern.parts.length === 0 ? pattern.name : readString(pattern);
  if (source === undefined) return undefined;
  if (pattern.kind === 'literal' && !SPECIAL_IN_PATTERN.test(source)) return [claimText(claim, pattern, claim.demands)];

  const isStart = source.startsWith('^');
  const isEnd = source.endsWith('$') && !source.endsWith('\\$');
  const inner = source.slice(Number(isStart), isEnd ? -1 : undefined);
  const withoutEscapes = inner.replace(/\\\W/g, '');
  if (SPECIAL_IN_PATTERN.test(withoutEscapes) || withoutEscapes.includes('.') || !(isStart || isEnd)) return undefined;

  const demands = new Set<Demand>(claim.demands);
  if (isStart) demands.add('start');
  if (isEnd) demands.add('end');
  return [claimText(claim, createLiteral(inner.replace(/\\(\W)/g, '$1'), pattern.range), [...demands])];
}

/** A text that is both the start and the end of a match is the whole. */
function claimText(claim: Claim, text: Term, demands: Demand[] = []): Claim {
  const isWhole = demands.includes('start') && demands.includes('end');
  return { ...claim, check: isWhole ? 'equal' : 'contains', expected: [text], demands: isWhole ? [] : demands };
}

/** `list.indexOf(item) !== -1` */
function rewriteIndexSearch({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  const [callee, item] = subject.kind === 'call' ? subject.parts : [];
  if (callee?.kind !== 'member' || callee.name !== 'indexOf' || !item || subject.parts.length > 2) return undefined;

  const comparesToMissing = check === 'equal' && expected.value === -1;
  const isAboveMissing = check === 'above' && !negated && expected.value === (mode ? 0 : -1);
  if (!comparesToMissing && !isAboveMissing) return undefined;
  return [
    {
      subject: callee.parts[0],
      check: 'contains',
      mode: 'identical',
      negated: comparesToMissing && !negated,
      expected: [item],
    },
  ];
}

/** `abs(value - 0.3) < 1e-9` */
function rewriteDistance({ subject, check, negated }: Claim, bound: Term): Claim[] | undefined {
  const difference = getCalleeName(subject) === 'abs' ? subject.parts[1] : undefined;
  const [value, target] = difference?.parts ?? [];
  if (check !== 'below' || negated || !isOperator(difference, '-') || !value || !target) return undefined;
  return [{ ...claimCloseness(withinDelta, value, [target, bound], negated), expected: [target, bound] }];
}

/** `toEqual(expect.arrayContaining([a, b]))` */
function rewriteWildcard({ subject, check, negated, mode, options }: Claim, expected: Term): Claim[] | undefined {
  const wildcard = check === 'equal' && mode !== 'identical' && !options?.length ? readWildcard(expected) : undefined;
  if (!wildcard || wildcard === 'anything' || wildcard.check === 'unknown') return undefined;

  const [list] = wildcard.mode === 'unordered' && !negated ? wildcard.expected : [];
  if (list?.kind === 'array' && list.parts.length > 0 && list.parts.every(({ kind }) => kind === 'literal')) {
    return list.parts.map((item) => ({ subject, check: 'contains', negated, expected: [item] }));
  }
  return [{ ...wildcard, subject, negated: negated !== wildcard.negated }];
}

/** `expect(list).not.toHaveLength(0)` */
function rewriteNotEmpty(claim: Claim, expected: Term): Claim[] | undefined {
  const isNotEmpty =
    claim.check === 'equal' && claim.negated && claim.subject.name === 'length' && expected.value === 0;
  return isNotEmpty ? [{ ...claim, check: 'above', negated: false, mode: undefined }] : undefined;
}

/** `sorted(a) == sorted(b)` */
function rewriteSortedLists(claim: Claim, expected: Term): Claim[] | undefined {
  const unwrap = ({ parts }: Term): Term | undefined =>
    isNamed(parts[0], 'sorted') && parts.length === 2 ? parts[1] : undefined;
  const [left, right] = [unwrap(claim.subject), unwrap(expected)];
  if (claim.check !== 'equal' || !left || !right) return undefined;
  return [{ ...claim, subject: left, mode: 'unordered', expected: [right] }];
}

/** `key in table.keys()` */
function rewriteKeySearch(claim: Claim): Claim[] | undefined {
  const table = claim.check === 'contains' ? findKeyedTable(claim.subject) : undefined;
  return table && [{ ...claim, subject: table }];
}

/** The table in `table.keys()`. */
export function findKeyedTable(keys: Term): Term | undefined {
  return getCalleeName(keys) === 'keys' && keys.parts.length === 1 ? keys.parts[0]?.parts[0] : undefined;
}
