// The one small syntax that JavaScript, TypeScript and Python are lowered to. It has no layout, comments or types.
import { memoizeWeakly } from '@test-receipt/receipt';
import type { Operator } from './operators.ts';
import type { SourceRange } from './range.ts';

export type Primitive = string | number | boolean | null | undefined;

/**
 * | kind     | name                | parts                |
 * |----------|---------------------|----------------------|
 * | literal  |                     |                      |
 * | regex    | its source          |                      |
 * | name     | the name            |                      |
 * | module   | the specifier       |                      |
 * | member   | the property        | the object           |
 * | call     | `jsx` or none       | callee, arguments    |
 * | array    |                     | items                |
 * | object   |                     | `named` entries      |
 * | named    | a key or keyword    | the value            |
 * | operator | see operators.ts    | operands             |
 */
export type PlainKind = PlainShape<unknown[]>['kind'];

/** The name of a call that was written as a JSX element. */
export const JSX_ELEMENT = 'jsx';

interface Node {
  name: string;
  parts: Expression[];
  range: SourceRange;
}

/** The kind, name and parts that plain expressions and terms have in common. Some kinds always have a first part. */
export type PlainShape<Parts extends unknown[]> =
  | { kind: 'operator'; name: Operator; parts: Parts }
  | { kind: 'call' | 'member' | 'named'; name: string; parts: [Parts[number], ...Parts] }
  | { kind: 'literal' | 'regex' | 'name' | 'module' | 'array' | 'object'; name: string; parts: Parts };

/**
 * What sets some code apart from code of the same parts: `new f()`, `f?.()`, a generator expression, and an `async`
 * function that gives a plain value.
 */
export type Form = 'new' | 'optional' | 'lazy' | 'async';

export type PlainExpression = PlainShape<Expression[]> & { value?: Primitive; form?: Form; range: SourceRange };

export type Operation = PlainExpression & { kind: 'operator' };

/** A function, method or lambda. Its `parts` are its parameters. */
export interface FunctionExpression extends Node {
  kind: 'function';
  body: Statement[];
  isAsync: boolean;
  isGenerator?: boolean;
  decorators: Expression[];
}

/** A class. Its `parts` are its bases, and its `body` binds its members. */
export interface ClassExpression extends Node {
  kind: 'class';
  body: Statement[];
  decorators: Expression[];
}

/** An expression also serves as the pattern on the left of a binding. */
export type Expression = PlainExpression | FunctionExpression | ClassExpression;

/** A `catch` or `except` clause. */
export interface Handler {
  target?: Expression | undefined;
  /** The types of error that the clause catches. Without them it catches everything. */
  types?: Expression | undefined;
  body: Statement[];
}

export type Statement = { range: SourceRange } & (
  | { kind: 'evaluate' | 'assert' | 'throw'; value: Expression }
  | { kind: 'return'; value?: Expression | undefined }
  | { kind: 'break' | 'continue' }
  | { kind: 'bind'; target: Expression; value: Expression }
  /** Python's `global` and `nonlocal`. */
  | { kind: 'share'; names: string[] }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'if'; test: Expression; body: Statement[]; otherwise: Statement[] }
  /** A loop without a target repeats while `over` holds. */
  | { kind: 'loop'; target?: Expression | undefined; over: Expression; body: Statement[] }
  | { kind: 'try'; body: Statement[]; handlers: Handler[]; otherwise: Statement[]; finalizer: Statement[] }
  | { kind: 'with'; value: Expression; target?: Expression | undefined; body: Statement[] }
);

export function createNode(
  kind: Exclude<PlainKind, 'operator'>,
  name: string,
  parts: Expression[],
  range: SourceRange,
): PlainExpression {
  return { kind, name, parts, range } as PlainExpression;
}

export function createOperation(name: Operator, parts: Expression[], range: SourceRange): Operation {
  return { kind: 'operator', name, parts, range };
}

export function createConstant(value: Primitive, range: SourceRange): PlainExpression {
  return { kind: 'literal', name: '', parts: [], value, range };
}

/** Gives the same text for two pieces of syntax that differ only in layout, quotes, comments and types. */
export function serializeSyntax(syntax: Expression | Statement | Statement[]): string {
  return JSON.stringify(syntax, (key, value: unknown) => (key === 'range' ? undefined : value));
}

export type Syntax = Expression | Statement | Handler;

export function listChildren(syntax: Syntax): Syntax[] {
  return Object.entries(syntax).flatMap(([key, value]: [string, unknown]) =>
    key !== 'range' && key !== 'names' && typeof value === 'object' && value !== null
      ? (value as Syntax | Syntax[])
      : [],
  );
}

/** A piece of syntax and all within it, the outermost first. */
export function listAllSyntax(syntax: Expression | Statement[]): Syntax[] {
  const all: Syntax[] = [syntax].flat();
  for (const each of all) for (const part of listChildren(each)) all.push(part);
  return all;
}

/** The names of all variables, properties and keys in a piece of syntax. */
function collectNames(syntax: Expression | Statement[]): Set<string> {
  return new Set(listAllSyntax(syntax).flatMap((each) => ('name' in each ? each.name : [])));
}

const collectNamesOnce = memoizeWeakly(collectNames);

export function mentions(syntax: Expression | Statement[], name: string): boolean {
  return collectNamesOnce(syntax).has(name);
}

export function measureDepth(body: Statement[]): number {
  let depth = 0;
  for (let level: Syntax[] = body; level.length > 0; level = level.flatMap(listChildren)) depth += 1;
  return depth;
}
