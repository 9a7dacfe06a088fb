// Follows one row of a Python test, with its fixtures, hooks and decorators.
import { readMock } from '../dialects/mocks.ts';
import { calleeName, chainOf, namedIn, positional, stringIn, type Term } from '../term.ts';
import { newContext } from '../trace/classes.ts';
import { type Frame, guardAll } from '../trace/frame.ts';
import { boundTo, closures, closureTerm, invoke } from '../trace/functions.ts';
import { addStep } from '../trace/steps.ts';
import { fieldOf, holders } from '../trace/values.ts';
import { type Fixture, fixtureProvider } from './python-fixtures.ts';

const BEFORE = [
  'setUpModule',
  'setup_module',
  'setup_function',
  'setUpClass',
  'setup_class',
  'setUp',
  'asyncSetUp',
  'setup_method',
];
const AFTER = [
  'teardown_method',
  'asyncTearDown',
  'tearDown',
  'teardown_class',
  'tearDownClass',
  'teardown_function',
  'teardown_module',
];

/** The module, and then the classes around a test. */
export type Around = [module: Term, ...classes: Term[]];

interface Row {
  action: Term;
  around: Around;
  marks: Term[];
  fixtures: Fixture[];
  given: Map<string, Term>;
}

export function followTest({ action, around, marks, fixtures, given }: Row, frame: Frame): void {
  const self = around.length > 1 ? newContext('self', around.at(-1), frame) : undefined;
  const own = { ...frame, isSetup: false };
  const setup = fixtureProvider(fixtures, given, self, frame);
  const hooks = (names: string[]): void => {
    for (const name of names) {
      const [inModule, inClass] = [fieldOf(around[0], name), self && fieldOf(self, name)];
      for (const hook of [inModule, self && inClass && boundTo(inClass, self)])
        if (hook && closures.has(hook)) invoke(hook, [], frame);
    }
  };

  for (const { name, options } of fixtures) if (namedIn(options, 'autouse')?.value) setup.valueOf(name);
  for (const mark of marks.filter((each) => calleeName(each) === 'usefixtures'))
    for (const name of mark.parts.slice(1)) setup.valueOf(stringIn(name) ?? '');
  hooks(BEFORE);

  // Decorators other than pytest's marks give the test its input or its mocks. Each `patch` without a value adds an argument.
  const others = marks.filter(
    (mark) =>
      !closures.has(mark) && !chainOf(mark).some(({ name }) => /^(mark|skip\w*|expectedFailure|settings)$/.test(name)),
  );
  for (const decorator of others) {
    const at = { ...own, statement: decorator.site ?? frame.statement };
    readMock(decorator, at);
    addStep(decorator, at);
  }
  const patches = others
    .filter(
      (each) =>
        positional(each.parts).length === { patch: 2, object: 3 }[calleeName(each) ?? ''] &&
        !namedIn(each.parts, 'new'),
    )
    .reverse();
  const closure = closures.get(action)!;
  const test = closureTerm({ ...closure, decorators: [], self });
  const args = [...patches, ...fixtureProvider(fixtures, given, self, own).argumentsFor(test, patches.length)];
  // A decorator whose text we have gives the function that really runs.
  const wrapped = closure.decorators.reduceRight(
    (inner, each) => (closures.has(each) ? invoke(each, [inner], own) : inner),
    test,
  );
  const mark = frame.trace.assertions.length;
  invoke(closures.has(wrapped) ? wrapped : test, args, own);
  // A plain TestCase calls a coroutine, and never awaits it.
  if (closure.syntax.isAsync && self && unreadBasesOf(self).join() === 'TestCase')
    guardAll(frame.trace.assertions.slice(mark), 'unawaited', closure.syntax.site);
  hooks(AFTER);
}

function unreadBasesOf(value: Term): string[] {
  return holders.get(value)?.parents.flatMap(unreadBasesOf) ?? [value.name];
}
