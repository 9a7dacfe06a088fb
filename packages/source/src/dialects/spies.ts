// The spies of Jest, Vitest, Sinon, node:test and unittest.mock, and what tests read from them, in one form.
import type { Claim } from '../outline.ts';
import { calleeName, chainOf, literal, member, term, type Term } from '../term.ts';
import { callTerm } from '../trace/calls.ts';
import type { Call, Frame } from '../trace/frame.ts';

const MAKES_A_SPY = /(^|\.)((jest|vi|mock)\.fn|sinon\.(spy|stub|fake)|(Magic)?Mock)$/;
const COUNTS: Record<string, number> = { notCalled: 0, calledOnce: 1, calledTwice: 2, calledThrice: 3 };
const ASKS_FOR_ARGUMENTS = /^called(Once)?With(Exactly)?$/;

export function readSpy(call: Call, frame: Frame): Term | undefined {
  const { callee, args, site } = call;
  const [receiver] = callee.parts;
  if (callee.name === 'createSandbox') return receiver;
  if (callee.name === 'callCount' && receiver?.name === 'mock') return member(receiver.parts[0]!, 'callCount', site);
  if (!/^(fn|spy|stub|fake|(Magic)?Mock)$/.test(callee.name)) return undefined;
  const path = chainOf(callee).map(({ name }) => name);
  // With an object and a name, Sinon replaces a method.
  const isPlain = MAKES_A_SPY.test(path.join('.')) && (frame.machine.isPython || args.length < 2);
  return isPlain ? callTerm({ ...call, callee: term('name', 'fn') }, frame) : undefined;
}

export function isSpy({ kind, parts: [callee] }: Term): boolean {
  return kind === 'call' && callee!.key === 'fn';
}

/** `spy.calledOnce` and `spy.calledWith(a)`, as conditions. */
export function claimsOfFlag(flag: Term, negated: boolean): Claim[] | undefined {
  const [asked, ...args] = flag.kind === 'call' ? (flag.parts as [Term, ...Term[]]) : [flag];
  if (asked.kind !== 'member') return undefined;
  const [{ name }, spy] = [asked, asked.parts[0]!];
  if (flag.kind === 'call') {
    if (!ASKS_FOR_ARGUMENTS.test(name)) return undefined;
    const given = calledWith(spy, term('array', '', args), name === 'calledWith' ? undefined : 'strict');
    return name.includes('Once') && !negated ? [times(spy, literal(1)), given] : [{ ...given, negated }];
  }
  if (name === 'called') return [negated ? times(spy, literal(0)) : called(spy)];
  if (name === 'notCalled' && negated) return [called(spy)];
  return Object.hasOwn(COUNTS, name) ? [{ ...times(spy, literal(COUNTS[name])), negated }] : undefined;
}

/** `spy.call_count == 1`, and comparisons of the list of calls or of one call's arguments. */
export function claimsOnCalls({ subject, check, negated, mode }: Claim, expected: Term): Claim[] | undefined {
  if (subject.kind !== 'member') return undefined;
  const object = subject.parts[0]!;
  const counted = /^call(_c|C)ount$/.test(subject.name) ? object : subject.name === 'length' && spyOfList(object);
  const isAtLeastOnce = expected.value === 0 && (check === 'equal' ? negated : check === 'above' && !mode);
  if (counted && isAtLeastOnce) return [called(counted)];
  if (check !== 'equal' || negated) return undefined;
  if (counted) return [times(counted, expected)];

  const [ofList, ofCall] = [spyOfList(subject), spyOfArguments(subject)];
  const argumentsIn = (call: Term): Term =>
    calleeName(call) === 'call' ? term('array', '', call.parts.slice(1)) : call;
  if (ofCall && argumentsIn(expected).kind === 'array') return [calledWith(ofCall, argumentsIn(expected), 'strict')];
  if (!ofList || expected.kind !== 'array') return undefined;
  return [
    times(ofList, literal(expected.parts.length)),
    ...expected.parts.map((call) => calledWith(ofList, argumentsIn(call), 'strict')),
  ];
}

/** `spy.mock.calls` and `spy.call_args_list` */
function spyOfList({ kind, name, parts: [object] }: Term): Term | undefined {
  if (kind !== 'member') return undefined;
  if (name === 'call_args_list') return object;
  return name === 'calls' && object!.name === 'mock' ? object!.parts[0] : undefined;
}

/** `spy.mock.lastCall`, `spy.mock.calls[0]`, `spy.mock.calls[0].arguments`, `spy.firstCall.args` and `spy.call_args` */
function spyOfArguments({ kind, name, parts: [object] }: Term): Term | undefined {
  if (kind !== 'member' || !object) return undefined;
  if (name === 'call_args') return object;
  if (name === 'lastCall' && object.name === 'mock') return object.parts[0];
  if (name === 'arguments') return spyOfArguments(object);
  if (name === 'args' && /^(first|second|third|last)Call$/.test(object.name)) return object.parts[0];
  return /^-?\d+$/.test(name) ? spyOfList(object) : undefined;
}

function called(spy: Term): Claim {
  return { subject: spy, check: 'called', negated: false, expected: [] };
}

function times(spy: Term, count: Term): Claim {
  return { subject: spy, check: 'calledTimes', negated: false, expected: [count] };
}

function calledWith(spy: Term, args: Term, mode: Claim['mode']): Claim {
  return { subject: spy, check: 'calledWith', negated: false, mode, expected: [args] };
}
