import { memoize } from '@test-receipt/receipt';
import { modelJsFile } from './declarations/js-tests.ts';
import { modelPythonFile } from './declarations/python-tests.ts';
import { createImportResolver, type ImportResolver } from './imports.ts';
import { Interpreter, type ParsedFile, type ProjectFiles } from './interpreter/index.ts';
import { isJs, isPython } from './languages.ts';
import { LIBRARIES } from './libraries/index.ts';
import { createLimitError, LIMITS } from './limits.ts';
import type { TestFileModel } from './model.ts';
import { followRenames, type Renaming } from './outline/follow-renames.ts';
import { loadJsParser } from './parsers/js.ts';
import { loadPythonParser } from './parsers/python.ts';
import { lowerJs } from './syntax/lower-js.ts';
import { lowerPython } from './syntax/lower-python.ts';
import type { SourceFile } from './syntax/range.ts';
import { measureDepth, type Statement } from './syntax/tree.ts';
import { UnparsableError } from './unparsable.ts';

/** The files of one version of a project. */
export interface Project {
  /** The paths of all code, that under test included. */
  paths: Iterable<string>;
  /** The names of the JavaScript packages that the project depends on, if they are known. */
  packages?: Set<string> | undefined;
  /** Gives the text of test code only. */
  readText(path: string): string | undefined;
  /** The titles that runs reported for the tests of a file. */
  listTitles?(path: string): string[][];
  /** The renames and moves that test code is read as having followed. */
  renaming?: Renaming | undefined;
}

/** Reads each file once. For a file that cannot be read, a method returns an error and does not throw it. */
export interface TestReader {
  readSyntax(path: string): Statement[] | UnparsableError;
  readModel(path: string): TestFileModel | UnparsableError;
}

/** The reader can read the files in `wanted`, and their helpers. */
export async function createTestReader(project: Project, wanted: string[]): Promise<TestReader> {
  const lower = await loadLowering(wanted);
  const resolve = createMoveResolver(project);
  const parse = memoize((path: string) => catchUnparsable(() => parseFile(path, project, lower, resolve)));

  const files: ProjectFiles = {
    resolve,
    parse(path) {
      const parsed = parse(path);
      return parsed instanceof UnparsableError ? undefined : parsed;
    },
  };

  return {
    readSyntax(path) {
      const parsed = parse(path);
      return parsed instanceof UnparsableError ? parsed : parsed.body;
    },
    readModel: memoize((path: string) => {
      const parsed = parse(path);
      return parsed instanceof UnparsableError ? parsed : catchUnparsable(() => modelFile(parsed, files, project));
    }),
  };
}

/** A file that moved is known by its new path, under its old specifiers and its new ones. */
function createMoveResolver({ paths, packages, renaming }: Project): ImportResolver {
  const getResolver = memoize(() => createImportResolver(paths, packages));
  const getTargetResolver = memoize(() => createImportResolver(renaming?.paths.values() ?? [], packages));
  return (specifier, from) => {
    const path = getResolver()(specifier, from);
    return path === undefined ? getTargetResolver()(specifier, from) : (renaming?.paths.get(path) ?? path);
  };
}

type Lowering = (file: SourceFile) => Statement[];

/** Loads only the parsers that these files need. Their helpers are in the same language. */
async function loadLowering(paths: string[]): Promise<Lowering> {
  const parseJs = paths.some((path) => !isPython(path)) ? await loadJsParser() : undefined;
  const parsePython = paths.some(isPython) ? await loadPythonParser() : undefined;
  return (file) => {
    const { path, text } = file;
    if (parsePython && isPython(path)) return parsePython(text, (root) => lowerPython(root, file));
    if (parseJs && (isJs(path) || path.endsWith('.snap'))) return lowerJs(parseJs(path, text).body, file);
    throw new UnparsableError('Only JavaScript, TypeScript and Python are read', 0);
  };
}

function parseFile(path: string, project: Project, lower: Lowering, resolve: ImportResolver): ParsedFile {
  const text = project.readText(path);
  if (text === undefined) throw new UnparsableError('Its text is not in the receipt', 0);
  if (text.length > LIMITS.characters) throw createLimitError('characters');
  const file = { path, text };
  const body = lower(file);
  if (measureDepth(body) > LIMITS['levels of nesting']) throw createLimitError('levels of nesting');
  if (project.renaming) followRenames(body, project.renaming, resolve);
  return { file, body };
}

function modelFile(parsed: ParsedFile, files: ProjectFiles, project: Project): TestFileModel {
  const interpreter = new Interpreter({ files, libraries: LIBRARIES, isPython: isPython(parsed.file.path) });
  if (!interpreter.isPython) return modelJsFile(parsed, interpreter);
  return modelPythonFile(parsed, interpreter, project.listTitles?.(parsed.file.path) ?? []);
}

/** Whatever goes wrong with one file becomes that file's result. */
export function catchUnparsable<Result>(read: () => Result): Result | UnparsableError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnparsableError) return error;
    if (error instanceof RangeError && error.message.includes('call stack'))
      return createLimitError('levels of nesting');
    return new UnparsableError(`It could not be followed: ${String(error)}`, 0, { cause: error });
  }
}
