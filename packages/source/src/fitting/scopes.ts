// The functions of a source file, with what each name may hold in them. Nothing is evaluated, and order is ignored.
import { memoizeWeakly } from '@test-receipt/receipt';
import { readText } from '../outline/definitions.ts';
import type { Operator } from '../syntax/operators.ts';
import {
  type ClassExpression,
  type Expression,
  type FunctionExpression,
  listChildren,
  type Operation,
  type Statement,
  type Syntax,
} from '../syntax/tree.ts';

/** A function, or the top of a file. */
export interface SourceScope {
  /** The name that the function is bound to, or else that of the function around it. Empty at the top. */
  name: string;
  syntax?: FunctionExpression;
  /** The class of which the function is a method. */
  owner?: ClassExpression | undefined;
  isNamed: boolean;
  outer?: SourceScope;
  /** Every value that is given to a name. A field of `this` stands in the top scope, under `.name`. */
  values: Map<string, Expression[]>;
  /** Where each of those names is written, here or in an inner function. */
  uses: Map<string, Place[]>;
  /** All statements and expressions but those of inner functions, the outermost first. */
  places: Place[];
}

export interface Place<Node = Expression | Statement> {
  node: Node;
  parent: Place | undefined;
  scope: SourceScope;
}

/** An expression, and the scope in which its names are looked up. */
export type Scoped = Pick<Place<Expression>, 'node' | 'scope'>;

const SELF = new Set(['this', 'self', 'cls']);

export const listScopes: (body: Statement[]) => SourceScope[] = memoizeWeakly((body) => {
  const top: SourceScope = { name: '', isNamed: false, values: new Map(), uses: new Map(), places: [] };
  const scopes = [top];

  const visit = (node: Syntax, parent: Place | undefined, scope: SourceScope): void => {
    const place = 'kind' in node ? { node, parent, scope } : parent;
    if (place && place !== parent) scope.places.push(place);
    const inner = 'kind' in node && node.kind === 'function' ? createFunctionScope(node, parent, scope) : scope;
    if (inner !== scope) scopes.push(inner);
    for (const child of listChildren(node)) visit(child, place, inner);
  };
  for (const statement of body) visit(statement, undefined, top);
  // Outer scopes come first, so an assignment finds the variable that it changes.
  for (const scope of scopes) for (const place of scope.places) declare(place, top);
  for (const scope of scopes) for (const place of scope.places) noteUse(place);
  return scopes;
});

function noteUse(place: Place): void {
  const { node, scope } = place;
  if (node.kind !== 'name') return;
  const uses = findHolder(node.name, scope)?.uses;
  if (uses?.has(node.name)) uses.get(node.name)!.push(place);
  else uses?.set(node.name, [place]);
}

function createFunctionScope(syntax: FunctionExpression, parent: Place | undefined, outer: SourceScope): SourceScope {
  const name = parent && readBoundName(parent.node);
  const around = parent?.parent?.node;
  const values = new Map(syntax.parts.flatMap(listPatternNames).map((each): [string, Expression[]] => [each, []]));
  const owner = around?.kind === 'class' ? around : undefined;
  return {
    name: name ?? outer.name,
    isNamed: name !== undefined,
    syntax,
    owner,
    outer,
    values,
    uses: new Map(),
    places: [],
  };
}

/** The name to which a binding, an assignment or an object's entry gives its value. */
function readBoundName(node: Expression | Statement): string | undefined {
  if (node.kind === 'named') return node.name;
  if (node.kind === 'operator' && node.name === ':') return readText(node.parts[0]);
  const target = readAssignment(node)?.target;
  return target?.kind === 'name' || target?.kind === 'member' ? target.name : undefined;
}

export function readAssignment(node: Expression | Statement): { target: Expression; value: Expression } | undefined {
  if (node.kind === 'bind') return node;
  return isOperation(node, '=') ? { target: node.parts[0]!, value: node.parts[1]! } : undefined;
}

function declare({ node, parent, scope }: Place, top: SourceScope): void {
  const add = (holder: SourceScope, name: string, value: Expression): void => {
    const known = holder.values.get(name);
    // A parameter that is assigned to has two values: its argument is unknown.
    if (known) known.push(...(known.length === 0 ? [value, value] : [value]));
    else holder.values.set(name, [value]);
  };
  const loop = node.kind === 'loop' && node.target && { target: node.target, value: node.over };
  const clause = isOperation(node, 'for') && { target: node.parts[0]!, value: node.parts[1]! };
  const { target, value } = readAssignment(node) ?? (loop || clause || {});
  if (!target || !value) return;

  if (isOwnField(target) || parent?.node.kind === 'class') return add(top, `.${target.name}`, value);
  for (const name of listPatternNames(target)) {
    const holder = isOperation(node, '=') ? (findHolder(name, scope) ?? scope) : scope;
    // An item or a field of a value is not that value, but comes from it.
    const isPart = target.kind !== 'name' || loop || clause;
    add(holder, name, isPart ? { kind: 'member', name, parts: [value], range: value.range } : value);
  }
}

export function listPatternNames(pattern: Expression): string[] {
  if (pattern.kind === 'name') return [pattern.name];
  if (pattern.kind === 'member' || isOperation(pattern, '[]')) return [];
  return (isOperation(pattern, 'default') ? pattern.parts.slice(0, 1) : pattern.parts).flatMap(listPatternNames);
}

function isOwnField(node: Expression): boolean {
  return node.kind === 'member' && SELF.has(node.parts[0].name);
}

/** The scope that declares a name. Undefined for a global. */
export function findHolder(name: string, scope: SourceScope | undefined): SourceScope | undefined {
  return !scope || scope.values.has(name) ? scope : findHolder(name, scope.outer);
}

/** All that a variable, or a field of `this`, is given anywhere. */
export function listValues({ node, scope }: Scoped): Scoped[] {
  const name = node.kind === 'name' ? node.name : isOwnField(node) ? `.${node.name}` : undefined;
  const holder = name === undefined ? undefined : findHolder(name, scope);
  return holder?.values.get(name!)?.map((value) => ({ node: value, scope: holder })) ?? [];
}

/** Follows variables that are given a value once, to the expression that they stand for. */
export function resolveVariable(start: Scoped): Scoped {
  const seen = new Set<Expression>();
  for (let at = start; ;) {
    const [only, other] = listValues(at);
    if (!only || other || seen.has(only.node)) return at;
    seen.add(only.node);
    at = only;
  }
}

/** How many expressions are followed in search of where a value comes from. */
const MAX_ORIGINS = 200;

/** An expression, all within it, and all that its variables may hold. The bodies of functions are left out. */
export function listOrigins(start: Scoped): Expression[] {
  const found = new Map([[start.node, start.scope]]);
  for (const [node, scope] of found) {
    if (found.size > MAX_ORIGINS) break;
    if (node.kind === 'function' || node.kind === 'class') continue;
    for (const part of node.parts) found.set(part, scope);
    for (const value of listValues({ node, scope })) found.set(value.node, value.scope);
  }
  return [...found.keys()];
}

export function isOperation<Name extends Operator>(
  node: Expression | Statement | undefined,
  ...names: Name[]
): node is Operation & { name: Name } {
  return node?.kind === 'operator' && (names as Operator[]).includes(node.name);
}

/** The place itself, and those around it within its function. */
export function listAncestors(place: Place): Place[] {
  const all = [place];
  for (let at = place.parent; at?.scope === place.scope; at = at.parent) all.push(at);
  return all;
}

export function listReturned({ places }: SourceScope): Expression[] {
  return places.flatMap(({ node }) => (node.kind === 'return' && node.value ? node.value : []));
}
