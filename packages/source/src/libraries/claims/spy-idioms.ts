// What tests read from the spies of Jest, Vitest, Sinon, node:test and unittest.mock, as the claims of their matchers.
import type { Claim, Mode } from '../../model.ts';
import { createArray, createLiteral, getCalleeName, type Term } from '../../term.ts';

const CALL_COUNTS = new Map([
  ['notCalled', 0],
  ['calledOnce', 1],
  ['calledTwice', 2],
  ['calledThrice', 3],
]);
const ASKS_FOR_ARGUMENTS = /^called(Once)?With(Exactly)?$/;

/** What `spy.calledOnce` and `spy.calledWith(a)` claim as conditions. */
export function claimSpyFlag(flag: Term, negated: boolean): Claim[] | undefined {
  const [asked, ...args] = flag.kind === 'call' ? flag.parts : ([flag] as const);
  if (asked.kind !== 'member') return undefined;
  const { name } = asked;
  const [spy] = asked.parts;

  if (flag.kind === 'call') {
    if (!ASKS_FOR_ARGUMENTS.test(name)) return undefined;
    const claim = claimCalledWith(spy, createArray(args), name === 'calledWith' ? undefined : 'strict');
    return name.includes('Once') && !negated ? [claimCallCount(spy, createLiteral(1)), claim] : [{ ...claim, negated }];
  }
  if (name === 'called') return [negated ? claimCallCount(spy, createLiteral(0)) : claimCalled(spy)];
  if (name === 'notCalled' && negated) return [claimCalled(spy)];
  const count = CALL_COUNTS.get(name);
  return count === undefined ? undefined : [{ ...claimCallCount(spy, createLiteral(count)), negated }];
}

/** Rewrites `spy.call_count == 1`, and comparisons of the list of calls or of one call's arguments. */
export function rewriteSpyCalls({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  const counted = findCountedSpy(subject);
  const isAtLeastOnce = expected.value === 0 && (check === 'equal' ? negated : check === 'above' && !mode);
  if (counted && isAtLeastOnce) return [claimCalled(counted)];
  if (check !== 'equal' || negated) return undefined;
  if (counted) return [claimCallCount(counted, expected)];

  const withArguments = findSpyByArguments(subject);
  if (withArguments && toArgumentList(expected).kind === 'array') {
    return [claimCalledWith(withArguments, toArgumentList(expected), 'strict')];
  }
  const withCalls = findSpyByCallList(subject);
  if (!withCalls || expected.kind !== 'array') return undefined;
  return [
    claimCallCount(withCalls, createLiteral(expected.parts.length)),
    ...expected.parts.map((call) => claimCalledWith(withCalls, toArgumentList(call), 'strict')),
  ];
}

/** unittest.mock writes the arguments of one call as `call(a, b)`. */
function toArgumentList(call: Term): Term {
  return getCalleeName(call) === 'call' ? createArray(call.parts.slice(1)) : call;
}

/** The spy in `spy.callCount`, `spy.call_count` and `spy.mock.calls.length`. */
function findCountedSpy({ kind, name, parts: [object] }: Term): Term | undefined {
  if (kind !== 'member' || !object) return undefined;
  if (name === 'callCount' || name === 'call_count') return object;
  return name === 'length' ? findSpyByCallList(object) : undefined;
}

/** The spy in `spy.mock.calls` and `spy.call_args_list`. */
function findSpyByCallList({ kind, name, parts: [object] }: Term): Term | undefined {
  if (kind !== 'member' || !object) return undefined;
  if (name === 'call_args_list') return object;
  return name === 'calls' && object.name === 'mock' ? object.parts[0] : undefined;
}

/**
 * The spy in `spy.mock.lastCall`, `spy.mock.calls[0]` and its `.arguments`, `spy.firstCall.args` and
 * `spy.call_args`.
 */
function findSpyByArguments({ kind, name, parts: [object] }: Term): Term | undefined {
  if (kind !== 'member' || !object) return undefined;
  if (name === 'call_args') return object;
  if (name === 'lastCall' && object.name === 'mock') return object.parts[0];
  if (name === 'arguments') return findSpyByArguments(object);
  if (name === 'args' && /^(first|second|third|last)Call$/.test(object.name)) return object.parts[0];
  return /^-?\d+$/.test(name) ? findSpyByCallList(object) : undefined;
}

function claimCalled(spy: Term): Claim {
  return { subject: spy, check: 'called', negated: false, expected: [] };
}

function claimCallCount(spy: Term, count: Term): Claim {
  return { subject: spy, check: 'calledTimes', negated: false, expected: [count] };
}

function claimCalledWith(spy: Term, args: Term, mode: Mode | undefined): Claim {
  return { subject: spy, check: 'calledWith', negated: false, mode, expected: [args] };
}
