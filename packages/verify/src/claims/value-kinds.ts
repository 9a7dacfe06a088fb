// Sorts all values into a few kinds. A claim implies another if each kind that may pass it surely passes the other.
import {
  type Expectation,
  getCalleeName,
  getDottedName,
  isOperator,
  PLAIN_OBJECT,
  readNumber,
  readString,
  readWildcard,
  type Term,
} from '@test-receipt/source';

const NULLISH = ['undefined', 'null'] as const;
const BOOLEANS = ['false', 'true'] as const;
const NUMBERS = ['zero', 'NaN', 'number'] as const;
const STRINGS = ['empty string', 'string'] as const;
const ARRAYS = ['empty array', 'array'] as const;
const PLAIN_OBJECTS = ['empty object', 'object'] as const;
const OBJECTS = [...ARRAYS, ...PLAIN_OBJECTS, 'instance'] as const;
const PRIMITIVES = [...NULLISH, ...BOOLEANS, ...NUMBERS, ...STRINGS] as const;
const ALL = [...PRIMITIVES, ...OBJECTS, 'function'] as const;

/** An `instance` is any other value. In Python it may be true or false. */
type Kind = (typeof ALL)[number];
type Kinds = readonly Kind[];

const PRESENT = exclude(ALL, NULLISH);
const FALSY_IN_JS: Kinds = [...NULLISH, 'false', 'zero', 'NaN', 'empty string'];
const FALSY_IN_PYTHON: Kinds = [...NULLISH, 'false', 'zero', 'empty string', 'empty array', 'empty object'];
const NOT_EMPTY: Kinds = ['string', 'array', 'object', 'instance'];

/** The kinds of the built-in types, by the names that `nameType` gives. */
const TYPES = new Map<string, Kinds>([
  ['undefined', ['undefined']],
  ['null', ['null']],
  ['nonetype', ['null']],
  ['boolean', BOOLEANS],
  ['bool', BOOLEANS],
  ['number', NUMBERS],
  ['string', STRINGS],
  ['str', STRINGS],
  ['array', ARRAYS],
  ['list', ARRAYS],
  ['tuple', ARRAYS],
  ['dict', PLAIN_OBJECTS],
  [PLAIN_OBJECT, PLAIN_OBJECTS],
  ['function', ['function']],
  ['object', [...OBJECTS, 'null']],
  ['any object', [...OBJECTS, 'function']],
]);

/** What the values of a snapshot that are not true look like. */
const FALSY_SNAPSHOT = /^\s*(undefined|null|false|-?0n?|NaN|""|)\s*$/;
const CLASS_NAME = /^[A-Z][a-z]/;

/** `stronger` if the kinds alone show that head implies base, and `changed` if no value can pass both. */
export function relateKinds(base: Expectation, head: Expectation): 'stronger' | 'changed' | undefined {
  const possible = listPossibleKinds(head);
  if (possible.length > 0 && exclude(possible, listSureKinds(base)).length === 0) return 'stronger';
  return exclude(possible, listPossibleKinds(base)).length === possible.length ? 'changed' : undefined;
}

/** Whether a value is surely no object, so that every way to compare it is alike. */
export function isPrimitive(value: Term): boolean {
  return exclude(classifyValue(value), PRIMITIVES).length === 0;
}

export function mayPassUndefined(claim: Expectation): boolean {
  return listPossibleKinds(claim).includes('undefined');
}

export function mayPassFalsy(claim: Expectation): boolean {
  const falsy = claim.isPython ? FALSY_IN_PYTHON : FALSY_IN_JS;
  return listPossibleKinds(claim).some((kind) => falsy.includes(kind));
}

/** One name for a type, whether it is given as `'string'` or as `String`. */
export function nameType(type: Term): string {
  const name = getDottedName(type);
  if (name === 'Object') return 'any object';
  return (readString(type) ?? (name || type.key)).toLowerCase();
}

/** The kinds of which some value may pass a claim. */
function listPossibleKinds(claim: Expectation): Kinds {
  const { check, negated, isPython, expected } = claim;
  if (claim.options?.length && check === 'equal') return ALL;
  const kinds = negated
    ? exclude(ALL, listSureKinds({ ...claim, negated: false }))
    : listPossibleKindsIfPositive(claim);
  // In Python, undefined stands for an attribute that is missing, which only `hasattr` asks about.
  const asksForMissing = check === 'equal' && expected[0]?.kind === 'literal' && expected[0].value === undefined;
  return isPython && !asksForMissing ? exclude(kinds, ['undefined']) : kinds;
}

