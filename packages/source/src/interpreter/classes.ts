import { memoizeWeakly } from '@test-receipt/receipt';
import { type ClassExpression, listAllSyntax } from '../syntax/tree.ts';
import { createNamed, createOperator, createTerm, isNamed, type Term } from '../term.ts';
import { setVariable } from './bindings.ts';
import { evaluate } from './expressions.ts';
import type { Frame } from './frame.ts';
import { bindMethod, invoke, isFunction } from './functions.ts';
import type { Call } from './library.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import { summarize } from './summaries.ts';
import { createHeapTerm, findField } from './values.ts';

const TEST_CLASS = /^Test|Tests?$|TestCase$/;

export function evaluateClass(syntax: ClassExpression, frame: Frame): Term {
  const members = new Scope(frame.scope);
  execute(syntax.body, { ...frame, scope: members });
  const parents = syntax.parts.map((base) => evaluate(base, frame)).filter((base) => !isNamed(base, 'object'));

  const fields = new Scope();
  const counters = collectAssignedFields(syntax);
  for (const [name, variable] of members.variables) {
    if (counters.has(name) && variable.value.kind === 'literal')
      variable.value = createOperator('maybe', [variable.value]);
    fields.variables.set(name, variable);
    // A method sees the names around its class, and not the other members.
    const { closure } = variable.value;
    if (closure?.scope === members) Object.assign(closure, { scope: frame.scope, bases: parents });
  }
  const decorators = syntax.decorators.map((each) => evaluate(each, frame));

  // A class that serves as input is known by its members. One that holds tests is not, or each new test would
  // change it.
  const holdsTests =
    TEST_CLASS.test(syntax.name) || [...fields.variables.keys()].some((name) => name.startsWith('test'));
  const parts = holdsTests ? [] : [...parents, summarizeFields(fields, frame)];
  return createHeapTerm({ kind: 'class', fields, parents, decorators }, 'class', parts, syntax.range);
}

/** The fields that the methods of a class set on the class itself, as in `Counter.calls += 1`. */
const collectAssignedFields = memoizeWeakly(({ name: className, body }: ClassExpression) => {
  const targets = listAllSyntax(body).flatMap((each) => {
    if ('kind' in each && each.kind === 'bind') return each.target;
    return 'parts' in each && each.name === '=' ? each.parts.slice(0, 1) : [];
  });
  return new Set(
    targets.flatMap(({ kind, name, parts }) => (kind === 'member' && parts[0].name === className ? name : [])),
  );
});

function summarizeFields({ variables }: Scope, frame: Frame): Term {
  const entries = [...variables].map(([name, { value }]) => createNamed(name, summarize(value, frame)));
  return createTerm('object', '', entries);
}

/** Recognizes the call of a class whose text we have, and of `super`. */
export function recognizeConstruction({ callee, args }: Call, frame: Frame): Term | undefined {
  const { isPython } = frame.interpreter;
  const isSuper = callee.kind === 'heap' && callee.name === 'super';
  if (isSuper && isPython) return callee;
  if (!isSuper && callee.heapObject?.kind !== 'class') return undefined;

  const instance = isSuper
    ? callee
    : createInstance(callee, [callee, ...args.map((arg) => summarize(arg, frame))], frame);
  const constructor = findField(callee, isPython ? '__init__' : 'constructor');
  if (isFunction(constructor) && !frame.isSummarizing) invoke(bindMethod(constructor, instance), args, frame);
  return instance;
}

/** The instance that a runner gives its tests as `this` or `self`. It is the same in every class. */
export function createTestInstance(name: 'this' | 'self', type: Term | undefined, frame: Frame): Term {
  const instance = type
    ? createInstance(type, [], frame)
    : createHeapTerm({ kind: 'instance', fields: new Scope(), parents: [], decorators: [] }, name);
  return Object.assign(instance, { key: name, name });
}

/** An instance, seen as one of its bases. */
export function createSuper(self: Term, bases: Term[]): Term {
  const fields = self.heapObject?.fields ?? new Scope();
  return createHeapTerm({ kind: 'instance', fields, parents: bases, decorators: [] }, 'super');
}

function createInstance(type: Term, parts: Term[], frame: Frame): Term {
  const fields = new Scope();
  setVariable(fields, '__class__', type, { ...frame, guards: [] });
  return createHeapTerm(
    { kind: 'instance', fields, parents: [type], decorators: [] },
    'instance',
    parts,
    frame.statement,
  );
}
