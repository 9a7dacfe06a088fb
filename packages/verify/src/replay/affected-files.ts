// Which test files of base lean on changed test code. Too many cost time, and too few could hide a failure.
import { posix } from 'node:path';
import { classifyBasisFile, memoize, type RunnerTraits } from '@test-receipt/receipt';
import { isPython, listImportedFiles, toModuleName } from '@test-receipt/source';
import { type BothSides, listRuns, listTests, type ReceiptSet } from '../runs/receipt-set.ts';
import { CODE_KINDS, createImportScanner, createUserFinder, type ScanImports } from '../text/users.ts';
import { createResolver } from './follow-source.ts';

/** A hook outside any group. Where test files share a process, it runs for all of them. */
const ROOT_HOOK = /^(before|after)(Each)?\(.*(\n([ \t}].*)?)*/gm;
/** An assignment to a member, or a call that is named like one. It captures the name that is written through. */
const WRITE =
  /\b([A-Za-z_$][\w$]*)(?:\.[\w$]+|\[[^\]\n]*\])+\s*[-+*|?]*=(?![=>])|\b(?:Object\.(?:assign|defineProperty)|setattr)\(\s*([\w$]+)|\b([\w$]+)(?:\.[\w$]+)*\.(?:update|configure|register\w*|set\w*)\(|\b(configure|register\w*|set[A-Z_]\w*)\(/g;
const GLOBALS = new Set(['process', 'global', 'globalThis']);

/** For each such file, the changed files that it leans on, its own included. */
export function findAffectedFiles(changed: string[], sides: BothSides, runners: RunnerTraits[]): Map<string, string[]> {
  const findDependents = createDependentFinder(sides, runners);
  const affected = new Map<string, string[]>();
  for (const path of changed) {
    for (const file of new Set(findDependents(path))) affected.set(file, [...(affected.get(file) ?? []), path]);
  }
  return affected;
}

function createDependentFinder({ base, head }: BothSides, runners: RunnerTraits[]): (path: string) => string[] {
  const scanImports = createImportScanner();
  const findUsers = createExactUserFinder(base, scanImports);
  const withTests = new Set(listTests(base).flatMap(({ file }) => file ?? []));
  const withTestsInHead = new Set(listTests(head).map(({ file }) => file));
  const code = [...base.basis.values()].filter(({ kind }) => CODE_KINDS.has(kind)).map(({ path }) => path);
  const projectNames = new Set([...base.code.keys(), ...code].map((path) => toModuleName(path)));

  /** What a runner loads by itself acts on all tests of its run, and so does whatever that imports. */
  const findImporters = (path: string): string[] =>
    [...findUsers(path)].flatMap((user) => {
      if (withTests.has(user)) return user;
      return base.basis.get(user)?.kind === 'setup' && !isConftest(user) ? [...withTests] : [];
    });
  const findMentioning = (word: string): string[] =>
    code.filter((path) => base.readText(path)?.includes(word)).flatMap(findImporters);

  /** The files that ran in one process with this one, on either side. */
  const listNeighbours = (path: string): string[] =>
    [...listRuns(base), ...listRuns(head)]
      .filter(({ runner, files }) => files.includes(path) && runners.some((r) => r.name === runner && r.sharesProcess))
      .flatMap(({ files }) => files.filter((file) => withTests.has(file)));

  /** A test file may set up the others, with a root hook or by writing to what they all import. */
  const findSetUp = (path: string): string[] => {
    const [before = '', after = ''] = [base.readText(path), head.readText(path)];
    const hasTests = withTests.has(path) || withTestsInHead.has(path);
    const isLoadedForEffect = !hasTests && !isPython(path) && findUsers(path).size === 1 && !/\bexports?\b/.test(after);
    const [oldHooks, newHooks] = [before, after].map((text) => text.match(ROOT_HOOK)?.join().trim());
    if (isLoadedForEffect || oldHooks !== newHooks) return listNeighbours(path);
    if (!writesSharedState(before, after)) return [];
    const shared = [...scanImports(head, path)].filter((name) => projectNames.has(name));
    return listNeighbours(path).filter((file) => {
      const names = base.basis.has(file) ? scanImports(base, file) : undefined;
      return shared.length === 0 || shared.some((name) => names?.has(name));
    });
  };

  return (path) => {
    const isNew = !base.basis.has(path);
    const kind = (base.basis.get(path) ?? head.basis.get(path))?.kind ?? classifyBasisFile(path);
    const importers = findImporters(path);
    if (kind === 'test') return [...importers, ...findSetUp(path)];
    if (kind === 'setup') return isConftest(path) ? importers : [...withTests];

    const name = posix.basename(path);
    const searches = {
      // Jest takes a new mock of a package for every test, unasked.
      mock: () => [importers, findMentioning(toModuleName(path)), [...withTests]],
      snapshot: () =>
        isNew ? [] : [[...withTests].filter((file) => path.includes(toModuleName(file))), [...withTests]],
      other: () =>
        isNew
          ? [importers, findMentioning(name)]
          : [[...importers, ...findMentioning(name)], ...listLooserNames(path).map(findMentioning), [...withTests]],
    };
    const search = kind === 'mock' || kind === 'snapshot' ? searches[kind] : searches.other;
    return search().find(({ length }) => length > 0) ?? [];
  };
}

/** The scanner goes by names, and takes every importer of src/cart.js for one of test/cart.js. */
function createExactUserFinder(base: ReceiptSet, scanImports: ScanImports): (path: string) => Set<string> {
  const findUsers = createUserFinder(base, scanImports);
  const sourceNames = new Set([...base.code.keys()].map((path) => toModuleName(path)));
  const resolve = createResolver(base);
  const listImports = memoize((path: string) => listImportedFiles(path, base.readText(path) ?? '', resolve));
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

/** A test may build the name of a fixture from its stem, or list its folder. */
function listLooserNames(path: string): string[] {
  return [posix.parse(path).name, posix.basename(posix.dirname(path))];
}

/** Whether a new line writes through a name that the file imports, or through a global. */
function writesSharedState(before: string, after: string): boolean {
  const oldLines = new Set(before.split('\n').map((line) => line.trim()));
  const added = after.split('\n').filter((line) => !oldLines.has(line.trim()));
  const imports = after.match(
    /^\s*(?:import\s[^;'"]*?(?:['"]|$)|from\s.*(?:\([^)]*)?)|^import\s*\{[^}]*|(?:\{[^{}]*\}|[\w$]+)\s*=\s*require\(/gm,
  );
  const imported = new Set(imports?.join(' ').split(/[^\w$]+/));
  return [...added.join('\n').matchAll(WRITE)]
    .map(([, ...names]) => names.find(Boolean) ?? '')
    .some((name) => imported.has(name) || GLOBALS.has(name));
}
