import type { Assertion, Claim, Guard, Mock, Step } from '../outline.ts';
import type { Site } from '../syntax/site.ts';
import type { Term } from '../term.ts';
import type { Machine } from './machine.ts';
import type { Scope } from './scope.ts';

/** What following some code has found so far. */
export interface Trace {
  assertions: Assertion[];
  steps: Step[];
  mocks: Mock[];
  /** Values that were put in a variable. One that nothing then uses is a step. */
  bound: Step[];
  /** It says `expect.assertions(n)`, so an assertion that is not reached fails it. */
  countsAssertions?: boolean;
  /** It skips its test under no condition, as by `this.skip()`. */
  alwaysSkips?: boolean;
}

/** Gives a call a meaning of its own, or nothing if it is not of its kind. */
export type Reader = (call: Call, frame: Frame) => Term | undefined;

export interface Call {
  callee: Term;
  args: Term[];
  site: Site;
  /** How many assertions the trace had before the callee was followed. */
  mark: number;
}

/** Where the code that is being followed stands. */
export interface Frame {
  machine: Machine;
  scope: Scope;
  trace: Trace;
  guards: Guard[];
  statement: Site;
  via: Site | undefined;
  /** What the function under way returns. */
  returns: Term[];
  isSetup: boolean;
  /** The test ends by calling `done`, so it waits for its callbacks. */
  hasDone: boolean;
  /** The code is a callback that other code may call, so what it throws is input and no assertion. */
  inCallback: boolean;
  /** The function is only being summed up, and may never run. */
  isQuiet: boolean;
  /** Runs the block of the `with` statement whose context manager is under way. */
  atYield?: (value: Term, frame: Frame) => void;
  /** Reads the calls that declare tests. Not given inside a test. */
  declare: Reader | undefined;
}

export function newTrace(): Trace {
  return { assertions: [], steps: [], mocks: [], bound: [] };
}

export function guarded(frame: Frame, kind: Guard['kind'], site: Site, key = ''): Frame {
  return { ...frame, guards: [...frame.guards, { kind, key, site }] };
}

export function isReached({ guards }: Frame): boolean {
  return !guards.some(({ kind }) => kind === 'unreachable');
}

/** Assertions that settle later and that nothing has awaited yet, with the guard that they get if nothing does. */
const pending: WeakMap<Assertion, Guard['kind']> = new WeakMap();

/** Terms that are assertions or parts of one, or that were accounted for otherwise, and so no steps. */
export const accounted: WeakSet<Term> = new WeakSet();

export function account(value: Term): Term {
  accounted.add(value);
  return value;
}

export function addAssertions(claims: Claim[], frame: Frame, isAsync = false): void {
  const { guards, statement: site, via, trace, isSetup, machine } = frame;
  const stage = trace.steps.length;
  for (const { subject, check, negated, expected, mode, tolerance } of claims) {
    machine.spendOn([subject, ...expected]);
    const assertion = { subject, check, negated, expected, mode, tolerance, guards, site, via, isSetup, stage };
    trace.assertions.push(assertion);
    if (isAsync) pending.set(assertion, 'unawaited');
  }
}

export function guardAll(assertions: Assertion[], kind: Guard['kind'], site: Site): void {
  for (const assertion of assertions) assertion.guards = [...assertion.guards, { kind, key: '', site }];
}

/** Nothing will wait for what is pending among the assertions since `mark`. */
export function abandon(mark: number, { trace, statement }: Frame): void {
  for (const assertion of trace.assertions.slice(mark)) {
    const kind = pending.get(assertion);
    if (kind) guardAll([assertion], kind, statement);
    pending.delete(assertion);
  }
}

export function settle(mark: number, { trace }: Frame): void {
  for (const assertion of trace.assertions.slice(mark)) pending.delete(assertion);
}

export function postpone(mark: number, { trace }: Frame, kind: Guard['kind'] = 'unawaited'): void {
  for (const assertion of trace.assertions.slice(mark))
    if (pending.get(assertion) !== 'unawaited') pending.set(assertion, kind);
}
