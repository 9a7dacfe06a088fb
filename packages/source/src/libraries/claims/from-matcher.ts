// What a row of a table of matchers claims of a subject and its arguments.
import type { Check, Claim, Demand } from '../../model.ts';
import { createArray, createLiteral, createMember, listPositional, readString, type Term } from '../../term.ts';
import type { Matcher } from '../matchers/matcher.ts';
import { claimThrow } from './errors.ts';
import { claimCondition, normalizeClaim } from './normalize.ts';
import { claimCloseness, readOptions } from './options.ts';
import { claimOnlyCall } from './spy-idioms.ts';

/** How many arguments are expected values, where that is not one. Those after them are messages and options. */
const EXPECTED_COUNTS: Partial<Record<Check, number>> = { called: 0, snapshot: 2 };

export function claimMatcher(matcher: Matcher, givenSubject: Term, givenArgs: Term[], isNegated = false): Claim[] {
  let subject = givenSubject;
  let args = matcher.is ? [createLiteral(matcher.is[0]), ...givenArgs] : givenArgs;
  const negated = isNegated !== (matcher.not ?? false);
  if (matcher.andThen) {
    if (negated) return [{ subject, check: 'unknown', negated, expected: [createLiteral('within'), ...args] }];
    const both = [{ ...matcher, andThen: undefined }, matcher.andThen];
    return both.flatMap((each, n) => claimMatcher(each, givenSubject, args.slice(n, n + 1)));
  }
  if (matcher.flipped && args[0]) [subject, args] = [args[0], [subject, ...args.slice(1)]];
  const { check, mode, demands } = matcher;

  if (matcher.of === '*') {
    subject = selectProperty(matcher, subject, args[0]);
    // Without a value, the matcher asks only that the property is there.
    const missing = createLiteral(matcher.among ? null : undefined);
    if (args.length < 2) return [{ subject, check, negated: !negated, expected: [missing] }];
    args = args.slice(1);
  } else if (matcher.of) {
    subject = createMember(subject, matcher.of);
  }

  switch (check) {
    case 'truthy':
      return claimCondition(subject, negated);
    case 'throws':
      return negated ? [{ subject, check, negated, expected: args }] : claimThrow(subject, args);
    case 'calledWith':
      return claimCalledWith(matcher, subject, args, negated);
    case 'close':
      // A finding shows where each expected value is written, and so also a tolerance in another file.
      return [{ ...claimCloseness(matcher, subject, args, negated), expected: args.filter(isNoMessage) }];
    case 'unknown':
      return [{ subject, check, negated, expected: args }];
    default: {
      const expected = listPositional(args).slice(0, EXPECTED_COUNTS[check] ?? 1);
      const options = readOptions(matcher, args.slice(expected.length));
      return normalizeClaim({ subject, check, negated, mode, expected, demands, options });
    }
  }
}

function isNoMessage(arg: Term, position: number): boolean {
  return position === 0 || readString(arg) === undefined;
}

function selectProperty({ among }: Matcher, owner: Term, name: Term | undefined): Term {
  const text = readString(name);
  if (among) return createMember(createMember(owner, among), text ?? name?.key ?? '');
  return (text?.split('.') ?? [name?.key ?? '']).reduce((object, each) => createMember(object, each), owner);
}

function claimCalledWith(matcher: Matcher, spy: Term, args: Term[], negated: boolean): Claim[] {
  const position: Demand[] = matcher.nth ? [`call ${args[0]?.key}`] : [];
  const claim: Claim = {
    subject: spy,
    check: 'calledWith',
    negated,
    mode: matcher.mode,
    expected: [createArray(args.slice(position.length))],
    demands: [...(matcher.demands ?? []), ...position],
    options: readOptions(matcher, []),
  };
  return matcher.once ? claimOnlyCall(claim) : [claim];
}
