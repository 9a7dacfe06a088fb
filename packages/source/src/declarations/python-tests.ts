import path from 'node:path';
import type { Outline } from '../outline.ts';
import type { Site, SourceFile } from '../syntax/site.ts';
import type { Statement } from '../syntax/tree.ts';
import { chainOf, type Term } from '../term.ts';
import { type Frame } from '../trace/frame.ts';
import { closures } from '../trace/functions.ts';
import type { Machine } from '../trace/machine.ts';
import { helperModule, load } from '../trace/modules.ts';
import { Scope } from '../trace/scope.ts';
import { fieldOf, holders } from '../trace/values.ts';
import { Collection } from './collection.ts';
import { decoratorNamed, fixturesIn, membersOf, withFixtureRows } from './python-fixtures.ts';
import { parameterRows } from './python-tables.ts';
import { type Around, followTest } from './python-row.ts';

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
        isSkipped: marks.some(isConstantSkip),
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

/** pytest evaluates a condition that is a string, so only `True` and `False` are taken as constant. */
function isConstantSkip(mark: Term): boolean {
  const { name, args: [condition] = [] } = chainOf(mark).at(-1)!;
  if (name === 'skipUnless') return condition?.value === false;
  return name === 'skip' || (/^skip[iI]f$/.test(name) && condition?.value === true);
}

function foldersAbove(file: string): string[] {
  const names = file.split('/').slice(0, -1);
  return ['.', ...names.map((_, n) => names.slice(0, n + 1).join('/'))];
}

function marksOf(holder: Term): Term[] {
  const marks = fieldOf(holder, 'pytestmark');
  return [...holders.get(holder)!.decorators, ...(marks?.kind === 'array' ? marks.parts : marks ? [marks] : [])];
}
