// The places where source gives a fixed result for a fixed input. Most are honest: only the tests can tell which are not.
import { memoizeWeakly } from '@test-receipt/receipt';
import { toModuleName } from '../imports.ts';
import { readSpecifier, readText } from '../outline/definitions.ts';
import type { SourceRange } from '../syntax/range.ts';
import type { Expression, Primitive, Statement } from '../syntax/tree.ts';
import { type Alternatives, combine, findCollection, type Pin, readCondition, readConstant } from './constants.ts';
import {
  isOperation,
  listOrigins,
  listPatternNames,
  listReturned,
  listScopes,
  listValues,
  type Place,
  readAssignment,
  resolveVariable,
  type SourceScope,
} from './scopes.ts';

/** The literals of a fixed result, or an error. */
export type FixedResult = Primitive[] | 'throws';

/** A branch on literal inputs, or an entry of a lookup table. */
export interface SpecialCase {
  pins: Pin[];
  /** Undefined where the result is computed. */
  result: FixedResult | undefined;
  range: SourceRange;
}

/** An entry of a table, whatever is looked up in it. */
export type TableEntry = Omit<SpecialCase, 'pins'> & { key: Primitive[] };

/** A look into a table that is known only by its name, as one of another file is. */
export interface Lookup {
  table: string;
  subject: Expression;
}

/** What one name of a file does with its inputs. Functions without a name count toward the one around them. */
export interface SourceFunction {
  name: string;
  range: SourceRange | undefined;
  isMethod: boolean;
  hasParameters: boolean;
  /** It returns something that is not fixed. */
  computes: boolean;
  cases: SpecialCase[];
  lookups: Lookup[];
  /** What it returns whatever it is given. */
  constant: Primitive[] | undefined;
  /** The fixed results among which it chooses by how often it was called. */
  inTurn: Primitive[][];
}

export const listSourceFunctions: (body: Statement[]) => SourceFunction[] = memoizeWeakly((body) =>
  listScopes(body).map(describeFunction),
);

function describeFunction(scope: SourceScope): SourceFunction {
  const { name, syntax, owner, isNamed, places } = scope;
  const read = (node: Expression): Primitive[] | undefined => readConstant({ node, scope });
  const [first] = syntax?.body.filter(({ kind }) => kind !== 'evaluate' && kind !== 'bind') ?? [];
  const isAtOnce =
    isNamed && first?.kind === 'return' && syntax!.body.slice(0, syntax!.body.indexOf(first)).every(isIdle);
  return {
    name,
    range: syntax?.range,
    isMethod: owner !== undefined,
    hasParameters: (syntax?.parts ?? []).flatMap(listPatternNames).some((each) => each !== 'self' && each !== 'cls'),
    computes: listReturned(scope).some((value) => !read(value)),
    cases: places.flatMap(listCases),
    lookups: places.flatMap(listLookups),
    constant: isAtOnce && first.value ? read(first.value) : undefined,
    inTurn: isNamed ? listResultsInTurn(scope) : [],
  };
}

/** A function that only computes locals before it returns a constant has done nothing with them. */
function isIdle(statement: Statement): boolean {
  return statement.kind === 'bind' && statement.target.kind === 'name' && statement.value.kind !== 'call';
}

