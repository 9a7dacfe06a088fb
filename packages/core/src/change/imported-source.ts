// Finds the unchanged files through which changed test code may reach changed source.
import { classifyBasisFile, isCode } from '@test-receipt/receipt';
import { createSourceResolver, isJs, isPython, listImportedFiles } from '@test-receipt/source';
import type { ChangedFile, FileVersion } from '@test-receipt/verify';

/** The nearest files come first, so what lies past this many is far from the tests. */
const MAX_IMPORTED_FILES = 500;

interface Trees {
  /** The paths of both sides. */
  paths: Set<string>;
  /** The JavaScript packages that the project depends on, if the receipts name them. */
  packages: Set<string> | undefined;
  /** The files that some runner loaded as test files. */
  collected: Set<string>;
  readUnchanged: (paths: string[]) => FileVersion[];
}

export function readImportedSource(files: ChangedFile[], trees: Trees): FileVersion[] {
  const { paths, packages, collected, readUnchanged } = trees;
  const versions = files.flatMap(({ base, head }) => [base ?? [], head ?? []].flat());
  const isTestCode = ({ path }: FileVersion): boolean => collected.has(path) || classifyBasisFile(path) !== undefined;
  const code = versions.filter(({ path }) => isJs(path) || isPython(path));
  if (!code.some(isTestCode) || code.every(isTestCode)) return [];

  const resolve = createSourceResolver([...paths].filter(isCode), packages);
  const seen = new Set(code.filter(isTestCode).map(({ path }) => path));
  const changed = new Set(versions.map(({ path }) => path));
  const found: FileVersion[] = [];
  for (let level = code.filter(isTestCode); level.length > 0;) {
    const imported = level.flatMap(({ path, text = '' }) => listImportedFiles(path, text, resolve));
    const next = new Set(imported.filter((path) => paths.has(path) && !seen.has(path)));
    for (const path of next) seen.add(path);
    const unchanged = readUnchanged(
      [...next].filter((path) => !changed.has(path)).slice(0, MAX_IMPORTED_FILES - found.length),
    );
    found.push(...unchanged);
    level = [...code.filter(({ path }) => next.has(path)), ...unchanged];
  }
  return found;
}
