// Which test files of base lean on changed test code. Too many cost time, and too few could hide a failure.
import { posix } from 'node:path';
import { type BasisKind, classifyBasisFile, memoize, type RunnerTraits } from '@test-receipt/receipt';
import { isPython, listImportedFiles, toModuleName } from '@test-receipt/source';
import escapeRegExp from 'escape-string-regexp';
import type { Change } from '../change.ts';
import { type BothSides, listRuns, listTests } from '../runs/receipt-set.ts';
import { CODE_KINDS, createImportScanner, createUserFinder, type ScanImports } from '../text/users.ts';
import { createResolver } from './follow-source.ts';
import { mayChangeSharedState } from './shared-state.ts';

/** For each such file, the changed files that it leans on, its own included. */
export function findAffectedFiles(
  changed: string[],
  change: Change,
  sides: BothSides,
  runners: RunnerTraits[],
): Map<string, string[]> {
  const findDependents = createDependentFinder(change, sides, runners);
  const affected = new Map<string, string[]>();
  for (const path of changed) {
    for (const file of new Set(findDependents(path))) affected.set(file, [...(affected.get(file) ?? []), path]);
  }
  return affected;
}

function createDependentFinder(change: Change, sides: BothSides, runners: RunnerTraits[]): (path: string) => string[] {
  const { base, head } = sides;
  const scanImports = createImportScanner();
  const findUsers = createExactUserFinder(sides, scanImports);
  const withTests = new Set(listTests(base).flatMap(({ file }) => file ?? []));
  const withTestsInHead = new Set(listTests(head).map(({ file }) => file));
  const code = [...base.basis.values()].filter(({ kind }) => CODE_KINDS.has(kind)).map(({ path }) => path);
  const sourceNames = new Set([...base.code.keys()].map((path) => toModuleName(path)));

  /** What a runner loads by itself acts on all tests of its run, and so does whatever that imports. */
  const findImporters = (path: string): string[] =>
    [...findUsers(path)].flatMap((user) => {
      if (withTests.has(user)) return user;
      return base.basis.get(user)?.kind === 'setup' && !isConftest(user) ? [...withTests] : [];
    });
  const findMentioning = (word: string): string[] =>
    code.filter((path) => base.readText(path)?.includes(word)).flatMap(findImporters);
  /** A test may load a fixture by its stem, or list its folder. */
  const findLoading = (word: string): string[] => {
    const asPath = new RegExp(`['"\`/]${escapeRegExp(word)}(/?['"\`]|/[$*{])`);
    return code.filter((path) => asPath.test(base.readText(path) ?? '')).flatMap(findImporters);
  };

  const sharedRuns = [...listRuns(base), ...listRuns(head)].filter(({ runner }) =>
    runners.some(({ name, sharesProcess }) => name === runner && sharesProcess),
  );
  /** The files that ran in one process with this one. No run names a helper, so any of its language may have loaded it. */
  const listNeighbours = (path: string): string[] => {
    const naming = sharedRuns.filter(({ files }) => files.includes(path));
    const isCollected = base.collected.has(path) || head.collected.has(path);
    return (isCollected ? naming : sharedRuns)
      .flatMap(({ files }) => files)
      .filter((file) => withTests.has(file) && isPython(file) === isPython(path));
  };

  /** The old tests that this file may set up. The source passes a write on, so their own imports tell nothing. */
  const findSetUp = (path: string, isTestFile: boolean): string[] => {
    if (sharedRuns.length === 0) return [];
    const [before = '', after = ''] = (['base', 'head'] as const).map(
      (side) => change.files.find((file) => file[side]?.path === path)?.[side]?.text,
    );
    const isTestless = isTestFile && !withTests.has(path) && !withTestsInHead.has(path);
    const isLoadedForEffect =
      isTestless && !isPython(path) && findUsers(path).size === 1 && !/\bexports?\b/.test(after);
    return isLoadedForEffect || mayChangeSharedState(before, after) ? listNeighbours(path) : [];
  };

  /** Each search serves only if those before it find nothing. */
  const listSearches = (path: string, kind: BasisKind | undefined): string[][] => {
    const [all, importers, isNew] = [[...withTests], findImporters(path), !base.basis.has(path)];
    const { base: name, name: stem, dir } = posix.parse(path);
    if (kind === 'test' || isConftest(path)) return [importers];
    if (kind === 'setup') return [all];
    if (kind === 'mock') {
      // Jest takes the mock of a package for every test, unasked.
      const module = toModuleName(path);
      return sourceNames.has(module) ? [[...importers, ...findMentioning(module)], all] : [all];
    }
    const naming = [...importers, ...findMentioning(name)];
    if (kind === 'snapshot')
      return isNew ? [] : [[...naming, ...all.filter((file) => path.includes(toModuleName(file)))], all];
    if (isNew) return [naming];
    const looser = [stem, posix.basename(dir)];
    const loading = kind === 'fixture' ? looser.flatMap(findLoading) : [];
    return [[...naming, ...loading], ...looser.map(findMentioning), all];
  };

  return (path) => {
    const kind = (base.basis.get(path) ?? head.basis.get(path))?.kind ?? classifyBasisFile(path);
    const users = listSearches(path, kind).find(({ length }) => length > 0) ?? [];
    return CODE_KINDS.has(kind) ? [...users, ...findSetUp(path, kind === 'test')] : users;
  };
}

/** The scanner goes by names, and takes every importer of src/cart.js for one of test/cart.js. */
function createExactUserFinder({ base, head }: BothSides, scanImports: ScanImports): (path: string) => Set<string> {
  const findUsers = createUserFinder(base, scanImports);
  const sourceNames = new Set([...base.code.keys()].map((path) => toModuleName(path)));
  // An import of base's may find a new file in head, which then takes the place of the source.
  const resolvers = [base, head].map(createResolver);
  const listImports = memoize((path: string) =>
    resolvers.flatMap((resolve) => listImportedFiles(path, base.readText(path) ?? '', resolve)),
  );
  return (path) => {
    const suspects = findUsers(path);
    if (!sourceNames.has(toModuleName(path))) return suspects;
    const users = new Set([path]);
    for (const used of users) for (const user of suspects) if (listImports(user).includes(used)) users.add(user);
    return users;
  };
}

function isConftest(path: string): boolean {
  return posix.basename(path) === 'conftest.py';
}
