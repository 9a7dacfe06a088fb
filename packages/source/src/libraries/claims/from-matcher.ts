// What a row of a table of matchers claims of a subject and its arguments.
import type { Check, Claim } from '../../model.ts';
import {
  createArray,
  createLiteral,
  createMember,
  findNamed,
  listPositional,
  readNumber,
  readString,
  type Term,
} from '../../term.ts';
import type { Matcher } from '../matchers/matcher.ts';
import { claimThrow } from './errors.ts';
import { claimCondition, normalizeClaim } from './normalize.ts';

/** How many arguments are expected values, where that is not one. Those after them are messages and options. */
const EXPECTED_COUNTS: Partial<Record<Check, number>> = { called: 0, snapshot: 2 };

/** The defaults of NumPy's `assert_allclose`, Jest's `toBeCloseTo` and unittest's `assertAlmostEqual`. */
const DEFAULT_DELTA = 1e-7;
const DEFAULT_DIGITS = 2;
const DEFAULT_PLACES = 7;

export function claimMatcher(matcher: Matcher, givenSubject: Term, givenArgs: Term[], isNegated = false): Claim[] {
  let subject = givenSubject;
  let args = matcher.is ? [createLiteral(matcher.is[0])] : givenArgs;
  if (matcher.andThen && !isNegated) {
    const both = [{ ...matcher, andThen: undefined }, matcher.andThen];
    return both.flatMap((each, n) => claimMatcher(each, givenSubject, args.slice(n)));
  }
  if (matcher.nth) args = args.slice(1);
  if (matcher.flipped && args[0]) [subject, args] = [args[0], [subject]];
  const { check, mode } = matcher;
  const negated = isNegated !== (matcher.not ?? false);

  if (matcher.of === '*') {
    const path = readString(args[0])?.split('.') ?? [args[0]?.key ?? ''];
    subject = path.reduce((object, name) => createMember(object, name), subject);
    // Without a value, the matcher asks only that the property is there.
    if (args.length < 2) return [{ subject, check, negated: !negated, expected: [createLiteral(undefined)] }];
    args = args.slice(1);
  } else if (matcher.of) {
    subject = createMember(subject, matcher.of);
  }

  switch (check) {
    case 'truthy':
      return claimCondition(subject, negated);
    case 'throws':
      return negated ? [{ subject, check, negated, expected: [] }] : claimThrow(subject, args);
    case 'calledWith': {
      const claim: Claim = { subject, check, negated, mode, expected: [createArray(args)] };
      if (!matcher.once || negated) return [claim];
      return [{ subject, check: 'calledTimes', negated, expected: [createLiteral(1)] }, claim];
    }
    case 'close': {
      const withoutMessage = args.filter((arg, n) => n === 0 || readString(arg) === undefined);
      return [{ subject, check, negated, expected: withoutMessage, tolerance: readTolerance(matcher, args) }];
    }
    case 'unknown':
      return [{ subject, check, negated, expected: args }];
    default: {
      const expected = listPositional(args).slice(0, EXPECTED_COUNTS[check] ?? 1);
      return normalizeClaim({ subject, check, negated, mode, expected });
    }
  }
}

function readTolerance({ within }: Matcher, args: Term[]): number | undefined {
  const delta = findNamed(args, 'delta') ?? findNamed(args, 'atol') ?? findNamed(args, 'rtol');
  const given = delta ?? findNamed(args, 'places') ?? findNamed(args, 'decimal') ?? listPositional(args)[1];
  if (delta || within === 'delta') return given ? readNumber(given) : DEFAULT_DELTA;

  const byDefault = within === 'digits' ? DEFAULT_DIGITS : DEFAULT_PLACES;
  const digits = given && readString(given) === undefined ? readNumber(given) : byDefault;
  return digits === undefined ? undefined : 10 ** -digits / 2;
}
