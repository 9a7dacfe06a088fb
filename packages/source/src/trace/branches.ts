// `if` and loops: the conditions that they put on the code within and after them.
import { claimsThat } from '../dialects/conditions.ts';
import type { Statement } from '../syntax/tree.ts';
import { operator, type Term, termsIn } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate } from './expressions.ts';
import { underCondition } from './operators.ts';
import { truthOf } from './folding.ts';
import { addAssertions, type Frame, guardAll } from './frame.ts';
import { summed } from './functions.ts';
import { failsAtOnce } from './handlers.ts';
import { execute, type Exit, inBlock } from './statements.ts';
import { addStep } from './steps.ts';
import { forEachRow, rowsOf } from './tables.ts';

export function executeIf({ test, body, otherwise, site }: Statement & { kind: 'if' }, frame: Frame): Exit[] {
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
  // A skip shows in the test's status, but one that waits for a wrong result shows only once the code is broken.
  if (body.some(isSkip) && [...termsIn([condition])].some(({ path }) => path !== undefined))
    ifYes.push({ guard: { kind: 'unreachable', key: '', site }, by: 'return' });
  const isCertain = (exits: Exit[]): boolean => exits.some(({ guard }) => guard.kind === 'unreachable');
  if (truthOf(condition) !== undefined || (isCertain(ifYes) && isCertain(ifNo))) return [...ifYes, ...ifNo];
  const unless =
    (other: Frame) =>
    (exit: Exit): Exit => ({ ...exit, guard: other.guards.at(-1)! });
  return [...(failsAtOnce(body) ? [] : ifYes.map(unless(no))), ...ifNo.map(unless(yes))];
}

function isSkip(statement: Statement): boolean {
  const call = statement.kind === 'evaluate' && statement.value.kind === 'call' ? statement.value : undefined;
  return /^(skip|skipTest|xfail|fixme|todo)$/.test(call?.parts[0]!.name ?? '');
}

export function executeLoop({ target, over, body, site }: Statement & { kind: 'loop' }, frame: Frame): Exit[] {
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