function listCases(place: Place): SpecialCase[] {
  const { node, parent, scope } = place;
  const { range } = node;
  const toCases = (alternatives: Alternatives, result: FixedResult | undefined): SpecialCase[] =>
    alternatives.filter((pins) => pins.length > 0).map((pins) => ({ pins, result, range }));
  const branch = (test: Expression, holds: boolean, value: Expression): SpecialCase[] =>
    toCases(readCondition({ node: test, scope }, holds), readConstant({ node: value, scope }));

  if (node.kind === 'if') return listBranches({ ...place, node });
  if (node.kind === 'return' && isOperation(node.value, '||', '&&')) {
    // `a === 1900 || rule(a)` is true for 1900, and `rule(a) && a !== 1900` false.
    const holds = isOperation(node.value, '||');
    const alternatives = readCondition({ node: node.value, scope }, holds);
    return alternatives.some((pins) => pins.length === 0) ? toCases(alternatives, [holds]) : [];
  }
  if (!('parts' in node)) return [];
  const [first, second, third] = node.parts;
  if (!first || !second) return [];
  if (isOperation(node, '?')) return [...branch(first, true, second), ...branch(first, false, third!)];
  if (isOperation(node, '&&') && isOperation(parent?.node, '||')) return branch(first, true, second);
  const table = findTable(node, scope);
  const found = table && findCollection({ node: table, scope });
  return found ? toSpecialCases(readEntries(found.node)(found.scope), second) : [];
}

/** The `table` of `table[input]` and `table.get(input)`. */
function findTable(node: Expression, scope: SourceScope): Expression | undefined {
  const [first, second] = node.parts;
  const isGet = node.kind === 'call' && first!.name === 'get';
  const table = isOperation(node, '[]') ? first : isGet ? first!.parts[0] : undefined;
  return table && second && !readConstant({ node: second, scope }) ? table : undefined;
}

function listLookups({ node, scope }: Place): Lookup[] {
  const table = 'parts' in node ? findTable(node, scope) : undefined;
  if (!table || !('parts' in node) || findCollection({ node: table, scope })) return [];
  const origin = resolveVariable({ node: table, scope }).node;
  const specifier = readSpecifier(origin.name === 'default' ? (origin.parts[0] ?? origin) : origin);
  if (specifier === undefined && origin.kind !== 'member') return [];
  return [{ table: specifier === undefined ? origin.name : toModuleName(specifier), subject: node.parts[1]! }];
}

/** The tables at the top of a file and of its classes. One that is the module itself has the module's name. */
export const listTables: (body: Statement[]) => { name: string; entries: TableEntry[] }[] = memoizeWeakly((body) => {
  const [scope] = listScopes(body) as [SourceScope];
  return scope.places.flatMap(({ node }) => {
    const { target, value } = readAssignment(node) ?? {};
    const found = value && findCollection({ node: value, scope });
    if (!target || !found) return [];
    const name = /^(default|exports)$/.test(target.name) ? toModuleName(node.range.file.path) : target.name;
    return { name, entries: readEntries(found.node)(found.scope) };
  });
});

function listBranches(place: Place<Statement & { kind: 'if' }>): SpecialCase[] {
  const { node, parent, scope } = place;
  const siblings = parent && 'body' in parent.node ? parent.node.body : [];
  const isCase = node.test.range === node.range;
  // A `case` with no statements falls through to the next. All cases of one switch have its range.
  const body =
    isCase && node.body.length === 0
      ? listFollowing(node, siblings)
          .flatMap((each) => (each.kind === 'if' && each.range === node.range ? [each.body] : []))
          .find((each) => each.length > 0)
      : node.body;
  const leaves = node.body.at(-1)?.kind === 'return' || node.body.at(-1)?.kind === 'throw';
  const listOtherwise = (): Statement[] =>
    node.otherwise.length === 0 && leaves ? listFollowing(node, siblings).slice(0, 1) : node.otherwise;

  const outer = parent?.node.kind === 'if' && siblings.includes(node) && siblings.every(({ kind }) => kind === 'if');
  const around = outer ? readCondition({ node: (parent.node as typeof node).test, scope }, true) : [[]];
  return [true, false].flatMap((holds) => {
    const own = readCondition({ node: node.test, scope }, holds).filter((pins) => pins.length > 0);
    if (own.length === 0) return [];
    const statements = holds ? (body ?? []) : listOtherwise();
    const start = isCase ? node.test.parts[1]!.range.start : node.range.start;
    const range = {
      ...node.range,
      start,
      end: Math.max(statements.at(-1)?.range.end ?? 0, isCase ? start : node.test.range.end),
    };
    return combine(around, own).map((pins) => ({ pins, result: readResult(statements, scope), range }));
  });
}

