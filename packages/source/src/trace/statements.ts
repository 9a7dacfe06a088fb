import { claimsThat } from '../dialects/conditions.ts';
import type { Guard } from '../outline.ts';
import type { Statement } from '../syntax/tree.ts';
import { operator, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate, underCondition } from './expressions.ts';
import { truthOf } from './folding.ts';
import { abandon, addAssertions, type Frame, isReached } from './frame.ts';
import { summed } from './functions.ts';
import { executeTry, executeWith, failsAtOnce } from './handlers.ts';
import { Scope } from './scope.ts';
import { addStep, isEffect, stepOf } from './steps.ts';
import { forEachRow } from './tables.ts';

/** A way out of a block, and what it makes of the code after it. A jump ends at its loop. */
export interface Exit {
  guard: Guard;
  isJump: boolean;
}

/** Code after an exit is still followed, so that its assertions can be shown as cut off. */
export function execute(body: Statement[], start: Frame): Exit[] {
  const exits: Exit[] = [];
  let { guards } = start;
  for (const statement of body) {
    const frame = { ...start, guards, statement: statement.site };
    const own = executeOne(statement, frame);
    if (own.length === 0 || !isReached(frame)) continue;
    exits.push(...own);
    guards = [...guards, ...own.map((exit) => exit.guard)];
  }
  return exits;
}

/** Python has no scope for a block. */
export function inBlock(frame: Frame): Frame {
  return frame.machine.isPython ? frame : { ...frame, scope: new Scope(frame.scope) };
}

function executeOne(statement: Statement, frame: Frame): Exit[] {
  const { site } = statement;
  const exit = (isJump: boolean): Exit[] => [{ guard: { kind: 'unreachable', key: '', site }, isJump }];
  switch (statement.kind) {
    case 'evaluate': {
      const mark = frame.trace.assertions.length;
      const value = evaluate(statement.value, frame);
      if (statement.value.name === '=') noteBound(value, frame);
      else addStep(value, frame);
      abandon(mark, frame);
      return [];
    }
    case 'bind': {
      const value = evaluate(statement.value, frame);
      noteBound(value, frame);
      bind(statement.target, value, frame, frame.scope.shared.has(statement.target.name) ? 'assign' : 'declare');
      return [];
    }
    case 'share':
      for (const name of statement.names) frame.scope.shared.add(name);
      return [];
    case 'assert':
      addAssertions(claimsThat(summed(evaluate(statement.value, frame), frame)), frame);
      return [];
    case 'return': {
      const value = statement.value && evaluate(statement.value, frame);
      if (value && isReached(frame)) frame.returns.push(value);
      return exit(false);
    }
    case 'throw':
      // A throw fails the test, so the code after it is no less sure for it.
      addStep(operator('throw', [summed(evaluate(statement.value, frame), frame)], site), frame);
      return [];
    case 'jump':
      return exit(true);
    case 'block':
      return execute(statement.body, inBlock(frame));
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

function noteBound(value: Term, frame: Frame): void {
  if (!frame.declare && isEffect(value) && isReached(frame)) frame.trace.bound.push(stepOf(value, frame));
}

function executeIf({ test, body, otherwise, site }: Statement & { kind: 'if' }, frame: Frame): Exit[] {
  const condition = summed(evaluate(test, frame), frame);
  // `if (wrong) throw …` is an assertion written by hand.
  if (failsAtOnce(body) && !frame.inCallback && !frame.declare) {
    if (truthOf(condition) !== false && !/^(argument|error)/.test(condition.name))
      addAssertions(claimsThat(condition, true), frame);
    return execute(otherwise, inBlock(frame));
  }
  if (frame.isQuiet) addStep(operator('=', [condition]), frame);

  const [yes, no] = [underCondition(frame, condition, true, site), underCondition(frame, condition, false, site)];
  const [ifYes, ifNo] = [execute(body, inBlock(yes)), execute(otherwise, inBlock(no))];
  const isCertain = (exits: Exit[]): boolean => exits.some(({ guard }) => guard.kind === 'unreachable');
  if (truthOf(condition) !== undefined || (isCertain(ifYes) && isCertain(ifNo))) return [...ifYes, ...ifNo];
  const unless =
    (other: Frame) =>
    (exit: Exit): Exit => ({ ...exit, guard: other.guards.at(-1)! });
  return [...(failsAtOnce(body) ? [] : ifYes.map(unless(no))), ...ifNo.map(unless(yes))];
}

function executeLoop({ target, over, body, site }: Statement & { kind: 'loop' }, frame: Frame): Exit[] {
  const table = summed(evaluate(over, frame), frame);
  const exits: Exit[] = [];
  const follow = (row: Term, outer: Frame): void => {
    const inner = inBlock(outer);
    if (target) bind(target, row, { ...inner, guards: frame.guards }, 'declare');
    exits.push(...execute(body, inner).filter(({ isJump }) => !isJump));
  };
  // The body of a `while` may change what its test reads, so only a literal `false` rules it out.
  const isNever = over.kind === 'literal' && !over.value;
  if (target) forEachRow(table, frame, site, follow);
  else follow(table, underCondition(frame, isNever ? table : operator('while', [table]), true, site));
  return exits
    .slice(0, 1)
    .map((exit) => ({ ...exit, guard: { kind: 'conditional', key: table.key, site: exit.guard.site } }));
}
