// Finds the tests of a Python file.
import { listConftests } from '../imports.ts';
import {
  findField,
  type Frame,
  type Interpreter,
  isFunction,
  listFields,
  loadHelperModule,
  loadModule,
  type ParsedFile,
  Scope,
} from '../interpreter/index.ts';
import type { TestFileModel } from '../model.ts';
import type { SourceRange } from '../syntax/range.ts';
import { findLastLink, type Term } from '../term.ts';
import { Collection, type FoundTest } from './collection.ts';
import { findFixtureOptions, listPythonFixtures } from './python-fixtures.ts';
import { interpretPythonRow } from './python-row.ts';
import { listParameterRows } from './python-tables.ts';

/** As pytest does, this loads the conftest.py files and the module, and then collects the module's members. */
export function modelPythonFile(parsed: ParsedFile, interpreter: Interpreter): TestFileModel {
  const { file } = parsed;
  const conftests = listConftests(file.path).flatMap((path) => loadHelperModule(path, 'conftest', interpreter) ?? []);
  // What a conftest.py does as it loads is judged with that file, not with each test.
  interpreter.loadEffects.steps.length = 0;

  const range: SourceRange = { file, start: 0, end: 0 };
  // No call declares a test in Python, but a recognizer is what marks the code as that of a loading file.
  const frame: Frame = { ...interpreter.createFrame(new Scope(), range), recognizeDeclaration: () => undefined };
  const module = loadModule(parsed, file.path, frame);

  const collection = new Collection(frame);
  const collect = (classes: Term[], classNames: string[]): void => {
    const testClass = classes.at(-1);
    const owners = [module, ...classes];
    const fixtures = listPythonFixtures([...conftests, ...owners]);

    for (const [name, member] of listFields(testClass ?? module)) {
      const title = [...classNames, name];
      if (member.heapObject?.kind === 'class' && !classes.includes(member) && !name.startsWith('__')) {
        collect([...classes, member], title);
      }
      if (!isFunction(member) || !name.startsWith('test') || findFixtureOptions(member)) continue;

      const marks = [...member.closure.decorators, ...owners.flatMap(listMarks)];
      const found: FoundTest = {
        declarationId: title.join('.'),
        title,
        range: member.closure.syntax.range,
        focus: undefined,
        isSkipped: marks.some(isConstantSkip),
      };
      for (const parameters of listParameterRows(member, marks, fixtures)) {
        const row = { action: member, module, testClass, marks, fixtures, parameters };
        collection.addRow(found, [frame.trace], (inner) => interpretPythonRow(row, inner));
      }
    }
  };
  collect([], []);
  return collection.buildModel(range, [frame.trace]);
}

/** The marks that a module or a class puts on all its tests. */
function listMarks(owner: Term): Term[] {
  const listed = findField(owner, 'pytestmark');
  const marks = listed?.kind === 'array' ? listed.parts : listed ? [listed] : [];
  return [...(owner.heapObject?.decorators ?? []), ...marks];
}

/** pytest evaluates a condition that is a string, so only `True` and `False` are taken as constant. */
function isConstantSkip(mark: Term): boolean {
  const { name, args: [condition] = [] } = findLastLink(mark);
  if (name === 'skipUnless') return condition?.value === false;
  return name === 'skip' || (/^skip[iI]f$/.test(name) && condition?.value === true);
}
