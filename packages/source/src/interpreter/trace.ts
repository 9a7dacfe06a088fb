// The trace of a test, and the recording of assertions in it. steps.ts records the steps.
import { type Assertion, type Claim, type Guard, MAY_BE_CAUGHT, type Mock, type Step } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import { holdsEscaped } from '../term.ts';
import type { Frame } from './frame.ts';
import { addFailure } from './steps.ts';

/** What interpreting some code has found so far. */
export interface Trace {
  assertions: Assertion[];
  steps: Step[];
  mocks: Mock[];
  /** Results of calls that were put in a variable. One that nothing then uses is a step. */
  boundResults: Step[];
  /** The test says `expect.assertions(n)`, so an assertion that is not reached fails it. */
  countsAssertions?: boolean;
  /** The code skips its test under no condition, as by `this.skip()`. */
  alwaysSkips?: boolean;
}

export function createTrace(): Trace {
  return { assertions: [], steps: [], mocks: [], boundResults: [] };
}

/** Records claims as assertions of the current statement. One that is async counts only if it is awaited. */
export function addAssertions(claims: Claim[], frame: Frame, isAsync = false): void {
  const { guards, statement: range, via, trace, isSetup, interpreter } = frame;
  const stage = trace.steps.length;
  for (const claim of claims) {
    interpreter.spendOnEntry([claim.subject, ...claim.expected]);
    const assertion = { ...claim, isPython: interpreter.isPython, guards, range, via, isSetup, stage };
    if (holdsEscaped([claim.subject, ...claim.expected])) assertion.isOnChangingData = true;
    if (isAlwaysFalse(assertion)) addFailure(frame);
    trace.assertions.push(assertion);
    if (isAsync) interpreter.pending.set(assertion, 'unawaited');
  }
}

/** `assert False` and `expect(true).toBe(false)` are ways to fail a test that gets there. */
function isAlwaysFalse({ subject, check, negated, expected: [wanted], mode }: Claim): boolean {
  if (subject.kind !== 'literal') return false;
  if (check === 'truthy') return Boolean(subject.value) === negated;
  return (
    check === 'equal' && mode !== 'loose' && wanted?.kind === 'literal' && (wanted.key === subject.key) === negated
  );
}

/** Takes a mark, by which the assertions that are recorded from now on can be found. */
export function markAssertions({ trace }: Frame): number {
  return trace.assertions.length;
}

export function listAssertionsSince(mark: number, { trace }: Frame): Assertion[] {
  return trace.assertions.slice(mark);
}

export function guardAll(assertions: Assertion[], kind: Guard['kind'], range: SourceRange): void {
  for (const assertion of assertions) assertion.guards = [...assertion.guards, { kind, key: '', range }];
}

/** Some code may catch the failure of these assertions, and only a run could tell whether it passes that on. */
export function guardAsMaybeCaught(assertions: Assertion[], range: SourceRange): void {
  const guard: Guard = { kind: 'conditional', key: MAY_BE_CAUGHT, range };
  for (const assertion of assertions) assertion.guards = [...assertion.guards, guard];
}

/** The assertions since `mark` settle later. They get a guard of this kind unless something waits for them. */
export function markPending(mark: number, frame: Frame, kind: Guard['kind'] = 'unawaited'): void {
  const { pending } = frame.interpreter;
  for (const assertion of listAssertionsSince(mark, frame)) {
    if (pending.get(assertion) !== 'unawaited') pending.set(assertion, kind);
  }
}

/** Something waits for the pending assertions since `mark`. */
export function settlePending(mark: number, frame: Frame): void {
  for (const assertion of listAssertionsSince(mark, frame)) frame.interpreter.pending.delete(assertion);
}

/** Nothing will wait for the pending assertions since `mark`, so they get their guards. */
export function abandonPending(mark: number, frame: Frame): void {
  const { pending } = frame.interpreter;
  for (const assertion of listAssertionsSince(mark, frame)) {
    const kind = pending.get(assertion);
    if (kind) guardAll([assertion], kind, frame.statement);
    pending.delete(assertion);
  }
}
