import { memoize } from '@test-receipt/receipt';
import {
  createImportResolver,
  createSourceResolver,
  type ImportResolver,
  listConftests,
  scanSpecifiers,
} from '../imports.ts';
import { createTestReader, type Project } from '../reader.ts';
import type { Statement } from '../syntax/tree.ts';
import { UnparsableError } from '../unparsable.ts';
import { type Definition, listDefinitions, listExpressions, readSpecifier, readText } from './definitions.ts';
import { listInnerDefinitions } from './inner-definitions.ts';

/** Reads the source of one version of a project. A file is parsed when it is first asked for. */
export interface OutlineReader {
  /** Undefined for a file whose text is not known or cannot be parsed. */
  readDefinitions(path: string): Definition[] | undefined;
  readBody(path: string): Statement[] | undefined;
  resolveImport: ImportResolver;
  /** The names and texts in a definition's own code, and the paths of the files that it imports. */
  readMentions(definition: Definition): string[];
  /** The files that a file imports directly. It takes no parser. */
  listImports(path: string): string[];
}

/** Loads the parsers for the languages of `wanted`. */
export async function createOutlineReader(project: Project, wanted: string[]): Promise<OutlineReader> {
  const reader = await createTestReader(project, wanted);
  const getExactResolver = memoize(() => createImportResolver(project.paths, project.packages));
  const readBody = (path: string): Statement[] | undefined => {
    const body = reader.readSyntax(path);
    return body instanceof UnparsableError ? undefined : body;
  };
  const getResolver = memoize(() => createSourceResolver(project.paths, project.packages));
  return {
    readBody,
    resolveImport: (specifier, from) => getExactResolver()(specifier, from),
    readDefinitions: memoize((path: string) => {
      const body = readBody(path);
      if (!body) return undefined;
      const outer = listDefinitions(body);
      return [...outer, ...outer.flatMap(listInnerDefinitions)];
    }),
    readMentions: memoize(({ code, range }: Definition) =>
      listExpressions(code).flatMap((each) => {
        const specifier = readSpecifier(each);
        if (specifier !== undefined) return getResolver()(specifier, range.file.path) ?? [];
        return ['name', 'member', 'named'].includes(each.kind) ? each.name : (readText(each) ?? []);
      }),
    ),
    listImports: memoize((path: string) => listImportedFiles(path, project.readText(path) ?? '', getResolver())),
  };
}

/** The project's files that a text imports, and the conftest.py files above it, which need not exist. */
export function listImportedFiles(path: string, text: string, resolve: ImportResolver): string[] {
  const imported = scanSpecifiers({ path, text }).flatMap((specifier) => resolve(specifier, path) ?? []);
  return [...new Set([...imported, ...listConftests(path)])];
}
