// "It throws a RangeError that says X" is three claims, so that it is the same however a test spreads them.
import type { Claim } from '../outline.ts';
import { calleeName, isOperator, member, operator, stringIn, term, type Term } from '../term.ts';
import { normalized } from './claims.ts';

const ANY_ERROR = /^(Error|Exception|BaseException)$/;

/** What a piece of code throws. Its type and its message are the subjects of further claims. */
export function errorOf(subject: Term): Term {
  return operator('error', [subject]);
}

/** `expected` are the arguments of a matcher such as `toThrow`, `assert.rejects` or `pytest.raises`. */
export function throwsClaims(subject: Term, expected: Term[]): Claim[] {
  return [
    { subject, check: 'throws', negated: false, expected: [] },
    ...expected.flatMap((each) => claimsOn(errorOf(subject), each)),
  ];
}

function claimsOn(error: Term, expected: Term): Claim[] {
  const claim = (subject: Term, check: Claim['check'], value: Term): Claim[] =>
    normalized({ subject, check, negated: false, expected: [value] });
  const message = member(error, 'message');
  const [first, second] = expected.parts as [Term, Term | undefined];

  if (expected.kind === 'named')
    return expected.name === 'match'
      ? claim(message, 'matches', first)
      : expected.name === 'msg'
        ? []
        : claimsOn(error, first);
  if (expected.kind === 'regex' || calleeName(expected) === 'escape') return claim(message, 'matches', expected);
  if (stringIn(expected) !== undefined || isOperator(expected, 'concat')) return claim(message, 'contains', expected);
  // `toThrow(new RangeError('too big'))`
  if (calleeName(expected)?.endsWith('Error'))
    return [...claimsOn(error, first), ...(second ? claim(message, 'equal', second) : [])];
  const object = calleeName(expected) === 'objectContaining' ? second : expected;
  if (object?.kind === 'object') {
    return object.parts.flatMap(({ kind, name, parts: [value] }) => {
      if (kind !== 'named') return [];
      return name === 'name' ? claim(error, 'type', value!) : claim(member(error, name), 'equal', value!);
    });
  }
  return ANY_ERROR.test(expected.key) || expected.key === 'undefined' ? [] : claim(error, 'type', expected);
}

/** The arguments of `assertRaisesRegex(Error, pattern)` as those of `pytest.raises`. */
export function withPattern([type, pattern]: Term[]): Term[] {
  return type && pattern ? [type, term('named', 'match', [pattern])] : [];
}
