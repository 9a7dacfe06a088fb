import { toModuleName } from '../imports.ts';
import type { SourceRange } from '../syntax/range.ts';
import { createTerm, readString, type Term } from '../term.ts';
import type { Frame } from './frame.ts';
import type { Interpreter, ParsedFile } from './interpreter.ts';
import type { Call } from './library.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import { createHeapTerm, findField } from './values.ts';

const LOADERS = new Set(['require', 'requireActual', 'importActual', 'importorskip']);

/** A helper module is loaded, and gives its exports. Any other module is known only by its name. */
export function importModule(specifier: string, frame: Frame, range?: SourceRange): Term {
  const { interpreter } = frame;
  const path = interpreter.files.resolve(specifier, (range ?? frame.statement).file.path);
  const helper = path === undefined ? undefined : loadHelperModule(path, specifier, interpreter);
  if (helper) return helper;

  const module = createTerm('module', interpreter.isPython || path === undefined ? specifier : path, [], range);
  module.path = path;
  // The file tells which module it is, also where the specifier is the one from before a move.
  if (interpreter.isPython && path !== undefined) module.key = toModuleName(path);
  return module;
}

/** Gives the exports of a file of test code, which is loaded once for all tests. Any other file gives undefined. */
export function loadHelperModule(path: string, name: string, interpreter: Interpreter): Term | undefined {
  const parsed = interpreter.modules.has(path) ? undefined : interpreter.files.parse(path);
  if (parsed) {
    const frame = interpreter.createFrame(new Scope(), { file: parsed.file, start: 0, end: 0 });
    const summaryScopes = interpreter.summaryScopes.splice(0);
    interpreter.runWithoutRollback(() => loadModule(parsed, name, frame));
    interpreter.summaryScopes.push(...summaryScopes);
    interpreter.loadEffects.assertions.push(...frame.trace.assertions);
    interpreter.loadEffects.steps.push(...frame.trace.steps);
    interpreter.loadEffects.mocks.push(...frame.trace.mocks);
  }
  return interpreter.modules.get(path);
}

/** Executes a file's top level, and gives its exports. No file is entered anywhere else. */
export function loadModule({ file, body }: ParsedFile, name: string, frame: Frame): Term {
  const { interpreter, scope } = frame;
  // The exports are there from the start, so that files may import each other.
  const exports = createModuleObject(name, interpreter.isPython ? scope : new Scope());
  interpreter.modules.set(file.path, exports);
  if (interpreter.isPython) {
    execute(body, frame);
    return exports;
  }

  const moduleFields = new Scope();
  const module = createModuleObject(name, moduleFields);
  moduleFields.variables.set('exports', { value: exports, guardCount: 0 });
  scope.variables.set('exports', { value: exports, guardCount: 0 }).set('module', { value: module, guardCount: 0 });
  execute(body, frame);

  const assigned = findField(module, 'exports') ?? exports;
  interpreter.modules.set(file.path, assigned);
  return assigned;
}

/** All helper modules have one key, so that moving a helper to another file changes no term. */
function createModuleObject(name: string, fields: Scope): Term {
  return Object.assign(createHeapTerm({ kind: 'module', fields, parents: [], decorators: [] }, name), {
    key: 'helper',
  });
}

export function recognizeRequire({ callee, args, range }: Call, frame: Frame): Term | undefined {
  if (callee.name === 'createRequire') return createTerm('name', 'require');
  const specifier = LOADERS.has(callee.name) ? readString(args[0]) : undefined;
  return specifier === undefined ? undefined : importModule(specifier, frame, range);
}
