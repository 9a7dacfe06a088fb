import { outlinePython } from './declarations/python-tests.ts';
import { outlineScript } from './declarations/script-tests.ts';
import type { Outline } from './outline.ts';
import { isPython, isScript } from './languages.ts';
import { LIMITS, pastLimit } from './limits.ts';
import { pythonParser } from './parse-python.ts';
import { scriptParser } from './parse-script.ts';
import { resolverFor } from './resolve.ts';
import { lowerPython } from './syntax/lower-python.ts';
import { lowerScript } from './syntax/lower-script.ts';
import type { SourceFile } from './syntax/site.ts';
import { depthOf, type Statement } from './syntax/tree.ts';
import { type Files, Machine } from './trace/machine.ts';
import { UnparsableError } from './unparsable.ts';

/** One side's files. */
export interface Project {
  /** Of all its code. */
  paths: Iterable<string>;
  /** Given for test code only. */
  textOf(path: string): string | undefined;
}

/** Each gives an error, and does not throw it, for a file that cannot be read. */
export interface Reader {
  syntaxOf(path: string): Statement[] | UnparsableError;
  outlineOf(path: string): Outline | UnparsableError;
}

interface Parsers {
  parseScript: Awaited<ReturnType<typeof scriptParser>> | undefined;
  parsePython: Awaited<ReturnType<typeof pythonParser>> | undefined;
}

/** Those that the files need. Their helpers are in the same language. */
async function loadParsers(paths: string[]): Promise<Parsers> {
  return {
    parseScript: paths.some((path) => !isPython(path)) ? await scriptParser() : undefined,
    parsePython: paths.some(isPython) ? await pythonParser() : undefined,
  };
}

/** It can read the files in `wanted`, and their helpers. */
export async function readerFor(project: Project, wanted: string[]): Promise<Reader> {
  const { parseScript, parsePython } = await loadParsers(wanted);

  const lower = (file: SourceFile): Statement[] => {
    const { path, text } = file;
    if (parsePython && isPython(path)) return parsePython(text, (root) => lowerPython(root, file));
    if (parseScript && (isScript(path) || path.endsWith('.snap')))
      return lowerScript(parseScript(path, text).body, file);
    throw new UnparsableError('Only JavaScript, TypeScript and Python are read', 0);
  };
  const parse = remembered((path): { file: SourceFile; body: Statement[] } => {
    const text = project.textOf(path);
    if (text === undefined) throw new UnparsableError('Its text is not in the receipt', 0);
    if (text.length > LIMITS.characters) throw pastLimit('characters');
    const file = { path, text };
    const body = lower(file);
    if (depthOf(body) > LIMITS['levels of nesting']) throw pastLimit('levels of nesting');
    return { file, body };
  });

  let resolve: Files['resolve'] | undefined;
  const files: Files = {
    resolve: (specifier, from) => (resolve ??= resolverFor(project.paths))(specifier, from),
    syntaxOf(path) {
      const parsed = parse(path);
      return parsed instanceof UnparsableError ? undefined : parsed;
    },
  };

  return {
    syntaxOf(path) {
      const parsed = parse(path);
      return parsed instanceof UnparsableError ? parsed : parsed.body;
    },
    outlineOf: remembered((path) => {
      const parsed = parse(path);
      if (parsed instanceof UnparsableError) throw parsed;
      return (isPython(path) ? outlinePython : outlineScript)(
        parsed.file,
        parsed.body,
        new Machine(files, isPython(path)),
      );
    }),
  };
}

/** Whatever goes wrong with one file becomes that file's result. */
function remembered<Result>(read: (path: string) => Result): (path: string) => Result | UnparsableError {
  const results = new Map<string, Result | UnparsableError>();
  return (path) => {
    if (!results.has(path)) {
      try {
        results.set(path, read(path));
      } catch (error) {
        results.set(path, asUnparsable(error));
      }
    }
    return results.get(path)!;
  };
}

function asUnparsable(error: unknown): UnparsableError {
  if (error instanceof UnparsableError) return error;
  if (error instanceof RangeError && error.message.includes('call stack')) return pastLimit('levels of nesting');
  return new UnparsableError(`It could not be followed: ${String(error)}`, 0, { cause: error });
}
