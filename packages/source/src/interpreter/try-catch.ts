// Code that catches errors: whether it swallows an assertion, or is itself an assertion that something throws.
import { type Assertion, canFail } from '../model.ts';
import { type Expression, type Handler, listChildren, mentions, type Statement, type Syntax } from '../syntax/tree.ts';
import { collectTerms, createOperator, isConstant, isNamed, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate, evaluateOperand } from './expressions.ts';
import { enterBlock, type Frame, withGuard } from './frame.ts';
import { execute, type Exit } from './statements.ts';
import { addStep, markCaught, watchSteps } from './steps.ts';
import { captureEffects, sequenceEffects } from './summaries.ts';
import { addAssertions, guardAll, guardAsMaybeCaught, listAssertionsSince, markAssertions } from './trace.ts';
import { createThrownError } from './values.ts';

type Try = Statement & { kind: 'try' };

const FAILING_CALL = /^(fail|unreachable|reject)$/;
/** A callback that fails the test if it is given an argument. */
const DONE_CALLBACK = /^(done|next|cb|callback)$/;
const CATCHES_ASSERTIONS = /^(AssertionError|Exception|BaseException|failureException)$/;
export const SKIPPING_CALL: RegExp = /^(skip|skipTest|xfail|fixme|todo)$/;

export function executeTry(statement: Try, frame: Frame): Exit[] {
  const { body, handlers, otherwise, finalizer, range } = statement;
  if (onlyImportsLibraries(statement, frame)) return execute([...body, ...otherwise], frame);

  const evaluateTypes = ({ types }: Handler): Term | undefined => types && evaluateOperand(types, frame);
  const expectsError = isThrowAssertion(statement, frame);
  const exits: Exit[] = [];
  const mark = markAssertions(frame);

  const listSteps = watchSteps(frame);
  let effects: Term[];
  if (expectsError) {
    const action = endsInFailure(body) ? body.slice(0, -1) : body;
    effects = captureEffects(frame, (inner) => void exits.push(...execute(action, enterBlock(inner))));
  } else {
    const stepsBefore = frame.trace.steps.length;
    exits.push(...execute(body, enterBlock(frame)));
    effects = frame.trace.steps.slice(stepsBefore).map((step) => step.term);
  }
  const tried = listAssertionsSince(mark, frame);
  if (!expectsError && handlers.some((handler) => !alwaysFails(handler.body, frame))) {
    markCaught(listSteps());
    if (frame.isSummarizing)
      addStep(
        createOperator(
          'catch',
          handlers.flatMap((each) => evaluateTypes(each) ?? []),
        ),
        frame,
      );
  }
  if (expectsError) {
    const types = handlers.flatMap((handler) => evaluateTypes(handler) ?? []);
    addAssertions(frame.interpreter.libraries.claimThrow(sequenceEffects(effects), types), frame);
  }

  for (const handler of handlers) {
    const inner = enterBlock(expectsError ? frame : withGuard(frame, 'conditional', range, 'caught'));
    const handlerMark = markAssertions(frame);
    if (handler.target) {
      bind(handler.target, createThrownError(sequenceEffects(effects)), { ...inner, guards: frame.guards }, 'declare');
    }
    const leaves = execute(handler.body, inner).length > 0 && !failsAtOnce(handler.body);
    if (leaves) exits.push({ guard: { kind: 'conditional', key: 'not caught', range }, by: 'return' });
    const types = evaluateTypes(handler);
    if (catchesAssertions(types)) {
      guardByHandler(tried, handler, listAssertionsSince(handlerMark, frame), { ...frame, statement: range });
    } else if (types && mayHoldAnyType(types) && !alwaysFails(handler.body, frame)) {
      guardAsMaybeCaught(tried, range);
    }
  }

  if (!expectsError) exits.push(...execute(otherwise, frame));
  const beforeFinalizer = listAssertionsSince(mark, frame);
  const finalExits = execute(finalizer, enterBlock(frame));
  // A `return` in `finally` drops the error, also one of a handler or of `else`.
  if (finalExits.length > 0) guardAll(beforeFinalizer, 'swallowed', range);
  return [...exits, ...finalExits];
}

/**
 * Whether a `try` only imports libraries, with a fallback for versions that lack them. The import is taken to work. A
 * fallback for the project's own code may stand in for what is tested, and is read as any handler is.
 */
function onlyImportsLibraries({ body, finalizer }: Try, frame: Frame): boolean {
  const importsLibrary = (statement: Statement): boolean => {
    const written = 'value' in statement ? statement.value : undefined;
    const source = written?.kind === 'member' ? written.parts[0] : written;
    const [callee, argument] = source?.kind === 'call' ? source.parts : [];
    const isRequire = callee?.name === 'require' && argument?.parts.length === 0;
    if (!source || (source.kind !== 'module' && !isRequire)) return false;
    const { kind, name, path } = evaluate(source, frame);
    return kind === 'module' && path === undefined && !name.startsWith('.');
  };
  return (
    finalizer.length === 0 && body.length > 0 && frame.recognizeDeclaration !== undefined && body.every(importsLibrary)
  );
}

/** Whether a `try` asserts by hand that its body throws, as `try { act(); fail() } catch {}` does. */
function isThrowAssertion({ body, handlers, otherwise }: Try, frame: Frame): boolean {
  if (handlers.length === 0 || frame.isInCallback) return false;
  if (endsInFailure(body) || failsAtOnce(otherwise)) return true;
  const asserts = (handler: Handler): boolean => mentions(handler.body, 'expect') || mentions(handler.body, 'assert');
  return frame.trace.countsAssertions === true && handlers.some(asserts);
}

