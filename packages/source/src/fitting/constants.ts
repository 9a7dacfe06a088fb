// Values that stand in the source, and the conditions that compare an input with them.
import { readText } from '../outline/definitions.ts';
import { type Expression, type Primitive, serializeSyntax } from '../syntax/tree.ts';
import { findHolder, isOperation, resolveVariable, type Scoped, type SourceScope } from './scopes.ts';

/** What a condition, or the key of a table, asks of one input. */
export interface Pin {
  /** The input, as the source computes it. */
  subject: Expression;
  /** The literals that make up the value: one, or those of a list or an object. */
  values: Primitive[];
  /** The input need only contain the value. */
  isPartial?: boolean;
  /** The name of the constant that holds the value. */
  constant?: string | undefined;
}

/** A condition holds if all pins of one alternative do, and whatever else it asks. */
export type Alternatives = Pin[][];

const MAX_DEPTH = 12;
const MAX_ALTERNATIVES = 200;
const MAX_LITERALS = 2000;

const WRAPPERS = /^(freeze|Map|Set|dict|set|frozenset|tuple|list|iter|cycle|deque|MappingProxyType|OrderedDict)$/;
const EQUALITY_FUNCTION = /^(is|equals?|is_?close|allclose|array_equal|(is)?(deep|arrays?)?(strict)?equals?)$/i;
/** A pattern that spells out one text, with or without anchors. */
const PLAIN_PATTERN = /^(\^?)((?:[\w @,:-]|\\\W)+)(\$?)$/;
const SEARCH_METHOD = /^(includes|has|contains|startsWith|endsWith)$/i;

/** The literals of a value that no input has a say in, without the keys of objects. Undefined for any other value. */
export function readConstant(start: Scoped, depth = 0): Primitive[] | undefined {
  const { node, scope } = resolveVariable(start);
  if (node.kind === 'literal') return [node.value];
  if (isOperation(node, 'concat')) {
    const pieces = node.parts.map(readText);
    return pieces.includes(undefined) ? undefined : [pieces.join('')];
  }
  if (depth > MAX_DEPTH) return undefined;

  const literals: Primitive[] = [];
  const parts = listDataParts(node, scope);
  for (const part of parts ?? []) {
    const inner = readConstant({ node: part, scope }, depth + 1);
    if (!inner || literals.length + inner.length > MAX_LITERALS) return undefined;
    literals.push(...inner);
  }
  // An empty list or object in a variable is there to be filled.
  if (!parts || (literals.length === 0 && node !== start.node)) return undefined;
  return isOperation(node, '-') ? literals.map((value) => -Number(value)) : literals;
}

function listDataParts(node: Expression, scope: SourceScope): Expression[] | undefined {
  if (node.kind === 'array' || node.kind === 'object' || node.kind === 'named') return node.parts;
  if (node.kind === 'call')
    return node.parts.length > 1 && isFree(node.parts[0], scope) ? node.parts.slice(1) : undefined;
  if (isOperation(node, ':')) return node.parts.slice(1);
  const isData = isOperation(node, 'set', 'await', 'bytes') || /^syntax .*_pattern$/.test(node.name);
  return isData || (isOperation(node, '-') && node.parts.length === 1) ? node.parts : undefined;
}

/** Whether a callee, such as `Decimal` or `Promise.resolve`, is the same in every call of the function. */
function isFree(callee: Expression, scope: SourceScope): boolean {
  if (callee.kind === 'member') return /^[A-Z]|^date/.test(callee.parts[0].name) && isFree(callee.parts[0], scope);
  return callee.kind === 'name' && !findHolder(callee.name, scope)?.outer;
}

/** The list, set or object that an expression stands for, without calls such as `new Set(…)` around it. */
export function findCollection(start: Scoped, depth = 0): Scoped | undefined {
  const { node, scope } = resolveVariable(start);
  if (node.kind === 'array' || node.kind === 'object' || isOperation(node, 'set')) return { node, scope };
  const [callee, content] = node.kind === 'call' && depth < MAX_DEPTH ? node.parts : [];
  return content && WRAPPERS.test(callee!.name) ? findCollection({ node: content, scope }, depth + 1) : undefined;
}

