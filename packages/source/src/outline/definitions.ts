// The model of a source file: the things that it defines, each with its code. Nothing is interpreted.
import type { SourceRange } from '../syntax/range.ts';
import { type Expression, listAllSyntax, type Statement, type Syntax } from '../syntax/tree.ts';

/**
 * A `value` is anything else with a name, and an `entry` a piece of data in an object. A `link` passes on what is
 * defined elsewhere: an import, or an export of a local name. An `effect` is a statement that defines nothing.
 */
export type DefinitionKind =
  | 'function'
  | 'class'
  | 'method'
  | 'value'
  | 'entry'
  | 'link'
  | 'effect'
  | 'option'
  | 'flag'
  | 'route';

export interface Definition {
  kind: DefinitionKind;
  /** `default` for what a module as a whole exports. Empty for an effect. */
  name: string;
  /** The name of the class, object or function that it belongs to. Empty at the top of a file. */
  owner: string;
  range: SourceRange;
  /** Without the members of a class or an object, which are definitions of their own. */
  code: Syntax[];
  /** With them. */
  whole: Syntax[];
  /** It lies within the code of another definition, as an option or the method of a returned object does. */
  parent?: Definition | undefined;
}

/** The definitions at the top of a file, and the members of its classes and objects. */
export function listDefinitions(body: Statement[], owner = ''): Definition[] {
  return body.flatMap((statement) => readStatement(statement, owner));
}

function readStatement(statement: Statement, owner: string): Definition[] {
  const inner = (...bodies: Statement[][]): Definition[] => listDefinitions(bodies.flat(), owner);
  switch (statement.kind) {
    case 'bind':
      return readAssignment(statement.target, statement.value, owner) ?? [createEffect(statement, owner)];
    case 'evaluate': {
      const [target, value] = isAssignment(statement.value) ? statement.value.parts : [];
      return (target && value && readAssignment(target, value, owner)) ?? [createEffect(statement, owner)];
    }
    case 'block':
      return inner(statement.body);
    case 'if':
      return [createEffect(statement.test, owner), ...inner(statement.body, statement.otherwise)];
    case 'try':
      return inner(statement.body, ...statement.handlers.map(({ body }) => body), statement.otherwise);
    default:
      return [createEffect(statement, owner)];
  }
}

function isAssignment({ kind, name }: Expression): boolean {
  return kind === 'operator' && name === '=';
}

function createEffect(syntax: Statement | Expression, owner: string): Definition {
  return { kind: 'effect', name: '', owner, range: syntax.range, code: [syntax], whole: [syntax] };
}

/** Undefined for a target that has no name, such as `table[key]`. */
function readAssignment(target: Expression, assigned: Expression, owner: string): Definition[] | undefined {
  // `a.get = a.header = function () {}`
  const targets = [target];
  let value = assigned;
  for (; isAssignment(value); value = value.parts[1]!) targets.push(value.parts[0]!);
  const all = targets.flatMap((each) => listPlaces(each, owner));
  return all.length > 0 ? all.flatMap((place) => define(place, value)) : undefined;
}

type Place = Pick<Definition, 'name' | 'owner' | 'range'>;

function listPlaces(target: Expression, owner: string): Place[] {
  const { kind, name, parts, range } = target;
  if (kind === 'name') return [{ name, owner, range }];
  if (name === 'default' && kind === 'operator') return listPlaces(parts[0]!, owner);
  if (['object', 'array', 'named'].includes(kind)) return parts.flatMap((part) => listPlaces(part, owner));

  const key = kind === 'member' ? name : name === '[]' ? readText(parts[1]) : undefined;
  let [object] = parts;
  if (key === undefined || !object) return [];
  if (object.name === 'module' && key === 'exports') return [{ name: 'default', owner: '', range }];
  if (object.name === 'prototype') object = object.parts[0] ?? object;
  return [{ name: key, owner: object.name === 'exports' ? '' : object.name, range }];
}

function define(place: Place, value: Expression): Definition[] {
  const own = { ...place, code: [value], whole: [value] };
  if (value.kind === 'function') return [{ ...own, kind: place.owner ? 'method' : 'function' }];
  // `export { a as b } from './a'` gives users a name of its own, so it is a value.
  const keepsName = value.name === place.name || value.name === 'default';
  if (isImport(value) ? value.kind !== 'member' || keepsName : value.kind === 'name' && keepsName)
    return [{ ...own, kind: 'link' }];
  if (value.kind === 'class') {
    const name = place.name === 'default' && value.name ? value.name : place.name;
    const header: Definition = { ...own, kind: 'class', code: [...value.parts, ...value.decorators] };
    const alias: Definition[] = name === place.name ? [] : [{ ...header, name }];
    return [header, ...alias, ...listDefinitions(value.body, name)];
  }
  if (value.kind !== 'object' || place.owner) return [{ ...own, kind: 'value' }];

  // The entries of `module.exports = { … }` stand at the top of the file.
  const owner = place.name === 'default' ? '' : place.name;
  const members = value.parts.flatMap((entry) =>
    entry.kind === 'named' ? define({ name: entry.name, owner, range: entry.range }, entry.parts[0]) : [],
  );
  const asEntry = (each: Definition): Definition =>
    each.kind === 'value' && owner ? { ...each, kind: 'entry' } : each;
  return [{ ...own, kind: 'value', code: value.parts.filter(({ kind }) => kind !== 'named') }, ...members.map(asEntry)];
}

export function isImport(value: Expression): boolean {
  return readSpecifier(value) !== undefined || (value.kind === 'member' && isImport(value.parts[0]));
}

/** The specifier of an `import` or a `require(…)`. */
export function readSpecifier(syntax: Syntax): string | undefined {
  if (!('parts' in syntax)) return undefined;
  if (syntax.kind === 'module') return syntax.name;
  return syntax.kind === 'call' && syntax.parts[0].name === 'require' ? readText(syntax.parts[1]) : undefined;
}

/** The value of a string without variables. */
export function readText(syntax: Syntax | undefined): string | undefined {
  if (!syntax || !('parts' in syntax)) return undefined;
  if (syntax.kind === 'literal') return typeof syntax.value === 'string' ? syntax.value : undefined;
  return syntax.kind === 'operator' && syntax.name === 'concat' && syntax.parts.length === 1
    ? readText(syntax.parts[0])
    : undefined;
}

/** The expressions in some code, the outermost first. */
export function listExpressions(code: Syntax[]): Expression[] {
  return listAllSyntax(code as Statement[]).filter((each) => 'parts' in each);
}
