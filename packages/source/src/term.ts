import { sha256 } from '@test-receipt/receipt';
import type { Site } from './syntax/site.ts';
import type { PlainKind, Primitive } from './syntax/tree.ts';

/**
 * A value as a test computes it: an expression in which each variable is replaced by what it holds, and each call of a
 * helper by what the helper returns. So local names, extracted variables and extracted helpers leave no trace in it.
 */
export interface Term {
  /** As in the syntax. The parts of a `function` are what it does; a `holder` is a class, an instance or a helper module. */
  kind: PlainKind | 'function' | 'holder';
  name: string;
  parts: Term[];
  /** Equal for equal terms. */
  key: string;
  /** How many terms it is made of, as far as `MAX_SIZE`. */
  size: number;
  value?: Primitive;
  site?: Site | undefined;
  /** Of a module: the project's file that it names. */
  path?: string | undefined;
  /** Of an array or object: code that we do not follow may have changed it since it was written. */
  isTouched?: boolean;
}

const MAX_KEY_LENGTH = 200;
/** A term that is used twice counts twice, so sizes may double with each line. */
const MAX_SIZE = 20_000;

export function term(kind: Term['kind'], name: string, parts: Term[] = [], site?: Site): Term {
  const whole = keyOf(kind, name, parts);
  const key = whole.length > MAX_KEY_LENGTH ? `#${sha256(whole).slice(0, 20)}` : whole;
  const size = Math.min(
    parts.reduce((sum, part) => sum + part.size, 1),
    MAX_SIZE,
  );
  return { kind, name, parts, site, key, size };
}

function keyOf(kind: Term['kind'], name: string, parts: Term[]): string {
  const keys = parts.map((part) => part.key);
  if (kind === 'name' || kind === 'literal') return name;
  // `shop.discount` and an imported `discount` are one thing, wherever the module lies.
  if (kind === 'member') return parts[0]!.kind === 'module' ? name : `${keys[0]}.${name}`;
  if (kind === 'module')
    return /([^/.]*)(\/index)?(\.[cm]?[jt]sx?)?\/?$/.exec(name.slice(-100))![1]!.replace(/^index$/, '');
  if (kind === 'call') {
    const given = positional(parts.slice(1)).map((part) => part.key);
    // An argument that is undefined is as good as left out.
    while (given.at(-1) === 'undefined') given.pop();
    const keywords = parts.filter((part) => part.kind === 'named').map((part) => part.key);
    return `${keys[0]}(${[...given, ...keywords.sort()].join(',')})`;
  }
  return `${kind}:${name}<${(kind === 'object' && parts.every((part) => part.kind === 'named') ? keys.sort() : keys).join(',')}>`;
}

export function literal(value: Primitive, site?: Site): Term {
  const literalTerm = term(
    'literal',
    typeof value === 'string' ? JSON.stringify(value) : Object.is(value, -0) ? '-0' : String(value),
    [],
    site,
  );
  literalTerm.value = value;
  return literalTerm;
}

export function operator(name: string, parts: Term[] = [], site?: Site): Term {
  return term('operator', name, parts, site);
}

export function member(object: Term, name: string, site?: Site): Term {
  return term('member', name, [object], site);
}

/** Of several entries with one name, the last counts. */
export function objectOf(entries: Term[], site?: Site): Term {
  const latest = new Map(entries.map((entry) => [entry.kind === 'named' ? entry.name : entry, entry]));
  return term('object', '', [...latest.values()], site);
}

export function isOperator(value: Term | undefined, ...names: string[]): boolean {
  return value?.kind === 'operator' && names.includes(value.name);
}

export function stringIn(value: Term | undefined): string | undefined {
  return typeof value?.value === 'string' ? value.value : undefined;
}

export function numberIn(value: Term | undefined): number | undefined {
  return typeof value?.value === 'number' ? value.value : undefined;
}

/** The value of a keyword argument, or of an object's entry. */
export function namedIn(parts: Term[], name: string): Term | undefined {
  return parts.findLast((part) => part.kind === 'named' && part.name === name)?.parts[0];
}

export function positional(args: Term[]): Term[] {
  return args.filter((arg) => arg.kind !== 'named');
}

/** The last name in what a call calls: `approx` for `pytest.approx(1)`. */
export function calleeName(value: Term | undefined): string | undefined {
  return value?.kind === 'call' ? value.parts[0]!.name : undefined;
}

/** Every term within these, each once. */
export function termsIn(roots: Iterable<Term>): Set<Term> {
  const all = new Set(roots);
  for (const each of all) for (const part of each.parts) all.add(part);
  return all;
}

/** The term with `by` in the place of each part that has this key. */
export function replaced(whole: Term, key: string, by: Term): Term {
  if (whole.key === key) return by;
  const parts = whole.parts.map((part) => replaced(part, key, by));
  return parts.every((part, n) => part === whole.parts[n]) ? whole : term(whole.kind, whole.name, parts, whole.site);
}

/** Whether its value is there in the test's text, so that no code under test has a say in it. */
export function isConstant(value: Term): boolean {
  const isFixed = ({ kind, name, isTouched }: Term): boolean =>
    kind === 'operator'
      ? /^([^\w.[]+|typeof|concat|is|is not|in)$/.test(name)
      : !isTouched && ['literal', 'regex', 'array', 'object', 'named'].includes(kind);
  return [...termsIn([value])].every(isFixed);
}

/** One step of `a.b(c).d`. */
export interface Link {
  name: string;
  /** Given if it is called. */
  args?: Term[];
  /** The chain up to here, the call included. */
  term: Term;
}

/** The chain that ends in a term, root first. A module stands under its specifier, and a second call under ''. */
export function chainOf(end: Term): Link[] {
  const links: Link[] = [];
  for (let at: Term | undefined = end; at;) {
    const named: Term = at.kind === 'call' ? at.parts[0]! : at;
    const args = at.kind === 'call' ? at.parts.slice(1) : undefined;
    const hasName = ['member', 'name', 'module'].includes(named.kind) || named.key === 'this' || named.key === 'self';
    links.push({ name: hasName ? named.name.replace(/^node:/, '') : '', args, term: at });
    at = named.kind === 'member' ? named.parts[0] : named.kind === 'call' ? named : undefined;
  }
  return links.reverse();
}

/** What a chain starts from: `shop` in `shop.cart().total` and in `shop()`. */
export function rootOf(end: Term): Term {
  const { term: first } = chainOf(end)[0]!;
  return first.kind === 'call' ? first.parts[0]! : first;
}
