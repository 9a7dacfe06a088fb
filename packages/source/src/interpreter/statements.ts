// Statements, and the conditions that `if`, loops and early exits put on the code within and after them.
import type { Assertion, Guard } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import type { Statement } from '../syntax/tree.ts';
import { collectTerms, createOperator, isOperator, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate, evaluateOperand } from './expressions.ts';
import { evaluateTruth } from './folding.ts';
import { enterBlock, type Frame, isReached, withCondition } from './frame.ts';
import { bindMethod, invoke, isFunction } from './functions.ts';
import type { WithBlock } from './library.ts';
import { addBoundResult, addStep } from './steps.ts';
import { summarize } from './summaries.ts';
import { forEachRow, listRows } from './tables.ts';
import {
  abandonPending,
  addAssertions,
  guardAll,
  guardAsMaybeCaught,
  listAssertionsSince,
  markAssertions,
  settlePending,
} from './trace.ts';
import { executeTry, failsAtOnce, SKIPPING_CALL } from './try-catch.ts';
import { findField } from './values.ts';

/** A way out of a block, and the guard that it puts on the code after it. */
export interface Exit {
  guard: Guard;
  by: 'return' | 'break' | 'continue';
}

/**
 * A condition of such a name is an error that a callback was given. To throw on it passes it on, and asserts
 * nothing.
 */
const PASSED_ERROR = /^(argument|error)/;

/** Code after an exit is still interpreted, so that its assertions can be shown as cut off. */
export function execute(body: Statement[], start: Frame): Exit[] {
  const exits: Exit[] = [];
  let { guards } = start;
  for (const statement of body) {
    const frame = { ...start, guards, statement: statement.range };
    const own = executeStatement(statement, frame);
    if (own.length === 0 || !isReached(frame)) continue;
    exits.push(...own);
    guards = [...guards, ...own.map((exit) => exit.guard)];
  }
  return exits;
}

function executeStatement(statement: Statement, frame: Frame): Exit[] {
  const { range } = statement;
  switch (statement.kind) {
    case 'evaluate': {
      const mark = markAssertions(frame);
      const value = evaluate(statement.value, frame);
      if (statement.value.name === '=') addBoundResult(value, frame);
      else addStep(value, frame);
      abandonPending(mark, frame);
      return [];
    }
    case 'bind': {
      const isInTable = frame.recognizeDeclaration !== undefined && statement.value.kind === 'array';
      const value = evaluate(statement.value, isInTable ? { ...frame, isInTable } : frame);
      addBoundResult(value, frame);
      bind(statement.target, value, frame, frame.scope.shared.has(statement.target.name) ? 'assign' : 'declare');
      return [];
    }
    case 'share':
      for (const name of statement.names) frame.scope.shared.add(name);
      return [];
    case 'assert':
      addAssertions(frame.interpreter.libraries.claimCondition(evaluateOperand(statement.value, frame)), frame);
      return [];
    case 'return': {
      const value = statement.value && evaluate(statement.value, frame);
      if (value && isReached(frame)) frame.returns.push(value);
      return [createCertainExit('return', range)];
    }
    case 'throw':
      // A throw fails the test, so the code after it is no less sure for it.
      addStep(createOperator('throw', [evaluateOperand(statement.value, frame)], range), frame);
      return [];
    case 'break':
    case 'continue':
      return [createCertainExit(statement.kind, range)];
    case 'block':
      return execute(statement.body, enterBlock(frame));
    case 'if':
      return executeIf(statement, frame);
    case 'loop':
      return executeLoop(statement, frame);
    case 'try':
      return executeTry(statement, frame);
    case 'with':
      return executeWith(statement, frame);
  }
}

function createCertainExit(by: Exit['by'], range: SourceRange): Exit {
  return { guard: { kind: 'unreachable', key: '', range }, by };
}

function executeIf({ test, body, otherwise, range }: Statement & { kind: 'if' }, frame: Frame): Exit[] {
  const condition = evaluateOperand(test, frame);
  // `if (wrong) throw …` is an assertion written by hand.
  const failsIfTrue = failsAtOnce(body);
  if ((failsIfTrue || failsAtOnce(otherwise)) && !frame.isInCallback && !frame.recognizeDeclaration) {
    if (evaluateTruth(condition) !== !failsIfTrue && !PASSED_ERROR.test(condition.name)) {
      addAssertions(frame.interpreter.libraries.claimCondition(condition, failsIfTrue), frame);
    }
    return execute(failsIfTrue ? otherwise : body, enterBlock(frame));
  }
  // What a function branches on is a part of its summary.
  if (frame.isSummarizing) addStep(createOperator('=', [condition]), frame);

  const thenFrame = withCondition(frame, condition, true, range);
  const elseFrame = withCondition(frame, condition, false, range);
  const thenExits = execute(body, enterBlock(thenFrame));
  const elseExits = execute(otherwise, enterBlock(elseFrame));
  // A skip shows in the test's status, but one that waits for a wrong result shows only once the code is broken.
  if (body.some(isSkip) && usesProjectCode(condition)) thenExits.push(createCertainExit('return', range));

  const isCertain = (exits: Exit[]): boolean => exits.some(({ guard }) => guard.kind === 'unreachable');
  if (evaluateTruth(condition) !== undefined || (isCertain(thenExits) && isCertain(elseExits))) {
    return [...thenExits, ...elseExits];
  }
  if ([...thenExits, ...elseExits].some(({ by }) => by === 'return')) frame.returnConditions.push(condition);
  // After an exit in one branch, the code that follows stands under the condition of the other.
  const guardBy = (exits: Exit[], other: Frame): Exit[] => exits.map(({ by }) => ({ by, guard: other.guards.at(-1)! }));
  return [...(failsAtOnce(body) ? [] : guardBy(thenExits, elseFrame)), ...guardBy(elseExits, thenFrame)];
}

