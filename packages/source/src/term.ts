import { sha256 } from '@test-receipt/receipt';
import type { Closure, HeapObject, SummaryContents } from './interpreter/index.ts';
import { isPureOperator, type Operator } from './syntax/operators.ts';
import type { SourceRange } from './syntax/range.ts';
import type { Form, PlainShape, Primitive } from './syntax/tree.ts';

/**
 * A value as a test computes it: an expression in which each variable is replaced by what it holds, and each call of a
 * helper by what the helper returns. So local names, extracted variables and extracted helpers leave no trace in it.
 *
 * Its kinds are those of the syntax, and two more. The parts of a `function` are what the function does. A `heap` term
 * is a class, an instance or a helper module.
 */
export type Term = TermFields & (PlainShape<Term[]> | { kind: 'function' | 'heap'; name: string; parts: Term[] });

interface TermFields {
  /** Equal terms have equal keys. A long key is a hash, so compare keys and do not read them. */
  key: string;
  /** How many terms this one is made of, as far as `MAX_SIZE`. */
  size: number;
  /** The value of a literal. */
  value?: Primitive;
  range?: SourceRange | undefined;
  /** The project's file that a module names. */
  path?: string | undefined;
  /** The array or object was handed to code that is not interpreted, which may have changed it. */
  hasEscaped?: boolean;
  /** The term is an assertion, a part of one, or otherwise understood in full, and so no step. */
  isConsumed?: boolean;
  /** The test waits for this value, as for a promise. */
  isAwaited?: boolean;
  /** An error in computing this value may be caught, and so not fail the test. */
  isCaught?: boolean;
  /** It is no part of the key, so that an assertion or a step is still known when only this changed. */
  form?: Form | undefined;
  /** The code of a function, for calling it. */
  closure?: Closure;
  /** What was found in making a function's summary, and is not among its parts. */
  contents?: SummaryContents;
  /** The fields of a `heap` term. */
  heapObject?: HeapObject;
}

/** One step of `a.b(c).d`. */
export interface Link {
  name: string;
  /** The arguments, if this link is called. */
  args?: Term[];
  /** The chain up to this link, its call included. */
  term: Term;
}

const MAX_KEY_LENGTH = 200;
const HASHED_KEY_LENGTH = 20;
/** Only this much of a specifier's end is searched for its last name, since the pattern backtracks. */
const MAX_SPECIFIER_TAIL = 100;
/** A term that is used twice counts twice, so sizes may double with each line. */
const MAX_SIZE = 20_000;

const DATA_KINDS = new Set<Term['kind']>(['literal', 'regex', 'array', 'object', 'named']);

export function createTerm(
  kind: Exclude<Term['kind'], 'operator'>,
  name: string,
  parts: Term[] = [],
  range?: SourceRange,
): Term {
  return assemble(kind, name, parts, range);
}

export function createOperator(name: Operator, parts: Term[] = [], range?: SourceRange): Term {
  return assemble('operator', name, parts, range);
}

export function createLiteral(value: Primitive, range?: SourceRange): Term {
  const text = typeof value === 'string' ? JSON.stringify(value) : Object.is(value, -0) ? '-0' : String(value);
  const literal = assemble('literal', text, [], range);
  literal.value = value;
  return literal;
}

export function createMember(object: Term, name: string, range?: SourceRange): Term {
  return assemble('member', name, [object], range);
}

export function createCall(callee: Term, args: Term[], range?: SourceRange): Term {
  return assemble('call', '', [callee, ...args], range);
}

export function createArray(items: Term[], range?: SourceRange): Term {
  return assemble('array', '', items, range);
}

/** An entry of an object, or a keyword argument. */
export function createNamed(name: string, value: Term, range?: SourceRange): Term {
  return assemble('named', name, [value], range);
}

/** Of several entries with one name, the last counts. */
export function createObject(entries: Term[], range?: SourceRange): Term {
  const latest = new Map(entries.map((entry) => [entry.kind === 'named' ? entry.name : entry, entry]));
  return assemble('object', '', [...latest.values()], range);
}

function assemble(kind: Term['kind'], name: string, parts: Term[], range: SourceRange | undefined): Term {
  const whole = spellKey(kind, name, parts);
  const key = whole.length > MAX_KEY_LENGTH ? `#${sha256(whole).slice(0, HASHED_KEY_LENGTH)}` : whole;
  const size = parts.reduce((sum, part) => sum + part.size, 1);
  return { kind, name, parts, range, key, size: Math.min(size, MAX_SIZE) } as Term;
}

