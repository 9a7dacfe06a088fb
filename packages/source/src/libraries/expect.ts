// `expect(subject)…` in Jest, Vitest, Playwright and chai, and chai's `subject.should…`.
import {
  addAssertions,
  addStep,
  type Call,
  CONTEXT,
  createThrownError,
  evaluateThrowing,
  type Frame,
  invoke,
  isFunction,
  type Library,
  markConsumed,
  runCallbacks,
  summarize,
  summarizeCall,
} from '../interpreter/index.ts';
import {
  createArray,
  createLiteral,
  createMember,
  createOperator,
  type Link,
  listChainNames,
  readString,
  splitChain,
  type Term,
} from '../term.ts';
import { claimMatcher } from './claims/from-matcher.ts';
import { isOfPage } from './claims/page-idioms.ts';
import { CHAI_CALLS, CHAI_PROPERTIES } from './matchers/chai.ts';
import { EXPECT, WAITING } from './matchers/expect.ts';
import type { Matcher } from './matchers/matcher.ts';

/** `expect(subject).not.to.equal(1)`, taken apart. */
interface Expectation {
  subject: Term;
  /** The links between the subject and the matcher: `not` and `to`. */
  modifiers: Link[];
  /** The last link, which names the matcher. A bare `expect(subject)` has none. */
  last: Link | undefined;
  isPolled: boolean;
}

export const expectLibrary: Library = { recognizeCall: recognizeExpect, observeMember: observeChaiProperty };

function recognizeExpect(call: Call, frame: Frame): Term | undefined {
  // The names are looked at first, since summarizing the arguments costs more.
  const names = listChainNames(call.callee);
  if (!names.some((name) => /^(expect|expectTypeOf|should)$/.test(name))) return undefined;
  if (/^(then|catch|finally)$/.test(call.callee.name)) return undefined;
  if (/^(assertions|hasAssertions)$/.test(call.callee.name)) {
    frame.trace.countsAssertions = true;
    return markConsumed(createOperator('count'));
  }

  const value = summarizeCall(call, frame);
  const expectation = parseExpectation(splitChain(value));
  if (!expectation) return undefined;
  const { subject, last } = expectation;
  if (!last || CHAI_PROPERTIES.has(last.name)) return markConsumed(value);

  const [predicate] = call.args;
  if (/^(toSatisfy|satisfy|satisfies)$/.test(last.name) && isFunction(predicate)) {
    const answer = summarize(invoke(predicate, [subject], frame), frame);
    addExpectation({ ...expectation, subject: answer }, { check: 'truthy' }, [], frame);
    return markConsumed(value);
  }

  const args = last.args ?? [];
  const matcher: Matcher | undefined = names.includes('expectTypeOf')
    ? { check: 'type', is: [last.name] }
    : (EXPECT.get(last.name) ?? CHAI_CALLS.get(last.name));
  if (matcher) {
    addExpectation(expectation, matcher, args, frame);
  } else {
    runCallbacks(call.args, subject, frame);
    addExpectation(expectation, { check: 'unknown' }, [createLiteral(last.name), ...args], frame);
  }
  return markConsumed(value);
}

/** In chai, reading a property asserts: `expect(subject).to.be.true`. */
function observeChaiProperty(value: Term, frame: Frame): void {
  const matcher = value.kind === 'member' ? CHAI_PROPERTIES.get(value.name) : undefined;
  const expectation = matcher && parseExpectation(splitChain(value));
  if (expectation) addExpectation(expectation, matcher, [], frame);
}

function parseExpectation(chain: Link[]): Expectation | undefined {
  const startAfter = (position: number, subject: Term | undefined, isPolled: boolean): Expectation => {
    const words = chain.slice(position + 1);
    return {
      subject: subject ?? createLiteral(undefined),
      modifiers: words.slice(0, -1),
      last: words.at(-1),
      isPolled,
    };
  };

  const should = chain.findIndex(({ name, args }, n) => name === 'should' && (n > 0 ? !args : args));
  if (should >= 0) return startAfter(should, chain[should]?.args?.[0] ?? chain[should - 1]?.term, false);

  const start = chain.findIndex(({ name }) => name === 'expect' || name === 'expectTypeOf');
  if (start < 0) return undefined;
  // After a call, `expect` is supertest's. Otherwise it may follow a module, or the test's context.
  if (chain.slice(0, start).some(({ args }) => args) || (start > 1 && chain[0]?.name !== CONTEXT)) return undefined;

  const at = chain.findIndex(
    ({ name, args }, n) => n >= start && args && /^(expect|expectTypeOf|soft|poll|element|)$/.test(name),
  );
  const link = chain[at];
  return link && startAfter(at, link.args?.[0], /^(poll|element)$/.test(link.name));
}

function addExpectation(expectation: Expectation, found: Matcher, givenArgs: Term[], frame: Frame): void {
  const { modifiers, isPolled } = expectation;
  const name = expectation.last?.name ?? '';
  const isNegated = hasModifier(modifiers, 'not');
  const rejects = hasModifier(modifiers, 'rejects');
  let { subject } = expectation;

  if (name === 'toPass' && isFunction(subject)) {
    addStep(invoke(subject, [], frame), frame);
    return;
  }
  if (found.check === 'throws' || rejects || isPolled)
    subject = evaluateThrowing(subject, frame, !isNegated && !isPolled);
  if (rejects && found.check !== 'throws') {
    addAssertions(claimMatcher({ check: 'throws' }, subject, []), frame, true);
    subject = createThrownError(subject);
  }

  subject = modifiers.reduce(moveChaiSubject, subject);
  const matcher = modifyChaiMatcher(found, modifiers);
  const args = matcher.of === 'keys' && givenArgs[0]?.kind !== 'array' ? [createArray(givenArgs)] : givenArgs;
  // Jest looks for an item that equals the object, where chai looks for its entries.
  const looksForItem = EXPECT.has(name) && matcher.check === 'contains' && args[0]?.kind === 'object';
  const claims = looksForItem
    ? [{ subject, check: matcher.check, negated: isNegated, expected: args.slice(0, 1) }]
    : claimMatcher(matcher, subject, args, isNegated);

  const isAsync =
    matcher.async ||
    isPolled ||
    hasModifier(modifiers, 'resolves', 'rejects', 'eventually') ||
    (WAITING.test(name) && isOfPage(expectation.subject));
  addAssertions(claims, frame, isAsync);
}

/** In chai, `property('a')` and `length` make the rest of the chain be about that part of the subject. */
function moveChaiSubject(subject: Term, { name, args }: Link): Term {
  const property = name === 'property' ? readString(args?.[0]) : undefined;
  if (property) return createMember(subject, property);
  return /^length(Of)?$/.test(name) && !args ? createMember(subject, 'length') : subject;
}

function modifyChaiMatcher(matcher: Matcher, modifiers: Link[]): Matcher {
  if (matcher.mode === 'identical' && hasModifier(modifiers, 'deep')) return { check: 'equal' };
  if (matcher.mode !== 'unordered') return matcher;
  const isPartial = hasModifier(modifiers, 'include', 'includes', 'contain', 'contains', 'any');
  return {
    ...matcher,
    check: isPartial ? 'subset' : matcher.check,
    mode: hasModifier(modifiers, 'ordered') ? undefined : matcher.mode,
  };
}

function hasModifier(modifiers: Link[], ...names: string[]): boolean {
  return modifiers.some(({ name }) => names.includes(name));
}
