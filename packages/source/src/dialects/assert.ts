// node:assert, chai's and Sinon's assert, unittest, and functions whose name says that they assert.
import { chainOf, literal, operator, positional, stringIn, type Term } from '../term.ts';
import { callTerm } from '../trace/calls.ts';
import { account, addAssertions, type Call, type Frame } from '../trace/frame.ts';
import { closures, riskOf, runCallbacks } from '../trace/functions.ts';
import { claimsOf, throwsClaim } from './claims.ts';
import { ASSERT, type Matcher, PYTHON, PYTHON_MOCK } from './matchers.ts';

const ASSERT_OBJECT = /^(assert|assert\/strict|power-assert|uvu\/assert)$/;
const NAMED_AS_ASSERTION = /^(assert|expect)([A-Z_]|$)/;
const WITH_A_BLOCK = /^assert(Raises|Warns|Logs|NoLogs|NumQueries)/;

export function readAssert(call: Call, frame: Frame): Term | undefined {
  const chain = chainOf(call.callee);
  const names = chain.map(({ name }) => name);
  const name = names.at(-1)!;
  const isOnAssert =
    !frame.machine.isPython && names.some((each) => ASSERT_OBJECT.test(each)) && !chain.some(({ args }) => args);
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
  else if (matcher?.check === 'throws')
    addAssertions(
      claimsOf(matcher, riskOf(subject, frame, !matcher.not), errorIn(rest, names, subject, frame)),
      frame,
      matcher.async,
    );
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

/** What `assert.throws` expects. In Node a string there is the assertion's own message, and in chai the error's. */
function errorIn(args: Term[], names: string[], subject: Term, frame: Frame): Term[] {
  runCallbacks(
    args.filter((arg) => closures.has(arg)),
    operator('error', [subject]),
    frame,
  );
  return names[0] === 'chai' || names[0] === 'vitest'
    ? args.slice(0, 2)
    : args.slice(0, 1).filter((arg) => stringIn(arg) === undefined);
}

/** `raises(Error, function, …arguments)` */
function readRaises(name: string, value: Term, frame: Frame): Term {
  const args = value.parts.slice(1);
  const count = name.includes('Regex') ? 2 : 1;
  const [action, ...rest] = args.slice(count) as [Term, ...Term[]];
  addAssertions([throwsClaim(riskOf(action, frame, true, rest), args.slice(0, count))], frame);
  return account(value);
}
