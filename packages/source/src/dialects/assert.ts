// node:assert, chai's and Sinon's assert, unittest, and functions whose name says that they assert.
import { chainOf, literal, positional, stringIn, type Term } from '../term.ts';
import { callTerm } from '../trace/calls.ts';
import { account, addAssertions, type Call, type Frame } from '../trace/frame.ts';
import { closures, invoke, riskOf } from '../trace/functions.ts';
import { claimsOf } from './claims.ts';
import { claimsThat } from './conditions.ts';
import { errorOf, throwsClaims, withPattern } from './errors.ts';
import { ASSERT } from './matchers/assert.ts';
import type { Matcher } from './matchers/matcher.ts';
import { PYTHON, PYTHON_MOCK } from './matchers/python.ts';
import { runCallbacks } from '../trace/callbacks.ts';

const ASSERT_OBJECT = /^(assert|assert\/strict|power-assert|uvu\/assert)$/;
const NAMED_AS_ASSERTION = /^(assert|expect)([A-Z_]|$)/;
const WITH_A_BLOCK = /^assert(Raises|Warns|Logs|NoLogs|NumQueries)/;

export function readAssert(call: Call, frame: Frame): Term | undefined {
  const chain = chainOf(call.callee);
  const names = chain.map(({ name }) => name);
  const name = names.at(-1)!;
  const isOnAssert =
    !frame.machine.isPython && names.some((each) => ASSERT_OBJECT.test(each)) && !chain.some(({ args }) => args);
  if (names[0] === 'console') return undefined;
  const isRaises = frame.machine.isPython && /^(raises|assertRaises(Regexp?)?)$/.test(name);
  if (!isOnAssert && !isRaises && (!NAMED_AS_ASSERTION.test(name) || name === 'expect')) return undefined;

  const value = callTerm(call, frame);
  const args = value.parts.slice(1);
  if (isRaises && positional(args).length > (name.includes('Regex') ? 2 : 1)) return readRaises(name, value, frame);
  if (isRaises || WITH_A_BLOCK.test(name)) return value;
  if (name === 'fail') return account(value);

  const onMock = PYTHON_MOCK.get(name);
  const matcher = isOnAssert ? assertMatcher(names) : PYTHON.get(name);
  const [subject = literal(undefined), ...rest] = args;
  if (onMock) addAssertions(claimsOf(onMock, call.callee.parts[0] ?? subject, args), frame);
  else if (matcher?.check === 'throws') readThrows(matcher, args, names[0] === 'chai' || names[0] === 'vitest', frame);
  else if (matcher) addAssertions(claimsOf(matcher, subject, rest), frame);
  else {
    runCallbacks(call.args, subject, frame);
    const receiver =
      call.callee.kind === 'member' && !isOnAssert ? call.callee.parts.filter(({ kind }) => kind === 'call') : [];
    addAssertions(
      claimsOf({ check: 'unknown' }, receiver[0] ?? subject, [literal(name), ...(receiver[0] ? args : rest)]),
      frame,
    );
  }
  return account(value);
}

function assertMatcher(names: string[]): Matcher | undefined {
  const name = names.at(-1)!;
  const matcher = ASSERT_OBJECT.test(name) || name === 'strict' ? ASSERT.get('ok') : ASSERT.get(name);
  if (matcher?.mode !== 'loose') return matcher;
  const isDeep = /deep/i.test(name);
  const isStrict = names.some((each) => each.endsWith('strict')) || (isDeep && names[0] !== 'assert');
  return isStrict ? { ...matcher, mode: isDeep ? undefined : 'identical' } : matcher;
}

/** In Node a string after the function is the assertion's own message, and in chai the error's. */
function readThrows(
  matcher: Matcher,
  [action = literal(undefined), ...rest]: Term[],
  isChai: boolean,
  frame: Frame,
): void {
  const subject = riskOf(action, frame, !matcher.not);
  const validator = rest.find((arg) => closures.has(arg));
  const expected = isChai ? rest.slice(0, 2) : rest.slice(0, 1).filter((arg) => stringIn(arg) === undefined);
  addAssertions(claimsOf(matcher, subject, validator ? [] : expected), frame, matcher.async);
  const answer = validator && invoke(validator, [errorOf(subject)], frame);
  if (answer && answer.kind !== 'literal') addAssertions(claimsThat(answer), frame, matcher.async);
}

/** `raises(Error, function, …arguments)` */
function readRaises(name: string, value: Term, frame: Frame): Term {
  const args = value.parts.slice(1);
  const count = name.includes('Regex') ? 2 : 1;
  const [action, ...rest] = args.slice(count) as [Term, ...Term[]];
  addAssertions(
    throwsClaims(riskOf(action, frame, true, rest), count === 2 ? withPattern(args) : args.slice(0, 1)),
    frame,
  );
  return account(value);
}