/**
 * Guards the assertions whose failure lands in a handler. Only a handler that always fails leaves them as they are.
 * `own` are the handler's assertions.
 */
export function guardByHandler(tried: Assertion[], handler: Handler, own: Assertion[], frame: Frame): void {
  const range = frame.statement;
  if (alwaysFails(handler.body, frame)) return;
  if (mayFail(handler, frame) || own.some(tellsErrorsApart)) guardAsMaybeCaught(tried, range);
  else guardAll(tried, 'swallowed', range);
}

/** A constant of the code under test, such as `IGNORED`, is no class, and may list any. */
function mayHoldAnyType(types: Term): boolean {
  return [...collectTerms([types])].some(
    ({ kind, name, parts }) => kind === 'member' && parts[0].path !== undefined && /^[A-Z_]+$/.test(name),
  );
}

/** A function of the test code that is only named like one that fails, such as `fail` or `next`. */
function callsHarmlessHelper(statement: Statement, frame: Frame): boolean {
  const body = findHelperBody(statement, frame);
  return body !== undefined && !failsAtOnce(body);
}

/** The body of the function of the test code that a statement calls. */
function findHelperBody(statement: Statement, { scope }: Frame): Statement[] | undefined {
  const callee = 'value' in statement && statement.value?.kind === 'call' ? statement.value.parts[0] : undefined;
  const isByName = callee?.kind === 'name' && statement.kind !== 'throw';
  return isByName ? scope.find(callee.name)?.value.closure?.syntax.body : undefined;
}

function containsFailure(syntax: Syntax): boolean {
  return ('kind' in syntax && isFailure(syntax as Statement)) || listChildren(syntax).some(containsFailure);
}

export function alwaysFails(body: Statement[], frame: Frame): boolean {
  const fails = (statement: Statement): boolean =>
    (isFailure(statement) && !callsHarmlessHelper(statement, frame)) ||
    (statement.kind === 'if' && alwaysFails(statement.body, frame) && alwaysFails(statement.otherwise, frame));
  const first = body.find((statement) => fails(statement) || mayLeave(statement));
  return first !== undefined && fails(first);
}

/** Whether a statement may leave its block, or skip the test, without failing. */
function mayLeave(syntax: Syntax): boolean {
  if ('kind' in syntax) {
    if (syntax.kind === 'function') return false;
    if (syntax.kind === 'return') return !isFailure(syntax);
    if (syntax.kind === 'break' || syntax.kind === 'continue') return true;
    if (syntax.kind === 'call' && SKIPPING_CALL.test(syntax.parts[0].name)) return true;
  }
  return listChildren(syntax).some(mayLeave);
}

function mayFail({ target, body }: Handler, frame: Frame): boolean {
  // A condition that does not look at the error is a switch that lets failures through.
  const looksAtError = (syntax: Expression | Statement[]): boolean =>
    target !== undefined && mentions(syntax, target.name);
  const holdsFailure = (statement: Statement): boolean =>
    isFailure(statement) ||
    (looksAtError([statement]) && (findHelperBody(statement, frame) ?? []).some(containsFailure)) ||
    (statement.kind === 'if' &&
      looksAtError(statement.test) &&
      [...statement.body, ...statement.otherwise].some(holdsFailure));
  return body.some(holdsFailure);
}

/** Whether an assertion in a handler can fail for some errors, as one that any error passes cannot. */
function tellsErrorsApart(assertion: Assertion): boolean {
  const { subject, check, negated, expected } = assertion;
  return canFail(assertion) && !isConstant(subject) && !negated && check !== 'truthy' && !isNamed(expected[0], 'Error');
}

/** Whether a handler for these types of error, or for all if there are none, catches a failed assertion. */
export function catchesAssertions(types: Term | undefined): boolean {
  return !types || [...collectTerms([types])].some(({ name }) => CATCHES_ASSERTIONS.test(name));
}

/** Whether a block fails its test under no condition. */
export function failsAtOnce(body: Statement[]): boolean {
  return body.some(isFailure);
}

function endsInFailure(body: Statement[]): boolean {
  return body.length > 1 && isFailure(body.at(-1));
}

function isFailure(statement: Statement | undefined): boolean {
  if (statement?.kind === 'throw') return true;
  if (statement?.kind === 'assert') return statement.value.kind === 'literal' && !statement.value.value;
  const value = statement?.kind === 'evaluate' || statement?.kind === 'return' ? statement.value : undefined;
  if (value?.kind !== 'call') return false;
  const [callee, ...args] = value.parts;
  return (
    FAILING_CALL.test(callee.name) || (DONE_CALLBACK.test(callee.name) && args.length > 0) || assertsFalse(callee, args)
  );
}

/** `assert(false)`, `assert.ok(false)` and `expect(true).toBe(false)`. */
function assertsFalse(callee: Expression, [given]: Expression[]): boolean {
  if (given?.kind !== 'literal') return false;
  if (/^(assert|ok|assertTrue)$/.test(callee.name)) return given.value === false;
  const [expect, subject] = callee.parts[0]?.parts ?? [];
  const isEquality = expect?.name === 'expect' && /^(toBe|toEqual)$/.test(callee.name);
  return isEquality && subject?.kind === 'literal' && subject.value !== given.value;
}
