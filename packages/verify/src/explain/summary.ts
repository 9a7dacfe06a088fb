// What a command needs to know of the changed source before it judges, as for running base's tests on head's source.
import type { OpenedReceipt } from '@test-receipt/receipt';
import type { Change } from '../change.ts';
import { createReceiptSet } from '../runs/receipt-set.ts';
import { findEdit, findReachedEdit } from './reach.ts';
import { collectRenaming, findRenames, type Rename } from './renames.ts';
import { openSourceChange, type SourceChange } from './source-change.ts';

export interface SourceSummary {
  /** The new path of each source file that moved, by its old path. */
  moves: Map<string, string>;
  /** The functions, classes, methods and options that have a new name or file. */
  renames: Rename[];
  /** Whether source that a test file uses was edited. Layout, comments, types, renames and moves are no edit. */
  usesEditedSource(testFile: string): boolean;
}

export async function summarizeSourceChange(
  change: Change,
  base: OpenedReceipt[],
  head: OpenedReceipt[],
): Promise<SourceSummary> {
  const source = await openSourceChange(change, { base: createReceiptSet(base), head: createReceiptSet(head) });
  return {
    moves: collectRenaming(source).paths,
    renames: findRenames(source),
    usesEditedSource: (testFile) => usesEditedSource(source, testFile),
  };
}

/** A file that imports no source reaches it some other way, as through a process or a server, so any edit counts. */
export function usesEditedSource(source: SourceChange, testFile: string): boolean {
  const sides = [source.base, source.head];
  const imported = sides.flatMap((side) => [...side.collectImportedSource(testFile)]);
  if (imported.length === 0) return findEdit(source, source.files) !== undefined;

  const names = sides.flatMap((side) => {
    const testCode = [testFile, ...side.listImports(testFile).filter((path) => !imported.includes(path))];
    return testCode.flatMap((path) => [...side.listImports(path), ...(side.readText(path)?.match(/[\w$]+/g) ?? [])]);
  });
  return findReachedEdit(source, { base: testFile, head: testFile }, names) !== undefined;
}
