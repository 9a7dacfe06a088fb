import { type BasisFile, type BasisKind, groupBy, memoize } from '@test-receipt/receipt';
import {
  createTestReader,
  isPython,
  type Renaming,
  type TestFileModel,
  type TestReader,
  toModuleName,
  UnparsableError,
} from '@test-receipt/source';
import { isUnchanged, listTests, type ReceiptSet } from '../runs/receipt-set.ts';
import { CODE_KINDS, createImportScanner, createUserFinder, type ScanImports } from './users.ts';

/** The test text of one side. A file is parsed when it is first asked for. */
export interface TestText extends TestReader {
  /** Undefined for a file that is not there or cannot be read. */
  findModel(path: string | undefined): TestFileModel | undefined;
}

/** The runs of `reporting` tell which functions are tests, where their names do not. */
export async function loadTestText(
  side: ReceiptSet,
  wanted: string[],
  reporting: ReceiptSet[] = [side],
  renaming?: Renaming,
): Promise<TestText> {
  const getTestsByFile = memoize(() => groupBy(reporting.flatMap(listTests), ({ file }) => file));
  const listTitles = (path: string): string[][] => (getTestsByFile().get(path) ?? []).map(({ title }) => title);
  const paths = { [Symbol.iterator]: () => [...side.basis.keys(), ...side.code.keys()].values() };
  const packages = collectPackages(reporting);
  const reader = await createTestReader(
    { paths, packages, readText: (path) => side.readText(path), listTitles, renaming },
    wanted,
  );
  return {
    ...reader,
    findModel(path) {
      const model = path !== undefined && side.basis.has(path) ? reader.readModel(path) : undefined;
      return model instanceof UnparsableError ? undefined : model;
    },
  };
}

/** Both sides must resolve an import alike, so one receipt that names no packages leaves them unknown. */
export function collectPackages(sides: ReceiptSet[]): Set<string> | undefined {
  const lists = sides.flatMap(({ intact }) => intact.map(({ receipt }) => receipt.basis.packages));
  return lists.every((list) => list !== undefined) ? new Set(lists.flat()) : undefined;
}

/** Which test files a change affects, and the text of both sides to compare them by. */
export interface Reading {
  base: TestText;
  head: TestText;
  /** The basis files that differ, or that only one side has. */
  changed: string[];
  /** The test files that are changed, or that lean on a helper that is. No other test file is parsed. */
  affected: Set<string>;
  /** The old and new paths of test files that kept their text, and lean on no helper. They need no parsing. */
  moved: Set<string>;
  /** The changed helpers that some test file leans on, with those files. */
  reached: Map<string, string[]>;
  /** For each changed file of test code in base: the file itself, and all that may import it there. */
  usersInBase: Map<string, string[]>;
}

export async function readChanges(base: ReceiptSet, head: ReceiptSet, renaming?: Renaming): Promise<Reading> {
  const changed = [...new Set([...base.basis.keys(), ...head.basis.keys()])]
    .filter((path) => !isUnchanged(path, base, head))
    .sort();
  const getKind = (path: string): BasisKind | undefined => (head.basis.get(path) ?? base.basis.get(path))?.kind;
  const affected = new Set(changed.filter((path) => getKind(path) === 'test' || base.basis.get(path)?.kind === 'test'));
  const scanImports = createImportScanner();
  const moved = findOnlyMoved(changed, base, head, scanImports);
  for (const path of moved) affected.delete(path);

  const reached = new Map<string, string[]>();
  const usersInBase = new Map<string, string[]>();
  for (const side of [base, head]) {
    const shared = changed.filter((path) => CODE_KINDS.has(side.basis.get(path)?.kind));
    if (shared.length === 0) continue;
    const findUsers = createUserFinder(side, scanImports);
    for (const path of shared) {
      const users = [...findUsers(path)];
      if (side === base) usersInBase.set(path, users);
      const tests = users.filter((user) => user !== path && getKind(user) === 'test');
      for (const test of tests) affected.add(test);
      if (tests.length > 0) reached.set(path, tests);
    }
  }

  const wanted = changed.filter((path) => CODE_KINDS.has(getKind(path)) || path.endsWith('.snap'));
  return {
    base: await loadTestText(base, wanted, [base, head], renaming),
    head: await loadTestText(head, wanted, [base, head], renaming),
    changed,
    affected,
    reached,
    usersInBase,
    moved,
  };
}

function findOnlyMoved(changed: string[], base: ReceiptSet, head: ReceiptSet, scanImports: ScanImports): Set<string> {
  const scripts = changed.filter((path) => !isPython(path) && base.basis.has(path) !== head.basis.has(path));
  if (scripts.length === 0) return new Set();
  const findSide = (path: string): ReceiptSet => (base.basis.has(path) ? base : head);
  const getFile = (path: string): BasisFile => findSide(path).basis.get(path)!;
  const testCode = new Set([...base.basis.keys(), ...head.basis.keys()].map((path) => toModuleName(path)));
  // In another folder, the same import may find another helper.
  const standsAlone = (path: string): boolean =>
    getFile(path).kind === 'test' && ![...scanImports(findSide(path), path)].some((name) => testCode.has(name));
  const alike = [...groupBy(scripts, (path) => getFile(path).digest).values()];
  const isMove = (paths: string[]): boolean => paths.length === 2 && new Set(paths.map(findSide)).size === 2;
  return new Set(alike.filter((paths) => isMove(paths) && paths.every(standsAlone)).flat());
}
