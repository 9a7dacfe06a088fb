// The source of both sides, as far as the `change` evidence has its text. Files are parsed only when asked for.
import { isCode, memoize } from '@test-receipt/receipt';
import { createOutlineReader, type Definition, isJs, isPython, type OutlineReader } from '@test-receipt/source';
import { type Change, type ChangedFile, listPaths } from '../change.ts';
import type { BothSides } from '../runs/receipt-set.ts';
import { collectPackages, loadTestText, type TestText } from '../text/reading.ts';

export type Side = keyof BothSides;

export interface SourceSide extends OutlineReader {
  /** The source files that a file imports, directly or through any others. */
  collectImportedSource(path: string): Set<string>;
  readText(path: string): string | undefined;
}

export interface SourceChange extends Record<Side, SourceSide> {
  /** The changed files of source code, in any language. */
  files: ChangedFile[];
  /** The changed files of test code. */
  testFiles: ChangedFile[];
  /** The new path of each source file that moved, by its old path. */
  moves: Map<string, string>;
  /** Head's tests in the languages of the changed source, whether they changed or not. */
  tests: TestText;
}

export async function openSourceChange(change: Change, sides: BothSides): Promise<SourceChange> {
  const code = change.files.filter((file) => listPaths(file).every(isCode));
  const isTestCode = (path: string): boolean => sides.base.basis.has(path) || sides.head.basis.has(path);
  const files = code.filter((file) => !listPaths(file).some(isTestCode));
  const testFiles = code.filter((file) => listPaths(file).some(isTestCode));
  const wanted = files.flatMap(listPaths).filter((path) => isJs(path) || isPython(path));
  const open = (side: Side): Promise<SourceSide> => openSide(change, side, sides, wanted);
  const moves = files.flatMap(({ base, head }): [string, string][] =>
    base && head && base.path !== head.path ? [[base.path, head.path]] : [],
  );
  const tests = await loadTestText(sides.head, wanted);
  return { files, testFiles, tests, moves: new Map(moves), base: await open('base'), head: await open('head') };
}

async function openSide(change: Change, side: Side, sides: BothSides, wanted: string[]): Promise<SourceSide> {
  const receipts = sides[side];
  const twins = side === 'head' ? (change.twins ?? []) : [];
  const versions = [...twins, ...(change.imported ?? []), ...change.files.flatMap((file) => file[side] ?? [])];
  const texts = new Map(versions.map(({ path, text }) => [path, text]));
  const readText = (path: string): string | undefined => texts.get(path) ?? receipts.readText(path);
  const paths = { [Symbol.iterator]: () => [...receipts.basis.keys(), ...receipts.code.keys()].values() };
  const packages = collectPackages([sides.base, sides.head]);
  const reader = await createOutlineReader({ paths, packages, readText }, wanted);

  const collectImportedSource = memoize((start: string) => {
    const found = new Set([start]);
    for (const path of found) for (const imported of reader.listImports(path)) found.add(imported);
    return new Set([...found].filter((path) => receipts.code.has(path)));
  });
  return { ...reader, readText, collectImportedSource };
}

/** The definitions of both versions of a file. Undefined unless each version that exists can be parsed. */
export function readVersions(source: SourceChange, file: ChangedFile): Record<Side, Definition[]> | undefined {
  const base = file.base ? source.base.readDefinitions(file.base.path) : [];
  const head = base && (file.head ? source.head.readDefinitions(file.head.path) : []);
  return base && head && { base, head };
}
