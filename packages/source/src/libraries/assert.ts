// node:assert, the assert of chai, Sinon and referee, unittest, Django, NumPy, pandas, and functions whose name says that they assert.
import {
  addAssertions,
  addFailure,
  type Call,
  createThrownError,
  evaluateThrowing,
  type Frame,
  invoke,
  isFunction,
  type Library,
  markConsumed,
  runCallbacks,
  summarizeCall,
} from '../interpreter/index.ts';
import { createLiteral, listPositional, readString, splitChain, type Term } from '../term.ts';
import { claimThrow, takesMessage, toRaisesArguments } from './claims/errors.ts';
import { claimMatcher } from './claims/from-matcher.ts';
import { claimCondition } from './claims/normalize.ts';
import { ASSERT } from './matchers/assert.ts';
import { readChaiType } from './matchers/chai.ts';
import type { Matcher } from './matchers/matcher.ts';
import { PYTHON, PYTHON_MOCK } from './matchers/python.ts';

const ASSERT_OBJECT = /^(assert|assert\/strict|power-assert|uvu\/assert|refute)$/;
const NAMED_AS_ASSERTION = /^(assert|expect)([A-Z_]|$)/;
const RAISES = /^(raises|assertRaises(Regexp?|Message)?|assert_raises(_regex)?)$/;
/** These assert only as the manager of a `with` block, where context-managers.ts takes over. */
const CONTEXT_MANAGER = /^assert(Raises|Warns|Logs|NoLogs|NumQueries|_warns|_produces_warning)/;

export const assertLibrary: Library = { recognizeCall: recognizeAssert };

function recognizeAssert(call: Call, frame: Frame): Term | undefined {
  const { isPython } = frame.interpreter;
  const chain = splitChain(call.callee);
  const names = chain.map(({ name }) => name);
  const name = names.at(-1) ?? '';
  if (names[0] === 'console') return undefined;
  if (isPython && RAISES.test(name)) return evaluateRaises(name, summarizeCall(call, frame), frame);

  const isOnAssert = !isPython && names.some((each) => ASSERT_OBJECT.test(each)) && !chain.some(({ args }) => args);
  if (!isOnAssert && (!NAMED_AS_ASSERTION.test(name) || name === 'expect')) return undefined;

  const value = summarizeCall(call, frame);
  const countsQueriesOfCall = name === 'assertNumQueries' && listPositional(call.args).length > 1;
  if (CONTEXT_MANAGER.test(name) && !countsQueriesOfCall) return value;
  if (name === 'fail') {
    addFailure(frame);
    return markConsumed(value);
  }

  const args = value.parts.slice(1);
  const [subject = createLiteral(undefined), ...rest] = args;
  const [receiver] = call.callee.parts;
  const mockMatcher = PYTHON_MOCK.get(name);
  const isRefuted = isOnAssert && names.includes('refute');
  const found = isOnAssert ? findAssertMatcher(name, names, rest[0]) : PYTHON.get(name);
  const matcher: Matcher | undefined = found && isRefuted ? { ...found, not: found.not ? undefined : true } : found;

  if (mockMatcher) {
    addAssertions(claimMatcher(mockMatcher, receiver ?? subject, args), frame);
  } else if (matcher?.check === 'throws') {
    addThrowsAssertion(matcher, args, names[0] === 'chai' || names[0] === 'vitest', frame);
  } else if (matcher) {
    addAssertions(claimMatcher(matcher, subject, name === 'typeOf' ? rest.map(readChaiType) : rest), frame);
  } else {
    runCallbacks(call.args, subject, frame);
    // `response().assertOk(…)` is about its receiver, and `assertOk(response)` about its first argument.
    const isAboutReceiver = call.callee.kind === 'member' && !isOnAssert && receiver?.kind === 'call';
    const expected = [createLiteral(name), ...(isAboutReceiver ? args : rest)];
    addAssertions(claimMatcher({ check: 'unknown' }, isAboutReceiver ? receiver : subject, expected, isRefuted), frame);
  }
  return markConsumed(value);
}

/** `equal` and `deepEqual` are loose in node:assert, but not in its strict mode. Nor is chai's `deepEqual`. */
function findAssertMatcher(name: string, chainNames: string[], expected: Term | undefined): Matcher | undefined {
  // chai's `ifError` lets every false value through.
  if (name === 'ifError' && chainNames[0] !== 'assert') return ASSERT.get('notOk');
  const matcher = ASSERT.get(ASSERT_OBJECT.test(name) || name === 'strict' ? 'ok' : name);
  if (matcher?.check !== 'equal' || matcher.mode !== 'loose' || matcher.is) return matcher;
  const isDeep = /deep/i.test(name);
  const isStrict = chainNames.some((each) => each.endsWith('strict')) || (isDeep && chainNames[0] !== 'assert');
  const asksForIdentity = !isDeep && (expected?.kind === 'array' || expected?.kind === 'object');
  return isStrict || asksForIdentity ? { ...matcher, mode: isDeep ? undefined : 'identical' } : matcher;
}

/** In Node a string after the function is the assertion's own message, and in chai the error's. */
function addThrowsAssertion(matcher: Matcher, args: Term[], isChai: boolean, frame: Frame): void {
  const [action = createLiteral(undefined), ...rest] = args;
  const subject = evaluateThrowing(action, frame, !matcher.not);
  const validator = rest.find(isFunction);
  const expected = isChai ? rest.slice(0, 2) : rest.slice(0, 1).filter((arg) => readString(arg) === undefined);
  addAssertions(
    claimMatcher(matcher, subject, validator || (matcher.not && !isChai) ? [] : expected),
    frame,
    matcher.async,
  );

  const answer = validator && invoke(validator, [createThrownError(subject)], frame);
  if (answer && answer.kind !== 'literal') addAssertions(claimCondition(answer), frame, matcher.async);
}

/** `raises(Error, function, …arguments)` asserts at once. Without a function it is the manager of a `with` block. */
function evaluateRaises(name: string, call: Term, frame: Frame): Term {
  const args = call.parts.slice(1);
  const hasPattern = takesMessage(name);
  const actionAt = hasPattern ? 2 : 1;
  const [action, ...actionArgs] = args.slice(actionAt);
  if (!action || listPositional(args).length <= actionAt) return call;

  const subject = evaluateThrowing(action, frame, true, actionArgs);
  addAssertions(claimThrow(subject, hasPattern ? toRaisesArguments(name, args) : args.slice(0, 1)), frame);
  return markConsumed(call);
}
