// Code that catches errors: whether it swallows an assertion, or is itself an assertion that something throws.
import { errorOf, throwsClaims } from '../dialects/errors.ts';
import { type Assertion, isInForce } from '../outline.ts';
import { type Expression, type Handler, mentions, type Statement } from '../syntax/tree.ts';
import { isConstant, type Term, termsIn } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate } from './expressions.ts';
import { addAssertions, type Frame, guardAll, guarded } from './frame.ts';
import { effectsOf, sequenceOf, summed } from './functions.ts';
import { execute, type Exit, inBlock } from './statements.ts';

const FAILING_CALL = /^(fail|unreachable|reject)$/;
const CATCHES_ASSERTIONS = /^(AssertionError|Exception|BaseException)$/;

function isFailure(statement: Statement | undefined): boolean {
  if (statement?.kind === 'throw') return true;
  if (statement?.kind === 'assert') return statement.value.kind === 'literal' && !statement.value.value;
  const value = statement?.kind === 'evaluate' || statement?.kind === 'return' ? statement.value : undefined;
  if (value?.kind !== 'call') return false;
  const [callee, ...args] = value.parts as [Expression, ...Expression[]];
  return FAILING_CALL.test(callee.name) || (/^(done|next|cb|callback)$/.test(callee.name) && args.length > 0);
}

export function failsAtOnce(body: Statement[]): boolean {
  return body.some(isFailure);
}

/** Whether a failed assertion that lands in this handler still fails the test. */
export function passesErrorsOn({ target, body }: Handler, own: Assertion[]): boolean {
  // A condition that does not look at the error is a switch that lets failures through.
  const looksAtIt = (test: Expression): boolean => target !== undefined && mentions(test, target.name);
  const mayFail = (statement: Statement): boolean =>
    isFailure(statement) ||
    (statement.kind === 'if' && looksAtIt(statement.test) && [...statement.body, ...statement.otherwise].some(mayFail));
  const isTelling = (each: Assertion): boolean =>
    isInForce(each) &&
    !isConstant(each.subject) &&
    !each.negated &&
    each.check !== 'truthy' &&
    each.expected[0]?.key !== 'Error';
  return body.some(mayFail) || own.some(isTelling);
}

export function catchesAssertions(types: Term | undefined): boolean {
  return !types || [...termsIn([types])].some(({ name }) => CATCHES_ASSERTIONS.test(name));
}

export function executeTry(statement: Statement & { kind: 'try' }, frame: Frame): Exit[] {
  const { body, handlers, otherwise, finalizer, site } = statement;
  const { assertions } = frame.trace;
  const mark = assertions.length;
  const typesOf = (handler: Handler): Term | undefined =>
    handler.types && summed(evaluate(handler.types, frame), frame);

  // `try { act(); fail() } catch {}` asserts by hand that `act` throws.
  const endsInFailure = body.length > 1 && isFailure(body.at(-1));
  const isCounted =
    frame.trace.countsAssertions === true &&
    handlers.some((each) => mentions(each.body, 'expect') || mentions(each.body, 'assert'));
  const expectsError =
    handlers.length > 0 && !frame.inCallback && (endsInFailure || failsAtOnce(otherwise) || isCounted);
  const exits: Exit[] = [];
  const stepsBefore = frame.trace.steps.length;
  const follow = (inner: Frame): undefined =>
    void exits.push(...execute(expectsError && endsInFailure ? body.slice(0, -1) : body, inBlock(inner)));
  const effects = expectsError
    ? effectsOf(frame, follow)
    : (follow(frame) ?? frame.trace.steps.slice(stepsBefore).map((step) => step.term));
  const tried = assertions.slice(mark);
  if (expectsError)
    addAssertions(
      throwsClaims(
        sequenceOf(effects),
        handlers.flatMap((each) => typesOf(each) ?? []),
      ),
      frame,
    );

  for (const handler of handlers) {
    const inner = inBlock(expectsError ? frame : guarded(frame, 'conditional', site, 'caught'));
    const before = assertions.length;
    if (handler.target)
      bind(handler.target, errorOf(sequenceOf(effects)), { ...inner, guards: frame.guards }, 'declare');
    const leaves = execute(handler.body, inner).length > 0 && !failsAtOnce(handler.body);
    if (leaves) exits.push({ guard: { kind: 'conditional', key: 'not caught', site }, by: 'return' });
    if (catchesAssertions(typesOf(handler)) && !passesErrorsOn(handler, assertions.slice(before)))
      guardAll(tried, 'swallowed', site);
  }
  if (!expectsError) exits.push(...execute(otherwise, frame));
  const last = execute(finalizer, inBlock(frame));
  // A `return` in `finally` drops the error.
  if (last.length > 0) guardAll(tried, 'swallowed', site);
  return [...exits, ...last];
}
