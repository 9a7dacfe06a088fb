// Interprets one row of a Python test, with its fixtures, hooks and decorators.
import {
  addStep,
  announceCall,
  bindMethod,
  createFunction,
  createTestInstance,
  findField,
  type Frame,
  type FunctionTerm,
  guardAll,
  invoke,
  isFunction,
  listAssertionsSince,
  markAssertions,
} from '../interpreter/index.ts';
import { findNamed, getCalleeName, listChainNames, listPositional, readString, type Term } from '../term.ts';
import { createFixtureProvider, type ParameterRow, type PythonFixture } from './python-fixtures.ts';

const BEFORE_HOOKS = [
  'setUpModule',
  'setup_module',
  'setup_function',
  'setUpClass',
  'setUpTestData',
  'setup_class',
  'setUp',
  'asyncSetUp',
  'setup_method',
];
const AFTER_HOOKS = [
  'teardown_method',
  'asyncTearDown',
  'tearDown',
  'teardown_class',
  'tearDownClass',
  'teardown_function',
  'teardown_module',
];

/** Decorators that say how a test is run, and give it no input. */
const RUNNER_MARK = /^(mark|skip\w*|expectedFailure|settings)$/;

/** How many arguments name the target of `patch` and of `patch.object`. One more would be the replacement. */
const PATCH_TARGET_ARGUMENTS = new Map<string | undefined, number>([
  ['patch', 1],
  ['object', 2],
]);

export interface PythonRow {
  action: FunctionTerm;
  module: Term;
  /** The innermost class around the test. */
  testClass: Term | undefined;
  /** The decorators of the test and of its classes, and the marks of `pytestmark`. */
  marks: Term[];
  fixtures: PythonFixture[];
  parameters: ParameterRow;
}

export function interpretPythonRow(row: PythonRow, frame: Frame): void {
  const self = row.testClass && createTestInstance('self', row.testClass, frame);
  setUpImplicitFixtures(row, self, frame);
  runHooks(BEFORE_HOOKS, row.module, self, frame);
  runTest(row, self, { ...frame, isSetup: false });
  runHooks(AFTER_HOOKS, row.module, self, frame);
}

function setUpImplicitFixtures({ fixtures, parameters, marks }: PythonRow, self: Term | undefined, frame: Frame): void {
  const provider = createFixtureProvider(fixtures, parameters, self, frame);
  for (const { name, options } of fixtures) if (findNamed(options, 'autouse')?.value) provider.provideValue(name);
  for (const mark of marks.filter((each) => getCalleeName(each) === 'usefixtures')) {
    for (const name of mark.parts.slice(1)) provider.provideValue(readString(name) ?? '');
  }
}

function runHooks(names: string[], module: Term, self: Term | undefined, frame: Frame): void {
  for (const name of names) {
    const inModule = findField(module, name);
    const inClass = self && findField(self, name);
    if (isFunction(inModule)) invoke(inModule, [], frame);
    if (self && isFunction(inClass)) invoke(bindMethod(inClass, self), [], frame);
  }
}

function runTest({ action, marks, fixtures, parameters }: PythonRow, self: Term | undefined, frame: Frame): void {
  const inputs = marks.filter(givesInput);
  for (const decorator of inputs) {
    const atDecorator = { ...frame, statement: decorator.range ?? frame.statement };
    announceCall(decorator, atDecorator);
    addStep(decorator, atDecorator);
  }

  const { closure } = action;
  const test = createFunction({ ...closure, decorators: [], self });
  const patches = inputs.filter(passesMockAsArgument).reverse();
  const provider = createFixtureProvider(fixtures, parameters, self, frame);
  const args = [...patches, ...provider.provideArguments(test, patches.length)];
  // A decorator whose text we have gives the function that really runs.
  const wrapped = closure.decorators.reduceRight<Term>(
    (inner, decorator) => (isFunction(decorator) ? invoke(decorator, [inner], frame) : inner),
    test,
  );

  const mark = markAssertions(frame);
  invoke(isFunction(wrapped) ? wrapped : test, args, frame);
  // A plain TestCase calls a coroutine, and never awaits it.
  if (closure.syntax.isAsync && self && listOpaqueBases(self).join() === 'TestCase') {
    guardAll(listAssertionsSince(mark, frame), 'unawaited', closure.syntax.range);
  }
}

/** A library's decorator that is no mark gives the test its input or its mocks. */
function givesInput(decorator: Term): boolean {
  return !isFunction(decorator) && !listChainNames(decorator).some((name) => RUNNER_MARK.test(name));
}

/** A `patch` that is given no replacement makes one, and passes it to the test. */
function passesMockAsArgument(decorator: Term): boolean {
  const args = decorator.parts.slice(1);
  return (
    listPositional(args).length === PATCH_TARGET_ARGUMENTS.get(getCalleeName(decorator)) && !findNamed(args, 'new')
  );
}

/** The names of the base classes whose text we do not have. */
function listOpaqueBases({ heapObject, name }: Term): string[] {
  return heapObject?.parents.flatMap(listOpaqueBases) ?? [name];
}
