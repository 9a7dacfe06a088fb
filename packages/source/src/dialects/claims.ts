// Brings what a matcher says into one form, so that the same check in two libraries is the same claim.
import type { Claim } from '../outline.ts';
import {
  calleeName,
  isConstant,
  isOperator,
  literal,
  member,
  namedIn,
  numberIn,
  positional,
  stringIn,
  term,
  type Term,
} from '../term.ts';
import { claimsThat } from './conditions.ts';
import type { Matcher } from './matchers/matcher.ts';
import { throwsClaims } from './errors.ts';
import { idiomIn } from './idioms.ts';

/** How many arguments are expected values. Those after them are messages and options. */
const TAKES: Partial<Record<Claim['check'], number>> = { truthy: 0, called: 0, state: 1, snapshot: 2 };

export function claimsOf(matcher: Matcher, given: Term, givenArgs: Term[], isNegated = false): Claim[] {
  let [subject, args] = [given, matcher.is ? [literal(matcher.is[0])] : givenArgs];
  if (matcher.andThen && !isNegated)
    return [{ ...matcher, andThen: undefined }, matcher.andThen].flatMap((each, n) =>
      claimsOf(each, given, args.slice(n)),
    );
  if (matcher.nth) args = args.slice(1);
  if (matcher.flipped && args[0]) [subject, args] = [args[0], [subject]];
  const { check, mode } = matcher;
  const negated = isNegated !== (matcher.not ?? false);

  if (matcher.of === '*') {
    const path = stringIn(args[0])?.split('.') ?? [args[0]?.key ?? ''];
    subject = path.reduce((object, name) => member(object, name), subject);
    if (args.length < 2) return [{ subject, check, negated: !negated, expected: [literal(undefined)] }];
    args = args.slice(1);
  } else if (matcher.of) {
    subject = member(subject, matcher.of);
  }

  if (check === 'truthy') return claimsThat(subject, negated);
  if (check === 'throws') return negated ? [{ subject, check, negated, expected: [] }] : throwsClaims(subject, args);
  if (check === 'calledWith') {
    const once: Claim[] =
      matcher.once && !negated ? [{ subject, check: 'calledTimes', negated, expected: [literal(1)] }] : [];
    return [...once, { subject, check, negated, mode, expected: [term('array', '', args)] }];
  }
  if (check === 'close') {
    const expected = args.filter((arg, n) => n === 0 || stringIn(arg) === undefined);
    return [{ subject, check, negated, expected, tolerance: toleranceOf(matcher, args) }];
  }
  if (check === 'unknown') return [{ subject, check, negated, expected: args }];
  return normalized({ subject, check, negated, mode, expected: positional(args).slice(0, TAKES[check] ?? 1) });
}

function toleranceOf({ within }: Matcher, args: Term[]): number | undefined {
  const delta = ['delta', 'atol', 'rtol'].flatMap((name) => namedIn(args, name) ?? [])[0];
  const given = delta ?? namedIn(args, 'places') ?? namedIn(args, 'decimal') ?? positional(args)[1];
  if (delta || within === 'delta') return given ? numberIn(given) : 1e-7;
  const digits = given && stringIn(given) === undefined ? numberIn(given) : within === 'digits' ? 2 : 7;
  return digits === undefined ? undefined : 10 ** -digits / 2;
}

const OPPOSITE = { above: 'below', below: 'above' } as const;

export function normalized(claim: Claim): Claim[] {
  const { subject, check, negated, mode } = claim;
  const [expected] = claim.expected;

  if (check === 'called' && negated) return [{ subject, check: 'calledTimes', negated: false, expected: [literal(0)] }];
  if (!expected) return [claim];
  const idiom = idiomIn(claim, expected);
  if (idiom) return idiom.flatMap(normalized);
  if (check === 'above' || check === 'below') {
    if (negated)
      return normalized({ ...claim, check: OPPOSITE[check], negated: false, mode: mode ? undefined : 'inclusive' });
    return isWrittenOut(subject) && !isWrittenOut(expected)
      ? [{ ...claim, check: OPPOSITE[check], subject: expected, expected: [subject] }]
      : [claim];
  }
  if (check === 'contains' && isWrittenOut(subject) && !isWrittenOut(expected))
    return [{ ...claim, check: 'oneOf', subject: expected, expected: [subject] }];
  if (check === 'contains' && expected.kind === 'object') return [{ ...claim, check: 'subset' }];
  return check === 'equal' ? normalizedEquality(claim, expected) : [claim];
}

function normalizedEquality(claim: Claim, expected: Term): Claim[] {
  const { subject, negated } = claim;
  const isApproximate = (value: Term): boolean => calleeName(value) === 'approx';
  if ((isWrittenOut(subject) || isApproximate(subject)) && !isWrittenOut(expected) && !isApproximate(expected)) {
    return normalizedEquality({ ...claim, subject: expected, expected: [subject] }, subject);
  }
  if (isApproximate(expected)) return [{ subject, check: 'close', negated, ...approximation(expected.parts.slice(1)) }];
  if (expected.kind === 'regex' && subject.kind === 'member') return [{ ...claim, check: 'matches', mode: undefined }];
  if (isOperator(subject, 'typeof') || subject.parts[0]?.key === 'type') {
    if (subject.kind !== 'member')
      return [{ subject: subject.parts.at(-1)!, check: 'type', negated, expected: [expected] }];
  }
  if (typeof expected.value === 'boolean') {
    const told = claimsThat(subject, expected.value === negated);
    if (isOperator(subject, '!', 'boolean') || told.every(({ check }) => check !== 'truthy')) return told;
  }
  // `(a, b) == (1, 2)` is two claims.
  if (
    !negated &&
    subject.kind === 'array' &&
    !subject.isTouched &&
    expected.kind === 'array' &&
    subject.parts.length === expected.parts.length &&
    subject.parts.length > 0
  ) {
    return subject.parts.flatMap((part, n) => normalized({ ...claim, subject: part, expected: [expected.parts[n]!] }));
  }
  // All but a loose comparison treat a literal alike.
  return [expected.kind === 'literal' && claim.mode !== 'loose' ? { ...claim, mode: undefined } : claim];
}

function isWrittenOut(value: Term): boolean {
  return isConstant(value) || (isOperator(value, 'set') && value.parts.every(isConstant));
}

/** pytest.approx(expected, rel, abs) */
function approximation(args: Term[]): Pick<Claim, 'expected' | 'tolerance'> {
  const [expected = literal(undefined), second, third] = positional(args);
  const [relative, absolute] = [namedIn(args, 'rel') ?? second, namedIn(args, 'abs') ?? third];
  const ratio = relative ? numberIn(relative) : absolute ? 0 : 1e-6;
  const floor = absolute ? numberIn(absolute) : 1e-12;
  const tolerance =
    ratio === undefined || floor === undefined ? undefined : Math.max(ratio * Math.abs(numberIn(expected) ?? 1), floor);
  return { expected: [expected], tolerance };
}
