// What tests read from the spies of Jest, Vitest, Sinon, node:test and unittest.mock, as the claims of their matchers.
import type { Claim, Demand, Mode } from '../../model.ts';
import { sliceText } from '../../syntax/range.ts';
import { createArray, createLiteral, getCalleeName, type Term } from '../../term.ts';

const CALL_COUNTS = new Map([
  ['notCalled', 0],
  ['calledOnce', 1],
  ['calledTwice', 2],
  ['calledThrice', 3],
]);
const SINON_CALLS = new Map<string, Demand>([
  ['firstCall', 'call 1'],
  ['secondCall', 'call 2'],
  ['thirdCall', 'call 3'],
  ['lastCall', 'last call'],
]);
const ASKS_FOR_ARGUMENTS = /^called(Once)?With(Exactly)?$/;

/** What `spy.calledOnce` and `spy.calledWith(a)` claim as conditions. */
export function claimSpyFlag(flag: Term, negated: boolean): Claim[] | undefined {
  const [asked, ...args] = flag.kind === 'call' ? flag.parts : ([flag] as const);
  if (asked.kind !== 'member') return undefined;
  const { name } = asked;
  const [spy] = asked.parts;
  if (lacksFlags(spy)) return undefined;

  if (flag.kind === 'call') {
    if (!ASKS_FOR_ARGUMENTS.test(name)) return undefined;
    const claim = claimCalledWith(spy, createArray(args), name.endsWith('Exactly') ? 'strict' : undefined);
    return name.includes('Once') ? claimOnlyCall({ ...claim, negated }) : [{ ...claim, negated }];
  }
  if (name === 'called') return [negated ? claimCallCount(spy, createLiteral(0)) : claimCalled(spy)];
  if (name === 'notCalled' && negated) return [claimCalled(spy)];
  const count = CALL_COUNTS.get(name);
  return count === undefined ? undefined : [{ ...claimCallCount(spy, createLiteral(count)), negated }];
}

/** On a spy of Jest, Vitest or node:test, Sinon's flags are always undefined. All spies have one key, so the text tells. */
function lacksFlags({ kind, range }: Term): boolean {
  return (
    kind === 'call' && range !== undefined && /^((jest|vi)\s*\.|(\w+\.)?mock\.(fn|method)\b)/.test(sliceText(range))
  );
}

/** Adds to a `calledWith` claim that its call is the only one, and so both the first and the last. */
export function claimOnlyCall(call: Claim): Claim[] {
  const only: Claim = { ...call, demands: [...(call.demands ?? []), 'call 1', 'last call'] };
  return call.negated ? [only] : [{ ...claimCallCount(call.subject, createLiteral(1)), demands: call.demands }, only];
}

/** Rewrites `spy.call_count == 1`, and comparisons of the list of calls or of one call's arguments. */
export function rewriteSpyCalls({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  const counted = findCountedSpy(subject);
  const isAtLeastOnce = expected.value === 0 && (check === 'equal' ? negated : check === 'above' && !mode);
  if (counted && isAtLeastOnce) return [claimCalled(counted)];
  if (check !== 'equal' || negated) return undefined;
  if (counted) return [claimCallCount(counted, expected)];

  const [spy, position] = findSpyByArguments(subject) ?? [];
  if (spy && position && toArgumentList(expected).kind === 'array') {
    return [{ ...claimCalledWith(spy, toArgumentList(expected), 'strict'), demands: [position] }];
  }
  const withCalls = findSpyByCallList(subject);
  if (!withCalls || expected.kind !== 'array') return undefined;
  return [
    claimCallCount(withCalls, createLiteral(expected.parts.length)),
    ...expected.parts.map((call, n, all): Claim => ({
      ...claimCalledWith(withCalls, toArgumentList(call), 'strict'),
      demands: n === all.length - 1 ? [`call ${n + 1}`, 'last call'] : [`call ${n + 1}`],
    })),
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
 * The spy and which of its calls is meant in `spy.mock.lastCall`, `spy.mock.calls[0]` and its `.arguments`, `spy.firstCall.args` and
 * `spy.call_args`.
 */
function findSpyByArguments({ kind, name, parts: [object] }: Term): [Term | undefined, Demand | undefined] | undefined {
  if (kind !== 'member' || !object) return undefined;
  if (name === 'call_args') return [object, 'last call'];
  if (name === 'lastCall' && object.name === 'mock') return [object.parts[0], 'last call'];
  if (name === 'arguments') return findSpyByArguments(object);
  if (name === 'args') return [object.parts[0], SINON_CALLS.get(object.name)];
  if (name === '-1') return [findSpyByCallList(object), 'last call'];
  return /^\d+$/.test(name) ? [findSpyByCallList(object), `call ${Number(name) + 1}`] : undefined;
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
