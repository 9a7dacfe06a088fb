// The one small syntax that JavaScript, TypeScript and Python are lowered to. It has no layout, comments or types.
import type { Site } from './site.ts';

export type Primitive = string | number | boolean | null | undefined;

/**
 * | kind     | name                | parts                |
 * |----------|---------------------|----------------------|
 * | literal  |                     |                      |
 * | regex    | its source          |                      |
 * | name     | the name            |                      |
 * | module   | the specifier       |                      |
 * | member   | the property        | the object           |
 * | call     |                     | callee, arguments    |
 * | array    |                     | items                |
 * | object   |                     | `named` entries      |
 * | named    | a key or keyword    | the value            |
 * | operator | the operator        | operands             |
 */
export type PlainKind =
  | 'literal'
  | 'regex'
  | 'name'
  | 'module'
  | 'member'
  | 'call'
  | 'array'
  | 'object'
  | 'named'
  | 'operator';

interface Node {
  name: string;
  parts: Expression[];
  site: Site;
}

export interface Plain extends Node {
  kind: PlainKind;
  value?: Primitive;
}

/** `parts` are its parameters. */
export interface FunctionExpression extends Node {
  kind: 'function';
  body: Statement[];
  isAsync: boolean;
  decorators: Expression[];
}

/** `parts` are its bases, and `body` binds its members. */
export interface ClassExpression extends Node {
  kind: 'class';
  body: Statement[];
  decorators: Expression[];
}

/** Also serves as the pattern on the left of a binding. */
export type Expression = Plain | FunctionExpression | ClassExpression;

export interface Handler {
  target?: Expression | undefined;
  /** What it catches. Everything, if not given. */
  types?: Expression | undefined;
  body: Statement[];
}

export type Statement = { site: Site } & (
  | { kind: 'evaluate' | 'assert' | 'throw'; value: Expression }
  | { kind: 'return'; value?: Expression | undefined }
  | { kind: 'break' | 'continue' }
  | { kind: 'bind'; target: Expression; value: Expression }
  /** Python's `global` and `nonlocal`. */
  | { kind: 'share'; names: string[] }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'if'; test: Expression; body: Statement[]; otherwise: Statement[] }
  /** Without a target, it repeats while `over` holds. */
  | { kind: 'loop'; target?: Expression | undefined; over: Expression; body: Statement[] }
  | { kind: 'try'; body: Statement[]; handlers: Handler[]; otherwise: Statement[]; finalizer: Statement[] }
  | { kind: 'with'; value: Expression; target?: Expression | undefined; body: Statement[] }
);

export function plain(kind: PlainKind, name: string, parts: Expression[], site: Site): Plain {
  return { kind, name, parts, site };
}

export function constant(value: Primitive, site: Site): Plain {
  return { kind: 'literal', name: '', parts: [], value, site };
}

/** The same for two pieces of syntax that differ only in layout, quotes, comments and types. */
export function shapeOf(syntax: Expression | Statement | Statement[]): string {
  return JSON.stringify(syntax, (key, value: unknown) => (key === 'site' ? undefined : value));
}

type Syntax = Expression | Statement | Handler;

/** What lies directly within it. */
function partsOf(syntax: Syntax): Syntax[] {
  return Object.entries(syntax).flatMap(([key, value]: [string, unknown]) =>
    key !== 'site' && key !== 'names' && typeof value === 'object' && value !== null
      ? (value as Syntax | Syntax[])
      : [],
  );
}

/** All the names in it: of variables, properties and keys. */
function namesWithin(syntax: Expression | Statement[]): Set<string> {
  const all: Syntax[] = [syntax].flat();
  for (const each of all) for (const part of partsOf(each)) all.push(part);
  return new Set(all.flatMap((each) => ('name' in each ? each.name : [])));
}

const mentioned = new WeakMap<object, Set<string>>();

export function mentions(syntax: Expression | Statement[], name: string): boolean {
  if (!mentioned.has(syntax)) mentioned.set(syntax, namesWithin(syntax));
  return mentioned.get(syntax)!.has(name);
}

export function depthOf(body: Statement[]): number {
  let depth = 0;
  for (let level: Syntax[] = body; level.length > 0; level = level.flatMap(partsOf)) depth += 1;
  return depth;
}