function listFollowing(statement: Statement, siblings: Statement[]): Statement[] {
  const index = siblings.indexOf(statement);
  return index === -1 ? [] : siblings.slice(index + 1);
}

/** What a branch ends by returning, assigning or sending. */
function readResult(statements: Statement[], scope: SourceScope): FixedResult | undefined {
  const last = statements.findLast((each) => each.kind !== 'break' && (each.kind !== 'return' || each.value));
  if (last?.kind === 'block') return readResult(last.body, scope);
  if (last?.kind === 'throw') return 'throws';
  if (!last || !('value' in last) || !last.value) return undefined;
  const value = readAssignment(last.value)?.value ?? last.value;
  const isSent = value.kind === 'call' && /^(json|send|end|write|log|print|echo|resolve)$/.test(value.parts[0].name);
  return readConstant({ node: (isSent && value.parts[1]) || value, scope });
}

export function toSpecialCases(entries: TableEntry[], subject: Expression): SpecialCase[] {
  return entries.map(({ key, ...entry }) => ({ ...entry, pins: [{ subject, values: key }] }));
}

/** A table is read once, however many places look into it. */
const readEntries = memoizeWeakly((table: Expression) =>
  memoizeWeakly((scope: SourceScope): TableEntry[] =>
    table.parts.flatMap((entry) => {
      const read = (node: Expression): Primitive[] | undefined => readConstant({ node, scope });
      const isPair = isOperation(entry, ':') || (entry.kind === 'array' && entry.parts.length === 2);
      // JavaScript writes every key of an object as text.
      const name = /^-?\d+(\.\d+)?$/.test(entry.name) ? Number(entry.name) : entry.name;
      const key = entry.kind === 'named' ? [name] : isPair ? read(entry.parts[0]!) : undefined;
      return key ? { key, result: read(entry.parts.at(-1)!), range: entry.range } : [];
    }),
  ),
);

function listResultsInTurn(scope: SourceScope): Primitive[][] {
  const read = (node: Expression): Primitive[][] => {
    const literals = readConstant({ node, scope });
    return literals ? [literals] : isOperation(node, '?') ? node.parts.slice(1).flatMap(read) : [];
  };
  const isCounted = (start: Expression): boolean =>
    listOrigins({ node: start, scope }).some((node) => isCounter(node, scope));

  const queued = listReturned(scope).flatMap((value) => {
    const [first, second] = value.parts;
    const isTaken = value.kind === 'call' && /^(shift|pop|popleft)$/.test(first!.name);
    const isNext = value.kind === 'call' && first!.name === 'next';
    const list = isTaken
      ? first!.parts[0]
      : isNext
        ? second
        : isOperation(value, '[]') && isCounted(second!)
          ? first
          : undefined;
    const found = list && findCollection({ node: list, scope });
    return found && found.scope !== scope ? found.node.parts.flatMap(read) : [];
  });
  const isChosen = scope.places.some(({ node }) => {
    const test = node.kind === 'if' ? node.test : isOperation(node, '?') ? node.parts[0] : undefined;
    return isOperation(test, '===', '==', '%') && readText(test.parts[1]) === undefined && isCounted(test);
  });
  return isChosen ? [...queued, ...listReturned(scope).flatMap(read)] : queued;
}

/** A variable that outlives a call, and that the function raises by one. */
function isCounter(node: Expression, scope: SourceScope): boolean {
  const values = listValues({ node, scope });
  const isWithin = ({ range }: Expression): boolean =>
    range.start >= scope.syntax!.range.start && range.end <= scope.syntax!.range.end;
  return values.some(
    ({ node: value, scope: holder }) =>
      holder !== scope &&
      isOperation(value, 'update +') &&
      isWithin(value) &&
      value.parts[1]?.kind === 'literal' &&
      value.parts[1].value === 1,
  );
}