function spellKey(kind: Term['kind'], name: string, parts: Term[]): string {
  const keys = parts.map((part) => part.key);
  switch (kind) {
    case 'name':
    case 'literal':
      return name;
    case 'member':
      // `shop.discount` and an imported `discount` are one thing, wherever the module lies.
      return parts[0]?.kind === 'module' ? name : `${keys[0]}.${name}`;
    case 'module': {
      const [, lastName = ''] = /([^/.]*)(\/index)?(\.[cm]?[jt]sx?)?\/?$/.exec(name.slice(-MAX_SPECIFIER_TAIL)) ?? [];
      return lastName === 'index' ? '' : lastName;
    }
    case 'call': {
      const given = listPositional(parts.slice(1)).map((part) => part.key);
      // An argument that is undefined is as good as left out.
      while (given.at(-1) === 'undefined') given.pop();
      const keywords = parts.filter((part) => part.kind === 'named').map((part) => part.key);
      return `${keys[0]}(${[...given, ...keywords.sort()].join(',')})`;
    }
    default: {
      const isUnordered = kind === 'object' && parts.every((part) => part.kind === 'named');
      return `${kind}:${name}<${(isUnordered ? keys.sort() : keys).join(',')}>`;
    }
  }
}

/** Whether a term holds an array or object that has escaped. Ask while interpreting: each test's escapes are undone. */
export function holdsEscaped(values: Term[]): boolean {
  return [...collectTerms(values)].some(({ hasEscaped }) => hasEscaped);
}

export function isOperator(value: Term | undefined, ...names: Operator[]): boolean {
  return value?.kind === 'operator' && names.includes(value.name);
}

export function isUndefined(value: Term): boolean {
  return value.kind === 'literal' && value.value === undefined;
}

/** Whether a term's value is there in the test's text, so that no code under test has a say in it. */
export function isConstant(value: Term): boolean {
  const isFixed = ({ kind, name, hasEscaped }: Term): boolean =>
    kind === 'operator' ? isPureOperator(name) : DATA_KINDS.has(kind) && !hasEscaped;
  return [...collectTerms([value])].every(isFixed);
}

/**
 * The name by which a test reaches a global, a module or a member, such as `Object.assign`. Any other term has ''.
 * A module's export has its own name alone, however it is imported: `mark.parametrize` for `pytest.mark.parametrize`.
 */
export function getDottedName(value: Term | undefined): string {
  return value && isReference(value) ? value.key : '';
}

export function isNamed(value: Term | undefined, ...dottedNames: string[]): boolean {
  return dottedNames.includes(getDottedName(value));
}

function isReference({ kind }: Term): boolean {
  return kind === 'name' || kind === 'member' || kind === 'module';
}

/** The last name in what a call calls: `approx` for `pytest.approx(1)`. */
export function getCalleeName(value: Term | undefined): string | undefined {
  return value?.kind === 'call' ? value.parts[0].name : undefined;
}

export function readString(value: Term | undefined): string | undefined {
  return typeof value?.value === 'string' ? value.value : undefined;
}

export function readNumber(value: Term | undefined): number | undefined {
  return typeof value?.value === 'number' ? value.value : undefined;
}

/** The value of a keyword argument, or of an object's entry. */
export function findNamed(parts: Term[], name: string): Term | undefined {
  return parts.findLast((part) => part.kind === 'named' && part.name === name)?.parts[0];
}

export function listPositional(args: Term[]): Term[] {
  return args.filter((arg) => arg.kind !== 'named');
}

/** The roots and every term within them, each once. */
export function collectTerms(roots: Iterable<Term>): Set<Term> {
  const all = new Set(roots);
  for (const each of all) for (const part of each.parts) all.add(part);
  return all;
}

/** Puts `by` in the place of each part of `whole` that has this key. */
export function replaceTerm(whole: Term, key: string, by: Term): Term {
  if (whole.key === key) return by;
  const parts = whole.parts.map((part) => replaceTerm(part, key, by));
  const isUnchanged = parts.every((part, n) => part === whole.parts[n]);
  return isUnchanged ? whole : { ...assemble(whole.kind, whole.name, parts, whole.range), form: whole.form };
}

/** The chain that ends in a term, root first. A module stands under its specifier, and a second call under ''. */
export function splitChain(end: Term): Link[] {
  const links: Link[] = [];
  for (let at: Term | undefined = end; at;) {
    const named: Term = at.kind === 'call' ? at.parts[0] : at;
    const args = at.kind === 'call' ? at.parts.slice(1) : undefined;
    const name = isReference(named) || isTestInstance(named) ? named.name.replace(/^node:/, '') : '';
    links.push({ name, args, term: at });
    at = named.kind === 'member' ? named.parts[0] : named.kind === 'call' ? named : undefined;
  }
  return links.reverse();
}

/** The last link of a chain: `skip('why')` in `pytest.mark.skip('why')`. */
export function findLastLink(end: Term): Link {
  return splitChain(end).at(-1)!;
}

/** The names in a chain, without its calls: `a`, `b` and `d` for `a.b(c).d`. */
export function listChainNames(end: Term): string[] {
  return splitChain(end).map(({ name }) => name);
}

/** What a chain starts from: `shop` in `shop.cart().total` and in `shop()`. */
export function findRoot(end: Term): Term {
  let root = end;
  while (root.kind === 'call' || root.kind === 'member') root = root.parts[0];
  return root;
}

/** The instance that a runner gives its tests as `this` or `self`. */
function isTestInstance({ heapObject, name }: Term): boolean {
  return heapObject?.kind === 'instance' && (name === 'this' || name === 'self');
}
