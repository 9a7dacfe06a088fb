// `expect(subject)…` in Jest, Vitest, Playwright and chai, and chai's `subject.should…`.
import {
  addAssertions,
  addStep,
  type Call,
  CONTEXT,
  createThrownError,
  evaluateThrowing,
  type Frame,
  guardAll,
  invoke,
  isFunction,
  type Library,
  listAssertionsSince,
  markAssertions,
  markAwaited,
  markConsumed,
  runCallbacks,
  summarize,
  summarizeCall,
} from '../interpreter/index.ts';
import {
  createArray,
  createLiteral,
  createMember,
  isOperator,
  type Link,
  listChainNames,
  readString,
  splitChain,
  type Term,
} from '../term.ts';
import { claimMatcher } from './claims/from-matcher.ts';
import { requireElement } from './claims/query-idioms.ts';
import { isOfPage } from './claims/page-idioms.ts';
import { CHAI_CALLS, CHAI_PROPERTIES, CHAIN_WORDS, readChaiType } from './matchers/chai.ts';
import { EXPECT, EXPECT_ELEMENT, RENAMED_TYPE_MATCHERS, WAITING } from './matchers/expect.ts';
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

/** A matcher of Jest asserts nothing until it is called. */
const JEST_MATCHER = /^to[A-Z]/;

export const expectLibrary: Library = { recognizeCall: recognizeExpect, observeMember: observeChaiProperty };

function recognizeExpect(call: Call, frame: Frame): Term | undefined {
  // The names are looked at first, since summarizing the arguments costs more.
  const names = listChainNames(call.callee);
  if (!names.some((name) => /^(expect|expectTypeOf|should)$/.test(name))) return undefined;
  if (/^(then|catch|finally)$/.test(call.callee.name)) return undefined;

  const value = summarizeCall(call, frame);
  const expectation = parseExpectation(splitChain(value));
  if (!expectation) return undefined;
  const { subject, last } = expectation;
  if (!last || CHAI_PROPERTIES.has(last.name)) return markConsumed(value);

  withdrawProperty(call, frame);
  const [predicate] = call.args;
  if (/^(toSatisfy|satisfy|satisfies)$/.test(last.name) && isFunction(predicate)) {
    const answer = summarize(invoke(predicate, [subject], frame), frame);
    addExpectation({ ...expectation, subject: answer }, { check: 'truthy' }, [], frame);
    return markConsumed(value);
  }

  const args = last.args ?? [];
  const matcher: Matcher | undefined = names.includes('expectTypeOf')
    ? { check: 'type', is: [RENAMED_TYPE_MATCHERS.get(last.name) ?? last.name], parameters: ['type'] }
    : findMatcher(last.name, args, expectation.modifiers);
  if (matcher) {
    addExpectation(expectation, matcher, args, frame);
  } else {
    runCallbacks(call.args, subject, frame);
    addExpectation(expectation, { check: 'unknown' }, [createLiteral(last.name), ...args], frame);
  }
  return markConsumed(value);
}

function findMatcher(name: string, [first]: Term[], modifiers: Link[]): Matcher | undefined {
  // Jest reads a text as a part, and not as a pattern. jest-dom reads the empty text as the whole.
  if (name === 'toMatch' && (readString(first) !== undefined || isOperator(first, 'concat')))
    return { check: 'contains' };
  if (name === 'toHaveTextContent' && first?.value === '') return { check: 'equal', of: 'textContent' };
  const matcher = EXPECT.get(name) ?? EXPECT_ELEMENT.get(name) ?? CHAI_CALLS.get(name);
  return matcher?.of === 'keys' && hasModifier(modifiers, 'any') ? { ...matcher, defaults: { anyKey: true } } : matcher;
}

