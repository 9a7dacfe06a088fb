// "It throws a RangeError that says X" is three claims, so that it is the same however a test spreads them.
import { createThrownError } from '../../interpreter/index.ts';
import type { Check, Claim } from '../../model.ts';
import {
  createMember,
  createNamed,
  getCalleeName,
  isNamed,
  isOperator,
  isUndefined,
  readString,
  type Term,
} from '../../term.ts';
import { normalizeClaim } from './normalize.ts';

/** `expected` are the arguments of a matcher such as `toThrow`, `assert.rejects` or `pytest.raises`. */
export function claimThrow(subject: Term, expected: Term[]): Claim[] {
  return [
    { subject, check: 'throws', negated: false, expected: [] },
    ...expected.flatMap((each) => claimAboutError(createThrownError(subject), each)),
  ];
}

/** Whether a function such as `assertRaisesRegex` takes a pattern or a text after the error's type. */
export function takesMessage(name: string): boolean {
  return /(regexp?|message)$/i.test(name);
}

/** Gives the arguments of `assertRaisesRegex(Error, pattern)` and Django's `assertRaisesMessage` as `claimThrow` takes them. */
export function toRaisesArguments(name: string, [type, message]: Term[]): Term[] {
  return type && message ? [type, createNamed(name.endsWith('Message') ? 'text' : 'match', message)] : [];
}

function claimAboutError(error: Term, expected: Term): Claim[] {
  const message = createMember(error, 'message');
  const calleeName = getCalleeName(expected);

  if (expected.kind === 'named') {
    const [value] = expected.parts;
    if (expected.name === 'match') return claim(message, 'matches', value);
    if (expected.name === 'text') return claim(message, 'contains', value);
    // unittest's `msg` is the assertion's own message.
    return expected.name === 'msg' ? [] : claimAboutError(error, value);
  }
  if (expected.kind === 'regex' || calleeName === 'escape') return claim(message, 'matches', expected);
  if (readString(expected) !== undefined || isOperator(expected, 'concat')) return claim(message, 'contains', expected);
  // `toThrow(new RangeError('too big'))`
  if (expected.kind === 'call' && calleeName?.endsWith('Error')) {
    const [type, text] = expected.parts;
    return [...claimAboutError(error, type), ...(text ? claim(message, 'equal', text) : [])];
  }

  const object = calleeName === 'objectContaining' ? expected.parts[1] : expected;
  if (object?.kind === 'object') return object.parts.flatMap((entry) => claimAboutField(error, entry));
  const isAnyError = isNamed(expected, 'Error', 'Exception', 'BaseException') || isUndefined(expected);
  return isAnyError ? [] : claim(error, 'type', expected);
}

function claimAboutField(error: Term, entry: Term): Claim[] {
  if (entry.kind !== 'named') return [];
  const [value] = entry.parts;
  return entry.name === 'name' ? claim(error, 'type', value) : claim(createMember(error, entry.name), 'equal', value);
}

function claim(subject: Term, check: Check, expected: Term): Claim[] {
  return normalizeClaim({ subject, check, negated: false, expected: [expected] });
}