/** What must be so for a condition to come out as `holds`. One empty alternative where it pins nothing. */
export function readCondition(start: Scoped, holds: boolean, depth = 0): Alternatives {
  const { node, scope } = resolveVariable(start);
  if (depth > MAX_DEPTH) return [[]];
  const read = (part: Expression, wanted = holds): Alternatives =>
    readCondition({ node: part, scope }, wanted, depth + 1);
  if (isOperation(node, '!')) return read(node.parts[0]!, !holds);
  if (isOperation(node, holds ? '&&' : '||')) return node.parts.map((part) => read(part)).reduce(combine);
  if (isOperation(node, holds ? '||' : '&&'))
    return node.parts.flatMap((part) => read(part)).slice(0, MAX_ALTERNATIVES);

  // `switch (true) { case a === 1234: … }`
  if (isOperation(node, '===') && node.parts[0]?.kind === 'literal' && node.parts[0].value === true)
    return read(node.parts[1]!);

  const isNegated = isOperation(node, '!==', '!=', 'is not', 'not in');
  const pins = isNegated === holds ? [] : readComparison(node, scope);
  return pins.length > 0 ? pins.slice(0, MAX_ALTERNATIVES).map((pin) => [pin]) : [[]];
}

export function combine(first: Alternatives, second: Alternatives): Alternatives {
  return first.flatMap((left) => second.map((right) => [...left, ...right])).slice(0, MAX_ALTERNATIVES);
}

/** The pins of one comparison, of which any one is enough. */
function readComparison(node: Expression, scope: SourceScope): Pin[] {
  const [first, second, third] = node.parts;
  if (!first || !second) return [];
  const pin = (subject: Expression, value: Expression, more?: Partial<Pin>): Pin[] => {
    const values = readConstant({ node: value, scope });
    if (!values || readConstant({ node: subject, scope })) return [];
    return [{ subject, values, constant: value.kind === 'name' ? value.name : undefined, ...more }];
  };
  const pinEither = (a: Expression, b: Expression): Pin[] => [...pin(a, b), ...pin(b, a)];
  const pinWithin = (whole: Expression, part: Expression): Pin[] => {
    const items = findCollection({ node: whole, scope })?.node;
    if (!items) return pin(whole, part, { isPartial: true });
    return items.kind === 'object' ? [] : items.parts.flatMap((item) => pin(part, item));
  };

  if (isOperation(node, '===', '==', 'is', '!==', '!=', 'is not')) return pinEither(first, second);
  if (isOperation(node, 'in', 'not in')) return pinWithin(second, first);
  if (isOperation(node, 'matches')) {
    const [union] = second.parts;
    const patterns = isOperation(union, 'syntax union_pattern') ? union.parts : [second];
    return patterns.flatMap((pattern) => pin(first, pattern));
  }
  if (isOperation(node, '<', '<=') && first.kind === 'call' && first.parts[0].name === 'abs') {
    const [left, right] = isOperation(first.parts[1], '-') ? first.parts[1].parts : [];
    return left && right ? pinEither(left, right) : [];
  }
  if (node.kind !== 'call') return [];
  const owner = first.kind === 'member' ? first.parts[0] : undefined;
  if (owner?.kind === 'regex' && first.name === 'test') {
    const [, start, text, end] = PLAIN_PATTERN.exec(owner.name) ?? [];
    return text ? [{ subject: second, values: [text.replaceAll('\\', '')], isPartial: !start || !end }] : [];
  }
  if (owner && SEARCH_METHOD.test(first.name)) return pinWithin(owner, second);
  const other = third ?? owner;
  return other && EQUALITY_FUNCTION.test(first.name) ? pinEither(second, other) : [];
}

/** The same for conditions that ask about the same inputs, whatever values they ask for. */
export function identifySubjects(pins: Pin[]): string {
  return [...new Set(pins.map(({ subject }) => serializeSyntax(subject)))].sort().join();
}
