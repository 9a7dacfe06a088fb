import { claimsThat } from '../dialects/conditions.ts';
import type { Guard } from '../outline.ts';
import type { Statement } from '../syntax/tree.ts';
import { operator, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate, underCondition } from './expressions.ts';
import { truthOf } from './folding.ts';
import { abandon, addAssertions, type Frame, guardAll, isReached } from './frame.ts';
import { summed } from './functions.ts';
import { executeTry, failsAtOnce } from './handlers.ts';
import { Scope } from './scope.ts';
import { addStep, isEffect, stepOf } from './steps.ts';
import { forEachRow, rowsOf } from './tables.ts';
import { executeWith } from './with-blocks.ts';

/** A way out of a block, and what it makes of the code after it. */
export interface Exit {
  guard: Guard;
  by: 'return' | 'break' | 'continue';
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
  const exit = (by: Exit['by']): Exit[] => [{ guard: { kind: 'unreachable', key: '', site }, by }];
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
      return exit('return');
    }
    case 'throw':
      // A throw fails the test, so the code after it is no less sure for it.
      addStep(operator('throw', [summed(evaluate(statement.value, frame), frame)], site), frame);
      return [];
    case 'break':
    case 'continue':
      return exit(statement.kind);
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
  const mark = frame.trace.assertions.length;
  let first: Exit | undefined;
  let leaving: Exit | undefined;
  const follow = (row: Term, outer: Frame): void => {
    const inner = inBlock(first ? { ...outer, guards: [...outer.guards, first.guard] } : outer);
    if (target) bind(target, row, { ...inner, guards: frame.guards }, 'declare');
    const exits = execute(body, inner).filter(({ by }) => by !== 'continue');
    first ??= exits[0];
    leaving ??= exits.find(({ by }) => by === 'return');
  };
  // The body of a `while` may change what its test reads, so only a literal `false` rules it out.
  const isNever = over.kind === 'literal' && !over.value;
  if (target) forEachRow(table, frame, site, follow);
  else follow(table, underCondition(frame, isNever ? table : operator('while', [table]), true, site));
  // The body was followed once for all rows, of which an exit cuts some off.
  if (first && target && !rowsOf(table)) guardAll(frame.trace.assertions.slice(mark), 'conditional', first.guard.site);
  return leaving ? [{ by: 'return', guard: { kind: 'conditional', key: table.key, site: leaving.guard.site } }] : [];
}
