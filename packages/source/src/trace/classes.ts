import type { ClassExpression } from '../syntax/tree.ts';
import { term, type Term } from '../term.ts';
import { setVariable } from './bindings.ts';
import type { Call, Frame } from './frame.ts';
import { evaluate } from './expressions.ts';
import { boundTo, closures, invoke, summed } from './functions.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import { fieldOf, holders, holderTerm } from './values.ts';

const TEST_CLASS = /^Test|Tests?$|TestCase$/;

export function evaluateClass(syntax: ClassExpression, frame: Frame): Term {
  const members = new Scope(frame.scope);
  execute(syntax.body, { ...frame, scope: members });
  const parents = syntax.parts.map((base) => evaluate(base, frame)).filter(({ key }) => key !== 'object');
  const fields = new Scope();
  for (const [name, variable] of members.variables) {
    fields.variables.set(name, variable);
    // A method sees the names around its class, and not the other members.
    const closure = closures.get(variable.value);
    if (closure?.scope === members) Object.assign(closure, { scope: frame.scope, bases: parents });
  }
  const decorators = syntax.decorators.map((each) => evaluate(each, frame));
  // A class that serves as input is known by its members. One that holds tests is not, or each new test would change it.
  const holdsTests =
    TEST_CLASS.test(syntax.name) || [...fields.variables.keys()].some((name) => name.startsWith('test'));
  const parts = holdsTests
    ? []
    : [...fields.variables].map(([name, { value }]) => term('named', name, [summed(value, frame)]));
  return holderTerm(
    { kind: 'class', fields, parents, decorators },
    'class',
    holdsTests ? [] : [...parents, term('object', '', parts)],
    syntax.site,
  );
}

function newInstance(type: Term, parts: Term[], frame: Frame): Term {
  const instance = holderTerm(
    { kind: 'instance', fields: new Scope(), parents: [type], decorators: [] },
    'instance',
    parts,
    frame.statement,
  );
  setVariable(holders.get(instance)!.fields, '__class__', type, { ...frame, guards: [] });
  return instance;
}

/** The instance that a runner gives its tests as `this` or `self`. */
export function newContext(key: 'this' | 'self', type: Term | undefined, frame: Frame): Term {
  const instance = type
    ? newInstance(type, [], frame)
    : holderTerm({ kind: 'instance', fields: new Scope(), parents: [], decorators: [] }, key);
  return Object.assign(instance, { key, name: key });
}

/** The instance, seen as one of its bases. */
export function superOf(self: Term, bases: Term[]): Term {
  return holderTerm({ kind: 'instance', fields: holders.get(self)!.fields, parents: bases, decorators: [] }, 'super');
}

export function readConstruction({ callee, args }: Call, frame: Frame): Term | undefined {
  const isSuper = callee.kind === 'holder' && callee.name === 'super';
  if (isSuper && frame.machine.isPython) return callee;
  if (!isSuper && holders.get(callee)?.kind !== 'class') return undefined;
  const instance = isSuper ? callee : newInstance(callee, [callee, ...args.map((arg) => summed(arg, frame))], frame);
  const constructor = fieldOf(callee, frame.machine.isPython ? '__init__' : 'constructor');
  if (constructor && closures.has(constructor) && !frame.isQuiet) invoke(boundTo(constructor, instance), args, frame);
  return instance;
}
