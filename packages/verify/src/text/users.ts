// Which test code of a side may import which. The scanner is source's, and names too many files rather than too few.
import type { BasisKind } from '@test-receipt/receipt';
import { createImporterFinder, scanImportedNames } from '@test-receipt/source';
import type { ReceiptSet } from '../runs/receipt-set.ts';

export const CODE_KINDS: Set<BasisKind | undefined> = new Set(['test', 'helper', 'setup', 'mock'] as const);

/** The names that a file of a side imports. */
export type ScanImports = (side: ReceiptSet, path: string) => Set<string>;

/** A file that both sides have alike is scanned once. */
export function createImportScanner(): ScanImports {
  const known = new Map<string, Set<string>>();
  return (side, path) => {
    const { digest, length } = side.basis.get(path)!;
    const key = `${digest} ${length} ${path}`;
    const names = known.get(key) ?? scanImportedNames({ path, text: side.readText(path) ?? '' });
    known.set(key, names);
    return names;
  };
}

/** Gives a file, and those that may import it, directly or not. */
export function createUserFinder(side: ReceiptSet, scanImports: ScanImports): (path: string) => Set<string> {
  const files = [...side.basis.values()].filter(({ kind }) => CODE_KINDS.has(kind));
  return createImporterFinder(new Map(files.map(({ path }) => [path, scanImports(side, path)])));
}
