// `expect(subject)…` in Jest, Vitest, Playwright and chai, and chai's `subject.should…`.
import { chainOf, type Link, literal, member, operator, stringIn, term, type Term } from '../term.ts';
import { callTerm } from '../trace/calls.ts';
import { account, addAssertions, type Call, type Frame } from '../trace/frame.ts';
import { closures, invoke, riskOf, summed } from '../trace/functions.ts';
import { addStep, CONTEXT } from '../trace/steps.ts';
import { claimsOf } from './claims.ts';
import { CHAI_CALLS, CHAI_PROPERTIES } from './matchers/chai.ts';
import { EXPECT, WAITING } from './matchers/expect.ts';
import type { Matcher } from './matchers/matcher.ts';
import { runCallbacks } from '../trace/callbacks.ts';
import { errorOf } from './errors.ts';
import { isOfPage } from './pages.ts';

interface Expectation {
  subject: Term;
  /** The links between the subject and the end of the chain. */
  words: Link[];
  isPolled: boolean;
}

function expectationIn(chain: Link[]): Expectation | undefined {
  const should = chain.findIndex(({ name, args }, n) => name === 'should' && (n > 0 ? !args : args));
  if (should >= 0)
    return {
      subject: chain[should]!.args?.[0] ?? chain[should - 1]?.term ?? literal(undefined),
      words: chain.slice(should + 1),
      isPolled: false,
    };

  const start = chain.findIndex(({ name }) => name === 'expect' || name === 'expectTypeOf');
  // With a call before it, `expect` is supertest's.
  if (start < 0 || chain.slice(0, start).some(({ args }) => args) || (start > 1 && chain[0]!.name !== CONTEXT))
    return undefined;
  const at = chain.findIndex(
    ({ name, args }, n) => n >= start && args && /^(expect|expectTypeOf|soft|poll|element|)$/.test(name),
  );
  if (at < 0) return undefined;
  return {
    subject: chain[at]!.args![0] ?? literal(undefined),
    words: chain.slice(at + 1),
    isPolled: /^(poll|element)$/.test(chain[at]!.name),
  };
}

export function readExpect(call: Call, frame: Frame): Term | undefined {
  // A cheap look first, since summing up the arguments is not.
  if (!chainOf(call.callee).some(({ name }) => /^(expect|expectTypeOf|should)$/.test(name))) return undefined;
  if (/^(then|catch|finally)$/.test(call.callee.name)) return undefined;
  if (/^(assertions|hasAssertions)$/.test(call.callee.name)) {
    frame.trace.countsAssertions = true;
    return account(operator('count'));
  }
  const value = callTerm(call, frame);
  const expectation = expectationIn(chainOf(value));
  if (!expectation) return undefined;

  const last = expectation.words.at(-1);
  if (last && !CHAI_PROPERTIES.has(last.name)) {
    const [predicate] = call.args;
    if (/^(toSatisfy|satisfy|satisfies)$/.test(last.name) && closures.has(predicate!)) {
      add(
        { ...expectation, subject: summed(invoke(predicate!, [expectation.subject], frame), frame) },
        { check: 'truthy' },
        [],
        frame,
      );
      return account(value);
    }
    const isOfTypes = chainOf(value).some(({ name }) => name === 'expectTypeOf');
    const matcher: Matcher | undefined = isOfTypes
      ? { check: 'type', is: [last.name] }
      : (EXPECT.get(last.name) ?? CHAI_CALLS.get(last.name));
    if (!matcher) runCallbacks(call.args, expectation.subject, frame);
    add(
      expectation,
      matcher ?? { check: 'unknown' },
      matcher ? last.args! : [literal(last.name), ...last.args!],
      frame,
    );
  }
  return account(value);
}

export function readPropertyAssertion(value: Term, frame: Frame): Term {
  const matcher = value.kind === 'member' ? CHAI_PROPERTIES.get(value.name) : undefined;
  const expectation = matcher && expectationIn(chainOf(value));
  if (expectation) add(expectation, matcher, [], frame);
  return value;
}

function add({ subject: given, words, isPolled }: Expectation, found: Matcher, givenArgs: Term[], frame: Frame): void {
  const name = words.at(-1)!.name;
  const before = words.slice(0, -1);
  const has = (...names: string[]): boolean => before.some((word) => names.includes(word.name));
  let [matcher, subject, args] = [found, given, givenArgs];

  if (name === 'toPass' && closures.has(subject)) {
    addStep(invoke(subject, [], frame), frame);
    return;
  }
  if (matcher.check === 'throws' || has('rejects') || isPolled)
    subject = riskOf(subject, frame, !has('not') && !isPolled);
  if (has('rejects') && matcher.check !== 'throws') {
    addAssertions(claimsOf({ check: 'throws' }, subject, []), frame, true);
    subject = errorOf(subject);
  }

  // In chai, earlier words move the subject and shade the matcher.
  for (const word of before) {
    const property = word.name === 'property' ? stringIn(word.args?.[0]) : undefined;
    if (property) subject = member(subject, property);
    if (/^length(Of)?$/.test(word.name) && !word.args) subject = member(subject, 'length');
  }
  if (has('deep') && matcher.mode === 'identical') matcher = { check: 'equal' };
  if (matcher.of === 'keys' && args[0]?.kind !== 'array') args = [term('array', '', args)];
  if (matcher.mode === 'unordered' && has('include', 'includes', 'contain', 'contains', 'any'))
    matcher = { ...matcher, check: 'subset' };
  if (matcher.mode === 'unordered' && has('ordered')) matcher = { ...matcher, mode: undefined };
  // Jest looks for an item that equals the object, where chai looks for its entries.
  const claims =
    EXPECT.has(name) && matcher.check === 'contains' && args[0]?.kind === 'object'
      ? [{ subject, check: matcher.check, negated: has('not'), expected: args.slice(0, 1) }]
      : claimsOf(matcher, subject, args, has('not'));

  addAssertions(
    claims,
    frame,
    matcher.async || isPolled || has('resolves', 'rejects', 'eventually') || (WAITING.test(name) && isOfPage(given)),
  );
}
