// What linters and new versions of a language respell, each brought back to one spelling.
import {
  addAssertions,
  type Call,
  fold,
  type Frame,
  type Library,
  listItems,
  markEscaped,
  readProperty,
  summarize,
} from '../interpreter/index.ts';
import {
  createCall,
  createMember,
  createOperator,
  createTerm,
  findNamed,
  getDottedName,
  isNamed,
  isOperator,
  listPositional,
  readString,
  type Term,
} from '../term.ts';
import { findKeyedTable } from './claims/idioms.ts';

export const GLOBAL_SYNONYMS: Map<string, string> = new Map([
  ['global', 'globalThis'],
  ['window', 'globalThis'],
  ['Number.parseInt', 'parseInt'],
  ['Number.parseFloat', 'parseFloat'],
  ['Number.NaN', 'NaN'],
  ['Number.POSITIVE_INFINITY', 'Infinity'],
  ['vi', 'jest'],
  ['IOError', 'OSError'],
  ['EnvironmentError', 'OSError'],
]);

/** Gives the value of a call in its other spelling, or undefined if these arguments have none. */
type Respelling = (call: Call, frame: Frame) => Term | undefined;

/** By the name of the builtin that is called. */
const JS_RESPELLINGS = new Map<string, Respelling>([['Math.pow', ({ args, range }) => fold('**', args, range)]]);
const PYTHON_RESPELLINGS = new Map<string, Respelling>([
  ['next', respellFirstItem],
  ['zip', respellStrictZip],
  ['list', respellCollection],
  ['iter', respellCollection],
  ['set', respellCollection],
  ['sorted', respellCollection],
  ['open', respellOpenForReading],
  ['super', ({ callee, range }) => createCall(callee, [], range)],
  ['range', respellRangeFromZero],
  ['getattr', respellGetattr],
  ['setattr', respellSetattr],
]);

export const synonymsLibrary: Library = {
  recognizeCall: (call, frame) =>
    (frame.interpreter.isPython ? PYTHON_RESPELLINGS : JS_RESPELLINGS).get(getDottedName(call.callee))?.(call, frame),
};

/** `next(iter(items))` is `list(items)[0]`, and `next(x for x in items)` is `[x for x in items][0]`. */
function respellFirstItem({ args: [iterator, fallback], range }: Call): Term | undefined {
  // An iterator in a variable may have been advanced.
  const isFresh =
    iterator?.range?.file === range.file && iterator.range.start > range.start && iterator.range.end <= range.end;
  if (!iterator || fallback || !isFresh) return undefined;
  if (isOperator(iterator, 'comprehension')) return createMember(iterator, '0', range);
  if (iterator.kind !== 'call' || !isNamed(iterator.parts[0], 'iter')) return undefined;
  return createMember(createCall(createTerm('name', 'list'), iterator.parts.slice(1)), '0', range);
}

/** `list(x for x in items)` is `[x for x in items]`, and `sorted(table.keys())` is `sorted(table)`. */
function respellCollection({ callee, args: [items, further], range }: Call): Term | undefined {
  if (!items || further) return undefined;
  if (callee.name === 'list' && isOperator(items, 'comprehension')) return items;
  const table = findKeyedTable(items);
  return table && createCall(callee, [table], range);
}

/** `open(path, 'r')` is `open(path)`. */
function respellOpenForReading({ callee, args, range }: Call): Term | undefined {
  return args[1]?.value === 'r' ? createCall(callee, args.toSpliced(1, 1), range) : undefined;
}

/** `zip(a, b, strict=True)` is `zip(a, b)`, and an assertion that they are as long. */
function respellStrictZip({ callee, args, range }: Call, frame: Frame): Term | undefined {
  const strict = findNamed(args, 'strict');
  if (strict?.kind !== 'literal') return undefined;
  const lists = listPositional(args).map((arg) => summarize(arg, frame));
  const zipped = createCall(callee, lists, range);
  if (strict.value && !frame.recognizeDeclaration && !lists.every(listItems)) {
    addAssertions([{ subject: zipped, check: 'throws', negated: true, expected: [] }], frame);
  }
  return zipped;
}

/** `range(0, n)` is `range(n)`. */
function respellRangeFromZero({ callee, args: [from, to, step], range }: Call): Term | undefined {
  return from?.value === 0 && to && !step ? createCall(callee, [to], range) : undefined;
}

/** `getattr(a, 'b')` is `a.b`. */
function respellGetattr({ args: [object, name, fallback], range }: Call, frame: Frame): Term | undefined {
  const text = readString(name);
  return object && text !== undefined && !fallback ? readProperty(object, text, frame, range) : undefined;
}

/** `setattr(a, 'b', c)` is `a.b = c`, and so is a mock only where that would be one. */
function respellSetattr({ args: [object, name, value], range }: Call, frame: Frame): Term | undefined {
  if (!object || !name || !value || object.heapObject) return undefined;
  const property = createMember(summarize(object, frame), readString(name) ?? `[${name.key}]`, range);
  markEscaped(value, frame);
  for (const library of frame.interpreter.libraries.inOrder) library.observeAssignment?.(property, value, frame);
  return createOperator('=', [property, summarize(value, frame)], range);
}