function isSkip(statement: Statement): boolean {
  if (statement.kind !== 'evaluate' || statement.value.kind !== 'call') return false;
  return SKIPPING_CALL.test(statement.value.parts[0].name);
}

function usesProjectCode(value: Term): boolean {
  return [...collectTerms([value])].some(({ path }) => path !== undefined);
}

function executeLoop({ target, over, body, range }: Statement & { kind: 'loop' }, frame: Frame): Exit[] {
  const table = evaluateOperand(over, frame);
  const mark = markAssertions(frame);
  let firstExit: Exit | undefined;
  let firstReturn: Exit | undefined;
  const executeBody = (row: Term, outer: Frame): void => {
    const inner = enterBlock(firstExit ? { ...outer, guards: [...outer.guards, firstExit.guard] } : outer);
    if (target) bind(target, row, { ...inner, guards: frame.guards }, 'declare');
    const exits = execute(body, inner).filter(({ by }) => by !== 'continue');
    firstExit ??= exits[0];
    firstReturn ??= exits.find(({ by }) => by === 'return');
  };

  if (target) {
    forEachRow(table, frame, range, executeBody);
    // For an unknown table the body was executed once for all rows, of which an exit cuts some off.
    if (firstExit && !listRows(table)) guardAll(listAssertionsSince(mark, frame), 'conditional', firstExit.guard.range);
  } else {
    // The body of a `while` may change what its test reads, so only a literal `false` rules it out.
    const neverRuns = over.kind === 'literal' && !over.value;
    executeBody(table, withCondition(frame, neverRuns ? table : createOperator('while', [table]), true, range));
  }
  if (!firstReturn) return [];
  return [{ by: 'return', guard: { kind: 'conditional', key: table.key, range: firstReturn.guard.range } }];
}

function executeWith(statement: Statement & { kind: 'with' }, frame: Frame): Exit[] {
  const { value, target, body } = statement;
  const bindTarget = (given: Term): void => target && bind(target, given, frame, 'declare');
  let exits: Exit[] | undefined;
  const enter = (given: Term, { trace, guards }: Frame): Exit[] => {
    bindTarget(given);
    return (exits ??= execute(body, { ...frame, trace, guards }));
  };
  // A context manager whose text we have enters the block where it yields.
  const manager = summarize(evaluate(value, { ...frame, enterWithBlock: enter }), frame);
  if (exits) return exits;

  const block: WithBlock = {
    statement,
    manager,
    bindTarget,
    addManagerStep: () => addStep(manager, { ...frame, statement: value.range }),
    enter: () => enter(manager, frame),
  };
  for (const library of frame.interpreter.libraries.inOrder) {
    const recognized = library.recognizeWith?.(block, frame);
    if (recognized) return recognized;
  }
  block.addManagerStep();
  const mark = markAssertions(frame);
  const blockExits = enter(callManagerMethod(manager, 'enter', frame) ?? manager, frame);
  guardByManager(listAssertionsSince(mark, frame), manager, frame);
  return blockExits;
}

/** Enters `__enter__` or `__exit__`, if the manager is an instance of a class whose text we have. */
function callManagerMethod(manager: Term, which: 'enter' | 'exit', frame: Frame): Term | undefined {
  const method = findField(manager, `__${which}__`) ?? findField(manager, `__a${which}__`);
  if (!isFunction(method)) return undefined;
  const raised = which === 'exit' ? [0, 1, 2].map((n) => createOperator(`argument ${n}`, [manager])) : [];
  const mark = markAssertions(frame);
  const result = invoke(bindMethod(method, manager), raised, { ...frame, via: frame.via ?? frame.statement });
  settlePending(mark, frame);
  return result;
}

/** A manager swallows the block's failure if its `__exit__` returns true. Of one in the code under test, we cannot tell. */
function guardByManager(inside: Assertion[], manager: Term, frame: Frame): void {
  const result = callManagerMethod(manager, 'exit', frame);
  const results =
    result && isOperator(result, 'any of') ? result.parts.filter((each) => !isOperator(each, 'when')) : [result];
  const truths = results.map((each) => each && evaluateTruth(each));
  const isOfProject = manager.kind === 'call' && manager.parts[0].parts[0]?.path !== undefined;

  if (truths.every(Boolean)) guardAll(inside, 'swallowed', frame.statement);
  else if (result ? truths.some((truth) => truth !== false) : isOfProject) guardAsMaybeCaught(inside, frame.statement);
}
