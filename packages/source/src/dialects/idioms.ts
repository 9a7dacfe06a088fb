// Roundabout ways to say what a matcher says, so that moving from one to the other is no change.
import type { Claim } from '../outline.ts';
import { calleeName, isOperator, literal, numberIn, stringIn, type Term } from '../term.ts';

const SPECIAL = /[\\^$*+?[\]|(){}]/;

export function idiomIn(claim: Claim, expected: Term): Claim[] | undefined {
  return claim.check === 'matches'
    ? plainText(claim, expected)
    : (position(claim, expected) ??
        distance(claim, expected) ??
        calls(claim, expected) ??
        asymmetric(claim, expected) ??
        bothSorted(claim, expected));
}

/** A pattern that only spells out a text. */
function plainText(claim: Claim, pattern: Term): Claim[] | undefined {
  if (calleeName(pattern) === 'escape' && pattern.parts[1])
    return [{ ...claim, check: 'contains', expected: [pattern.parts[1]] }];
  if (stringIn(pattern) !== undefined)
    return SPECIAL.test(stringIn(pattern)!) ? undefined : [{ ...claim, check: 'contains' }];
  const whole =
    pattern.kind === 'regex' && pattern.parts.length === 0 ? /^\^(.*)\$$/.exec(pattern.name)?.[1] : undefined;
  if (whole === undefined || SPECIAL.test(whole.replace(/\\\W/g, '').replace('.', '*'))) return undefined;
  return [{ ...claim, check: 'equal', expected: [literal(whole.replace(/\\(\W)/g, '$1'), pattern.site)] }];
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

/** `spy.call_count == 1`, `spy.mock.calls.length` and `spy.mock.calls` itself. */
function calls({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  if (subject.kind !== 'member') return undefined;
  const spyOf = (list: Term): Term | undefined =>
    list.name === 'calls' && list.parts[0]?.name === 'mock' ? list.parts[0].parts[0] : undefined;
  const times = (spy: Term, count: Term): Claim => ({ subject: spy, check: 'calledTimes', negated, expected: [count] });
  const [object] = subject.parts as [Term];
  const counted = /^call(_c|C)ount$/.test(subject.name)
    ? object
    : subject.name === 'length'
      ? spyOf(object)
      : undefined;
  const isAtLeastOnce = expected.value === 0 && (check === 'equal' ? negated : check === 'above' && !mode);
  if (counted && isAtLeastOnce) return [{ subject: counted, check: 'called', negated: false, expected: [] }];
  if (check !== 'equal' || negated) return undefined;
  if (counted) return [times(counted, expected)];
  const spy = spyOf(subject);
  if (!spy || expected.kind !== 'array') return undefined;
  return [
    times(spy, literal(expected.parts.length)),
    ...expected.parts.map((args): Claim => ({
      subject: spy,
      check: 'calledWith',
      negated,
      mode: 'strict',
      expected: [args],
    })),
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
  const kind = ({ objectContaining: 'subset', stringContaining: 'contains', stringMatching: 'matches' } as const)[
    calleeName(expected) as 'stringMatching'
  ];
  return typeof kind === 'string' ? [holds(kind, value)] : undefined;
}

/** `sorted(a) == sorted(b)` */
function bothSorted(claim: Claim, expected: Term): Claim[] | undefined {
  const isSorted = (value: Term): boolean => value.parts[0]?.key === 'sorted' && value.parts.length === 2;
  if (claim.check !== 'equal' || !isSorted(claim.subject) || !isSorted(expected)) return undefined;
  return [{ ...claim, subject: claim.subject.parts[1]!, mode: 'unordered', expected: [expected.parts[1]!] }];
}
