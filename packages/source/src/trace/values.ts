// Reading and changing terms that have fields: arrays, objects, modules, classes and instances.
import type { Site } from '../syntax/site.ts';
import { isOperator, literal, member, namedIn, term, type Term } from '../term.ts';
import type { Frame } from './frame.ts';
import { boundTo, closures, invoke } from './functions.ts';
import { moduleNamed } from './modules.ts';
import type { Scope } from './scope.ts';

export interface Holder {
  kind: 'class' | 'instance' | 'module';
  fields: Scope;
  /** Where a missing field is looked for: an instance's class, a class's bases, what a module exports all of. */
  parents: Term[];
  decorators: Term[];
}

export const holders: WeakMap<Term, Holder> = new WeakMap();

export function holderTerm(holder: Holder, name: string, parts: Term[] = [], site?: Site): Term {
  const value = term('holder', name, parts, site);
  holders.set(value, holder);
  return value;
}

export function fieldOf(value: Term, name: string, seen: Set<Term> = new Set()): Term | undefined {
  const holder = holders.get(value);
  if (!holder || seen.has(value)) return undefined;
  seen.add(value);
  const own = holder.fields.variables.get(name)?.value;
  return (
    own ??
    [...holder.parents, ...holder.fields.wildcards].reduce<Term | undefined>(
      (found, parent) => found ?? fieldOf(parent, name, seen),
      undefined,
    )
  );
}

/** The items of an array whose every item is known. */
export function itemsOf(value: Term | undefined): Term[] | undefined {
  const isKnown = value?.kind === 'array' && !value.isTouched && !value.parts.some((part) => isOperator(part, '...'));
  return isKnown ? value.parts : undefined;
}

export function entriesOf(value: Term | undefined): Term[] | undefined {
  return value?.kind === 'object' && !value.isTouched && value.parts.every((part) => part.kind === 'named')
    ? value.parts
    : undefined;
}

export function propertyOf(object: Term, name: string, frame: Frame, site?: Site): Term {
  const holder = holders.get(object);
  const known = holder
    ? fieldOf(object, name)
    : (namedIn(entriesOf(object) ?? [], name) ?? (/^\d+$/.test(name) ? itemsOf(object)?.[Number(name)] : undefined));
  if (known && holder?.kind !== 'instance') return known;
  if (known) {
    const isGetter = closures.get(known)?.decorators.some((each) => /^(cached_)?property$/.test(each.name));
    return isGetter ? invoke(boundTo(known, object), [], frame) : boundTo(known, object);
  }
  // What `pytest.raises` and `assertRaises` give holds the error.
  if (isOperator(object, 'error') && frame.machine.isPython && (name === 'value' || name === 'exception'))
    return object;
  if (name === '0' && object.name === 'args' && isOperator(object.parts[0], 'error'))
    return member(object.parts[0]!, 'message', site);

  if (frame.machine.isPython && (object.kind === 'module' || holder?.kind === 'module')) {
    const inner = moduleNamed(`${object.name}${object.name.endsWith('.') ? '' : '.'}${name}`, frame, site);
    if (inner.path !== undefined || holders.has(inner)) return inner;
  }
  if (name === 'default' && (object.kind === 'module' || object.kind === 'object' || holder || closures.has(object)))
    return object;
  const unread = holder?.kind === 'module' ? holder.parents.find((parent) => parent.kind === 'module') : undefined;
  if (unread) return member(unread, name, site);
  // A missing option is undefined, so that a helper's default for it applies.
  return entriesOf(object) && !(name in Object.prototype) && !frame.machine.isPython && name !== 'should'
    ? literal(undefined, site)
    : member(object, name, site);
}

/** From here on, the array or object may hold anything. */
export function touch(value: Term, frame: Frame): void {
  if (value.isTouched || !['array', 'object', 'named'].includes(value.kind)) return;
  value.isTouched = true;
  frame.machine.onUndo(() => (value.isTouched = false));
  for (const part of value.parts) touch(part, frame);
}
