import { claimsThat } from '../dialects/conditions.ts';
import type { Guard } from '../outline.ts';
import type { Statement } from '../syntax/tree.ts';
import { operator, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate } from './expressions.ts';
import { abandon, addAssertions, type Frame, isReached } from './frame.ts';
import { summed } from './functions.ts';
import { executeTry } from './handlers.ts';
import { Scope } from './scope.ts';
import { addStep, isEffect, stepOf } from './steps.ts';
import { executeWith } from './with-blocks.ts';
import { executeIf, executeLoop } from './branches.ts';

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
