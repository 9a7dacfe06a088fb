// Finds the tests of a Python file.
import { listConftests } from '../imports.ts';
import {
  createHeapTerm,
  execute,
  findField,
  type Frame,
  type FunctionTerm,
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
import { listAllSyntax } from '../syntax/tree.ts';
import { findLastLink, type Term } from '../term.ts';
import { Collection, type FoundTest } from './collection.ts';
import { findFixtureOptions, listPythonFixtures } from './python-fixtures.ts';
import { interpretPythonRow } from './python-row.ts';
import { listParameterRows } from './python-tables.ts';

/**
 * As pytest does, this loads the conftest.py files and the module, and then collects the module's members.
 * `reportedTitles` are those that runs gave the file's tests. They tell which other names the project collects.
 */
export function modelPythonFile(
  parsed: ParsedFile,
  interpreter: Interpreter,
  reportedTitles: string[][],
): TestFileModel {
  const { file } = parsed;
  const conftests = listConftests(file.path).flatMap((path) => loadHelperModule(path, 'conftest', interpreter) ?? []);
  // What a conftest.py does as it loads is judged with that file, not with each test.
  const { loadEffects } = interpreter;
  loadEffects.steps = loadEffects.steps.filter((step) => !step.range.file.path.endsWith('conftest.py'));

  const range: SourceRange = { file, start: 0, end: 0 };
  // No call declares a test in Python, but a recognizer is what marks the code as that of a loading file.
  const frame: Frame = { ...interpreter.createFrame(new Scope(), range), recognizeDeclaration: () => undefined };
  const module = loadModule(parsed, file.path, frame);

  const collection = new Collection(frame);
  const testNames = new Set(reportedTitles.map((title) => title.at(-1)?.replace(/\[.*$/s, '')));
  const groupNames = new Set(reportedTitles.flatMap((title) => title.slice(0, -1)));
  const definesTest = ({ closure }: FunctionTerm, owner: Term): boolean =>
    listAllSyntax(closure.syntax.body).some(
      (each) => 'kind' in each && each.kind === 'function' && testNames.has(each.name) && !findField(owner, each.name),
    );

  const collect = (classes: Term[], classNames: string[]): void => {
    const owner = classes.at(-1) ?? module;
    const testClass = owner.heapObject?.kind === 'class' ? owner : undefined;
    const owners = [module, ...classes];
    const fixtures = listPythonFixtures([...conftests, ...owners]);

    for (const [name, member] of listFields(owner)) {
      const title = [...classNames, name];
      if (member.heapObject?.kind === 'class' && !classes.includes(member) && !name.startsWith('__')) {
        collect([...classes, member], title);
      }
      if (!isFunction(member) || findFixtureOptions(member)) continue;
      // A run leaves the groups of pytest-describe out of its titles, and a JUnit report has them.
      const isGroup = groupNames.has(name) || (!name.startsWith('test') && definesTest(member, owner));
      if (isGroup && !testNames.has(name) && !classNames.includes(name)) {
        collect([...classes, loadGroupFunction(member, frame)], title);
        continue;
      }
      if (!name.startsWith('test') && !testNames.has(name)) continue;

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

/** pytest-describe calls a function, and collects its locals as it would the members of a module. */
function loadGroupFunction({ closure }: FunctionTerm, frame: Frame): Term {
  const { syntax, decorators } = closure;
  const fields = new Scope(closure.scope);
  frame.interpreter.entered.add(syntax);
  execute(syntax.body, { ...frame, scope: fields });
  return createHeapTerm({ kind: 'module', fields, parents: [], decorators }, syntax.name);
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
