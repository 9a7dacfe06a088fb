import path from 'node:path';
import { readMock } from '../dialects/mocks.ts';
import type { Outline } from '../outline.ts';
import type { Site, SourceFile } from '../syntax/site.ts';
import type { Statement } from '../syntax/tree.ts';
import { calleeName, chainOf, member, namedIn, operator, positional, stringIn, type Term } from '../term.ts';
import { newContext } from '../trace/classes.ts';
import { type Frame, guardAll } from '../trace/frame.ts';
import { boundTo, closures, closureTerm, invoke } from '../trace/functions.ts';
import type { Machine } from '../trace/machine.ts';
import { helperModule, load } from '../trace/modules.ts';
import { Scope } from '../trace/scope.ts';
import { addStep } from '../trace/steps.ts';
import { MAX_ROWS, rowsOf } from '../trace/tables.ts';
import { fieldOf, holders } from '../trace/values.ts';
import { Collection } from './collection.ts';
import {
  decoratorNamed,
  type Fixture,
  fixtureProvider,
  fixturesIn,
  membersOf,
  withFixtureRows,
} from './python-fixtures.ts';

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
type Around = [module: Term, ...classes: Term[]];

export function outlinePython(file: SourceFile, body: Statement[], machine: Machine): Outline {
  const site: Site = { file, start: 0, end: 0 };
  const frame: Frame = { ...machine.frame(new Scope(), site), declare: () => undefined };
  const conftests = foldersAbove(file.path).flatMap(
    (folder) => helperModule(path.posix.join(folder, 'conftest.py'), 'conftest', machine) ?? [],
  );
  // What a conftest.py does as it loads is judged with that file, not with each test.
  machine.loading.steps.length = 0;
  load(file.path, file.path, body, frame);

  const collection = new Collection();
  const collect = (around: Around, title: string[]): void => {
    const fixtures = fixturesIn([...conftests, ...around]);
    for (const [name, value] of membersOf(around.at(-1)!)) {
      const closure = closures.get(value);
      if (holders.get(value)?.kind === 'class' && !around.includes(value) && !name.startsWith('__'))
        collect([...around, value], [...title, name]);
      if (!closure || !name.startsWith('test') || decoratorNamed(closure.decorators, 'fixture')) continue;
      const marks = [...closure.decorators, ...around.flatMap(marksOf)];
      const found = {
        place: [...title, name].join('.'),
        title: [...title, name],
        site: closure.syntax.site,
        focus: undefined,
        isSkipped: decoratorNamed(marks, 'skip') !== undefined,
      };
      for (const given of withFixtureRows(parameterRows(marks), value, fixtures)) {
        collection.follow(found, frame, [frame.trace], (inner) =>
          followTest({ action: value, around, marks, fixtures, given }, inner),
        );
      }
    }
  };
  collect([machine.modules.get(file.path)!], []);
  return collection.outline(site, [frame.trace]);
}

function foldersAbove(file: string): string[] {
  const names = file.split('/').slice(0, -1);
  return ['.', ...names.map((_, n) => names.slice(0, n + 1).join('/'))];
}

function marksOf(holder: Term): Term[] {
  const marks = fieldOf(holder, 'pytestmark');
  return [...holders.get(holder)!.decorators, ...(marks?.kind === 'array' ? marks.parts : marks ? [marks] : [])];
}

/** The values of a test's parameters, for each combination of the rows of its `parametrize` marks. */
function parameterRows(marks: Term[]): Map<string, Term>[] {
  let rows = [new Map<string, Term>()];
  for (const mark of marks.filter((each) => calleeName(each) === 'parametrize')) {
    const args = mark.parts.slice(1);
    const [heading = namedIn(args, 'argnames'), table = namedIn(args, 'argvalues')] = positional(args);
    if (!heading || !table) continue;
    const names = (stringIn(heading)?.split(',') ?? heading.parts.map((part) => stringIn(part) ?? ''))
      .map((name) => name.trim())
      .filter(Boolean);
    const known = rowsOf(table);
    const own = (known?.length && known.length * rows.length <= MAX_ROWS ? known : [operator('item', [table])]).map(
      (row) => {
        if (calleeName(row) === 'param') return positional(row.parts.slice(1));
        if (names.length === 1 && stringIn(heading) !== undefined) return [row];
        return row.kind === 'array' ? row.parts : names.map((_, n) => member(row, String(n)));
      },
    );
    rows = rows.flatMap((row) =>
      own.map(
        (values) => new Map([...row, ...names.flatMap((name, n) => (values[n] ? [[name, values[n]] as const] : []))]),
      ),
    );
  }
  return rows;
}

interface Row {
  action: Term;
  around: Around;
  marks: Term[];
  fixtures: Fixture[];
  given: Map<string, Term>;
}

function followTest({ action, around, marks, fixtures, given }: Row, frame: Frame): void {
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