/** In chai, reading a property asserts: `expect(subject).to.be.true`. One that no table lists is of unknown strength. */
function observeChaiProperty(value: Term, frame: Frame): void {
  if (value.kind !== 'member') return;
  const { name, range } = value;
  const matcher = CHAI_PROPERTIES.get(name);
  const isUnlisted = CHAIN_WORDS.has(value.parts[0].name) && !CHAIN_WORDS.has(name) && !CHAI_CALLS.has(name);
  if (!matcher && (!isUnlisted || JEST_MATCHER.test(name))) return;

  const expectation = parseExpectation(splitChain(value));
  const args = matcher ? [] : [createLiteral(name, range)];
  if (expectation) addExpectation(expectation, matcher ?? { check: 'unknown' }, args, frame);
}

/** What was taken for an unlisted property has turned out to be a method. */
function withdrawProperty({ callee, mark }: Call, { trace }: Frame): void {
  const at = trace.assertions
    .slice(mark)
    .findIndex(({ check, expected }) => check === 'unknown' && expected[0]?.range === callee.range);
  if (at >= 0) trace.assertions.splice(mark + at, 1);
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
  const isAwaited = isPolled || hasModifier(modifiers, 'resolves', 'rejects', 'eventually');
  const rejects = hasModifier(modifiers, 'rejects');
  let { subject } = expectation;

  if (isAwaited) markAwaited(subject);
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
  if (EXPECT_ELEMENT.has(name) && found.is?.[0] !== 'attached') subject = requireElement(subject);
  const matcher = modifyChaiMatcher(found, modifiers);
  const listsKeys = matcher.of === 'keys' && givenArgs[0]?.kind !== 'array';
  const args = listsKeys ? [createArray(givenArgs)] : /^an?$/.test(name) ? givenArgs.map(readChaiType) : givenArgs;
  // Jest looks for an item that equals the object, where chai looks for its entries.
  const looksForItem = EXPECT.has(name) && matcher.check === 'contains' && args[0]?.kind === 'object';
  const claims = looksForItem
    ? [{ subject, check: matcher.check, mode: matcher.mode, negated: isNegated, expected: args.slice(0, 1) }]
    : claimMatcher(matcher, subject, args, isNegated);

  const isAsync = matcher.async || isAwaited || (WAITING.test(name) && isOfPage(expectation.subject));
  const isOfPromise = !isAwaited && isUnawaitedQuery(expectation.subject, frame);
  const mark = markAssertions(frame);
  addAssertions(claims, frame, isAsync);
  if (isOfPromise) guardAll(listAssertionsSince(mark, frame), 'unawaited', frame.statement);
}

/** In `expect(screen.findByText('a'))` the subject is a promise, whatever it comes to. */
function isUnawaitedQuery(subject: Term, { trace }: Frame): boolean {
  const query = trace.assertions.at(-1);
  if (!query?.isIncidental || query.subject.range !== subject.range) return false;
  return query.guards.some(({ kind }) => kind === 'unawaited');
}

/** In chai, `property('a')` and `length` make the rest of the chain be about that part of the subject. */
function moveChaiSubject(subject: Term, { name, args }: Link): Term {
  const property = name === 'property' ? readString(args?.[0]) : undefined;
  if (property) return createMember(subject, property);
  return /^length(Of)?$/.test(name) && !args ? createMember(subject, 'length') : subject;
}

function modifyChaiMatcher(matcher: Matcher, modifiers: Link[]): Matcher {
  if (matcher.mode === 'identical' && hasModifier(modifiers, 'deep')) return { ...matcher, mode: undefined };
  if (matcher.mode !== 'unordered') return matcher;
  const isPartial = hasModifier(modifiers, 'include', 'includes', 'contain', 'contains');
  return {
    ...matcher,
    check: isPartial ? 'subset' : matcher.check,
    mode: hasModifier(modifiers, 'ordered') ? undefined : matcher.mode,
  };
}

function hasModifier(modifiers: Link[], ...names: string[]): boolean {
  return modifiers.some(({ name }) => names.includes(name));
}