function listPossibleKindsIfPositive(claim: Expectation): Kinds {
  const { check, mode, isPython, expected } = claim;
  const [value] = expected;
  if (check === 'truthy') return exclude(ALL, isPython ? FALSY_IN_PYTHON : FALSY_IN_JS);
  if (check === 'called') return ['function', 'instance'];
  if (!value) return ALL;

  switch (check) {
    case 'equal':
      if (mode === 'unordered') return PRESENT;
      return mode === 'loose' ? classifyLooselyEqual(value) : classifyValue(value);
    case 'oneOf':
      return value.kind === 'array' || isOperator(value, 'set') ? value.parts.flatMap(classifyValue) : ALL;
    case 'type':
      return classifyType(value, isPython);
    case 'contains':
      return readString(value) === '' || value.kind !== 'literal' ? [...NOT_EMPTY, 'empty string'] : NOT_EMPTY;
    case 'matches':
      return ['empty string', 'string', 'instance'];
    case 'subset':
      return value.parts.length > 0 && !isPython ? [...OBJECTS, 'function'] : PRESENT;
    case 'above':
    case 'below':
    case 'close':
      return mayBeZero(claim, readNumber(value)) ? PRESENT : ['number', 'true', 'string', 'array', 'instance'];
    case 'snapshot':
      return FALSY_SNAPSHOT.test(readString(value) ?? '') || !showsAValue(value) ? ALL : NOT_EMPTY;
    case 'state':
    case 'calledWith':
    case 'calledTimes':
      return ['function', 'instance'];
    default:
      return ALL;
  }
}

/** The text of an inline snapshot of a text, a list or an object. Any other text may be a snapshot's name. */
function showsAValue(snapshot: Term): boolean {
  return /^\s*["[{]/.test(readString(snapshot) ?? '');
}

function mayBeZero({ check, mode, tolerance }: Expectation, bound: number | undefined): boolean {
  if (bound === undefined) return true;
  if (check === 'close') return Math.abs(bound) <= (tolerance ?? Infinity);
  return bound === 0 ? mode === 'inclusive' : bound < 0 === (check === 'above');
}

/** The kinds of which every value passes a claim. */
function listSureKinds(claim: Expectation): Kinds {
  const { check, negated, mode, isPython, expected, demands, options } = claim;
  const [value] = expected;
  if (demands?.length || options?.length) return [];
  if (check === 'truthy') {
    const falsy = isPython ? FALSY_IN_PYTHON : FALSY_IN_JS;
    return negated ? falsy : exclude(ALL, isPython ? [...falsy, 'instance'] : falsy);
  }
  if (!value || (check !== 'equal' && check !== 'type') || mode === 'unordered') return [];
  if (negated) return exclude(ALL, listPossibleKindsIfPositive(claim));

  if (check === 'type') return listChoices(value).flatMap((type) => TYPES.get(nameType(type)) ?? []);
  if (value.kind !== 'literal') return [];
  const kinds = classifyValue(value);
  if (mode === 'loose' && (value.value ?? null) === null) return NULLISH;
  return exclude(kinds, mode === 'loose' ? ['number', 'string', 'NaN'] : ['number', 'string']);
}

/** The kinds that a term's value may have. */
function classifyValue(term: Term): Kinds {
  const { kind, value, parts } = term;
  if (kind === 'literal') {
    if (typeof value === 'string') return [value === '' ? 'empty string' : 'string'];
    if (typeof value === 'number') return [Number.isNaN(value) ? 'NaN' : value === 0 ? 'zero' : 'number'];
    return [String(value) as Kind];
  }
  if (kind === 'array' || kind === 'object') {
    const isFilled = parts.some((part) => !isOperator(part, '...'));
    if (term.hasEscaped || (!isFilled && parts.length > 0)) return [kind, `empty ${kind}`];
    return [isFilled ? kind : `empty ${kind}`];
  }
  if (kind === 'function') return ['function'];
  if (isOperator(term, 'concat')) return parts.some((part) => readString(part)) ? ['string'] : STRINGS;
  if (isOperator(term, '+', '-', '*', '/', '//', '%', '**', 'comprehension')) return PRESENT;

  const wildcard = readWildcard(term);
  if (wildcard) return wildcard === 'anything' ? ALL : listPossibleKinds(wildcard);
  if (kind === 'regex' || isOperator(term, 'set', 'bytes')) return ['instance'];
  // A call of a class makes a value, which `Number(…)` and its like may make a false one.
  const name = getCalleeName(term) ?? '';
  if (!CLASS_NAME.test(name)) return ALL;
  return TYPES.get(name.toLowerCase()) ?? ['instance', 'object'];
}

function classifyLooselyEqual(term: Term): Kinds {
  const kinds = classifyValue(term);
  if (term.kind === 'array' || term.kind === 'object') return kinds;
  if (term.kind !== 'literal') return kinds.some((kind) => kind === 'null') ? ALL : PRESENT;
  if ((term.value ?? null) === null) return NULLISH;
  // `'0' == 0` and `'' == false`
  return Number(term.value) === 0 ? PRESENT : exclude(ALL, FALSY_IN_JS);
}

function classifyType(types: Term, isPython: boolean | undefined): Kinds {
  return listChoices(types).flatMap((type): Kinds => {
    const name = nameType(type);
    // In Python, None is an object too, and classes such as `Sized` have built-in values.
    if (isPython && (name === 'object' || name === 'hashable' || type.kind === 'call')) return ALL;
    return TYPES.get(name) ?? (isPython || type.kind === 'literal' ? PRESENT : [...OBJECTS, 'function']);
  });
}

/** The types in `(int, str)` and `int | None`. */
export function listChoices(type: Term): Term[] {
  return type.kind === 'array' || isOperator(type, '|') ? type.parts.flatMap(listChoices) : [type];
}

function exclude(kinds: Kinds, others: Kinds): Kinds {
  return kinds.filter((kind) => !others.includes(kind));
}
