// Reading and changing terms that have fields: arrays, objects, modules, classes and instances.
import type { SourceRange } from '../syntax/range.ts';
import { createLiteral, createMember, createOperator, createTerm, findNamed, isOperator, type Term } from '../term.ts';
import type { Frame } from './frame.ts';
import { bindMethod, invoke, isFunction } from './functions.ts';
import { importModule } from './modules.ts';
import type { Scope } from './scope.ts';

const MUTATING_METHOD =
  /^(push|pop|popitem|shift|unshift|splice|sort|reverse|fill|copyWithin|append|extend|insert|remove|clear|update|add|set|setdefault|delete|__setitem__)$/;

/** Modules of Python that tests import both by themselves and through their package. */
const STANDARD_SUBMODULE = /^(unittest\.mock|os\.path|urllib\.parse)$/;

/** A value of the test code whose fields can change while its term stays the same. */
export interface HeapObject {
  kind: 'class' | 'instance' | 'module';
  fields: Scope;
  /** Where a missing field is looked for: an instance's class, a class's bases, what a module exports all of. */
  parents: Term[];
  decorators: Term[];
}

export function createHeapTerm(heapObject: HeapObject, name: string, parts: Term[] = [], range?: SourceRange): Term {
  return Object.assign(createTerm('heap', name, parts, range), { heapObject });
}

/** The error that a piece of code throws. Its type and its message are the subjects of further claims. */
export function createThrownError(subject: Term): Term {
  return createOperator('error', [subject]);
}

/** A field of a heap object, its own or inherited. */
export function findField(value: Term, name: string, seen: Set<Term> = new Set()): Term | undefined {
  const { heapObject } = value;
  if (!heapObject || seen.has(value)) return undefined;
  seen.add(value);

  let field = heapObject.fields.variables.get(name)?.value;
  for (const parent of [...heapObject.parents, ...heapObject.fields.wildcards]) field ??= findField(parent, name, seen);
  return field;
}

/** All fields of a heap object, with those that it inherits or imports with `*`. */
export function listFields(value: Term, seen: Set<Term> = new Set()): Map<string, Term> {
  const { heapObject } = value;
  if (!heapObject || seen.has(value)) return new Map();
  seen.add(value);

  const { parents, fields } = heapObject;
  const inherited = [...parents, ...fields.wildcards].reverse().flatMap((parent) => [...listFields(parent, seen)]);
  const own = [...fields.variables].map(([name, variable]) => [name, variable.value] as const);
  return new Map([...inherited, ...own]);
}

/** The items of an array whose every item is known. */
export function listItems(value: Term | undefined): Term[] | undefined {
  const isKnown = value?.kind === 'array' && !value.hasEscaped && !value.parts.some((part) => isOperator(part, '...'));
  return isKnown ? value.parts : undefined;
}

/** The entries of an object whose every entry is known. */
export function listEntries(value: Term | undefined): Term[] | undefined {
  const isKnown = value?.kind === 'object' && !value.hasEscaped && value.parts.every((part) => part.kind === 'named');
  return isKnown ? value.parts : undefined;
}

export function readProperty(object: Term, name: string, frame: Frame, range?: SourceRange): Term {
  return (
    readKnownProperty(object, name, frame) ??
    readErrorProperty(object, name, frame, range) ??
    readCallProperty(object, name, range) ??
    readModuleProperty(object, name, frame, range) ??
    (isMissingOption(object, name, frame) ? createLiteral(undefined, range) : createMember(object, name, range))
  );
}

function readKnownProperty(object: Term, name: string, frame: Frame): Term | undefined {
  if (!object.heapObject) {
    return (
      object.closure?.attached?.get(name) ??
      findNamed(listEntries(object) ?? [], name) ??
      (/^\d+$/.test(name) ? listItems(object)?.[Number(name)] : undefined)
    );
  }
  const field = findField(object, name);
  if (object.hasEscaped && field?.kind === 'literal') return createOperator('maybe', [field]);
  if (object.hasEscaped && field) markEscaped(field, frame);
  if (object.heapObject.kind !== 'instance' || !isFunction(field)) return field;
  const method = bindMethod(field, object);
  const isGetter = field.closure.decorators.some((each) => /^(cached_)?property$/.test(each.name));
  return isGetter ? invoke(method, [], frame) : method;
}

/** Python's ways to reach an error and its message: `info.value`, `context.exception` and `error.args[0]`. */
function readErrorProperty(object: Term, name: string, frame: Frame, range?: SourceRange): Term | undefined {
  const isWrapped = frame.interpreter.isPython && (name === 'value' || name === 'exception');
  if (isWrapped && isOperator(object, 'error')) return object;
  const [error] = name === '0' && object.name === 'args' ? object.parts : [];
  return error && isOperator(error, 'error') ? createMember(error, 'message', range) : undefined;
}

/** unittest.mock gives the arguments of a call by position and by name: `call_args[1]` is `call_args.kwargs`. */
function readCallProperty(object: Term, name: string, range?: SourceRange): Term | undefined {
  const isCall = object.kind === 'member' && (object.name === 'call_args' || object.parts[0].name === 'call_args_list');
  return isCall && (name === '0' || name === '1')
    ? createMember(object, name === '0' ? 'args' : 'kwargs', range)
    : undefined;
}

/** A Python package's submodule, a default export, or what a helper exports from a module that is not read. */
function readModuleProperty(object: Term, name: string, frame: Frame, range?: SourceRange): Term | undefined {
  const { heapObject } = object;
  if (frame.interpreter.isPython && (object.kind === 'module' || heapObject?.kind === 'module')) {
    const submodule = importModule(`${object.name}${object.name.endsWith('.') ? '' : '.'}${name}`, frame, range);
    if (submodule.path !== undefined || submodule.heapObject || STANDARD_SUBMODULE.test(submodule.name))
      return submodule;
  }
  const mayBeExports = object.kind === 'module' || object.kind === 'object' || heapObject || isFunction(object);
  if (name === 'default' && mayBeExports) return object;
  const unread = heapObject?.kind === 'module' ? heapObject.parents.find(({ kind }) => kind === 'module') : undefined;
  return unread && createMember(unread, name, range);
}

/**
 * An option that an object lacks is undefined, so that a helper's default for it applies. chai gives all objects
 * `should`.
 */
function isMissingOption(object: Term, name: string, { interpreter }: Frame): boolean {
  return !interpreter.isPython && listEntries(object) !== undefined && !(name in Object.prototype) && name !== 'should';
}

export function isContainer({ kind }: Term): boolean {
  return kind === 'array' || kind === 'object' || kind === 'named';
}

/**
 * Says that opaque code got hold of an array, an object or an instance, or of a method that changes one. From now on it
 * may hold anything.
 */
export function markEscaped(value: Term, frame: Frame): void {
  if (value.kind === 'member' && MUTATING_METHOD.test(value.name)) markEscaped(value.parts[0], frame);
  const isInstance = value.kind === 'heap' && value.name === 'instance';
  if (value.hasEscaped || !(isContainer(value) || isInstance)) return;
  value.hasEscaped = true;
  frame.interpreter.addUndo(() => (value.hasEscaped = false));
  for (const part of value.parts) markEscaped(part, frame);
}
