// Roundabout ways to say what a matcher says, so that moving from one to the other is no change.
import type { Claim } from '../outline.ts';
import { calleeName, isOperator, literal, numberIn, stringIn, type Term } from '../term.ts';

const SPECIAL = /[\\^$*+?[\]|(){}]/;

export function idiomIn(claim: Claim, expected: Term): Claim[] | undefined {
  return claim.check === 'matches'
    ? plainText(claim, expected)
    : (position(claim, expected) ?? distance(claim, expected) ?? calls(claim, expected));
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
function calls({ subject, check, negated }: Claim, expected: Term): Claim[] | undefined {
  if (check !== 'equal' || negated || subject.kind !== 'member') return undefined;
  const spyOf = (list: Term): Term | undefined =>
    list.name === 'calls' && list.parts[0]?.name === 'mock' ? list.parts[0].parts[0] : undefined;
  const times = (spy: Term, count: Term): Claim => ({ subject: spy, check: 'calledTimes', negated, expected: [count] });
  const [object] = subject.parts as [Term];
  if (/^call(_c|C)ount$/.test(subject.name)) return [times(object, expected)];
  if (subject.name === 'length' && spyOf(object)) return [times(spyOf(object)!, expected)];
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
