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
import { widenToLines } from '../syntax/range.ts';
import {
  createOperator,
  createTerm,
  findLastLink,
  findNamed,
  findRoot,
  getCalleeName,
  listChainNames,
  listPositional,
  readString,
  type Term,
} from '../term.ts';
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
const RUNNER_MARK =
  /^(parametrize|usefixtures|skip\w*|xfail|expectedFailure|timeout|flaky|asyncio|anyio|django_db|order|dependency|xdist_group)$/;

/** The members through which unittest and Django run a test. No test names them, yet an override can undo all it checks. */
const RUNNING_MEMBERS = [
  'run',
  '__call__',
  '_callTestMethod',
  '__getattribute__',
  'defaultTestResult',
  'failureException',
  'subTest',
  'fixtures',
  'client_class',
];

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
  if (row.testClass) addClassSteps(row.testClass, frame);
  setUpImplicitFixtures(row, self, frame);
  runHooks(BEFORE_HOOKS, row.module, self, frame);
  runTest(row, self, { ...frame, isSetup: false });
  runHooks(AFTER_HOOKS, row.module, self, frame);
}

/** Records as set-up what a class of tests overrides of its runner, and the bases that it has in code that is not read. */
function addClassSteps(testClass: Term, frame: Frame): void {
  const bases = listOpaqueBases(testClass);
  // pytest calls none of these members of a plain class.
  const overrides = (bases.length > 0 ? RUNNING_MEMBERS : []).flatMap((name) => {
    const member = findField(testClass, name);
    return member ? createTerm('name', name, [], member.range) : [];
  });
  for (const each of [...overrides, ...bases.filter((base) => findRoot(base).path !== undefined)]) {
    addStep(createOperator('=', [each]), {
      ...frame,
      statement: each.range ? widenToLines(each.range) : frame.statement,
    });
  }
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
  // Mocks are passed from the innermost decorator outwards, so those of the class come last.
  const isOwn = (decorator: Term): number => Number(closure.decorators.includes(decorator));
  const patches = inputs
    .filter(passesMockAsArgument)
    .reverse()
    .sort((a, b) => isOwn(b) - isOwn(a));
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
  if (
    closure.syntax.isAsync &&
    self &&
    listOpaqueBases(self)
      .map(({ name }) => name)
      .join() === 'TestCase'
  ) {
    guardAll(listAssertionsSince(mark, frame), 'unawaited', closure.syntax.range);
  }
}

/** A library's decorator gives the test its input or its mocks. So may a plugin's mark that has arguments. */
function givesInput(decorator: Term): boolean {
  const names = listChainNames(decorator);
  if (isFunction(decorator) || names.some((name) => RUNNER_MARK.test(name))) return false;
  const { name, args = [] } = findLastLink(decorator);
  if (name === 'filterwarnings') return args.some((arg) => /^(error|ignore)/.test(readString(arg) ?? ''));
  if (names.includes('mark')) return args.length > 0;
  return name !== 'settings' || findNamed(args, 'max_examples') !== undefined;
}

/** A `patch` that is given no replacement makes one, and passes it to the test. */
function passesMockAsArgument(decorator: Term): boolean {
  const args = decorator.parts.slice(1);
  return (
    listPositional(args).length === PATCH_TARGET_ARGUMENTS.get(getCalleeName(decorator)) && !findNamed(args, 'new')
  );
}

/** The base classes whose text we do not have. */
function listOpaqueBases(value: Term): Term[] {
  return value.heapObject?.parents.flatMap(listOpaqueBases) ?? [value];
}
