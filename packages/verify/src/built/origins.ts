// Tells where the tests of a built or linked file are written. A receipt has no text of a file that git ignores, but it
// has that of the tracked source, which has the built file's name or declares its titles.
import { groupBy, type RunnerTraits, type Test } from '@test-receipt/receipt';
import { type Statement, type TestFileModel, toModuleName, UnparsableError } from '@test-receipt/source';
import { isUnchanged, listRuns, type ReceiptSet } from '../runs/receipt-set.ts';
import { findTraits } from '../runs/runner-traits.ts';
import { createLinker, findDeclarations } from '../text/linking.ts';
import { loadTestText, type TestText } from '../text/reading.ts';
import { pairNamesakes } from './namesakes.ts';

const RUNNABLE = /\.([cm]?[jt]sx?|py)$/;

/** Where the tests of one built or linked file are written. */
export interface Origin {
  /** The files that this one was built from, but for those in which the runner itself reported the tests. */
  sources: string[];
  /** The source of each of its tests, where that can be told. */
  tests: Map<Test, string>;
  /** Some test of it has no source. */
  isPartial: boolean;
}

/** By the path of the built file or link. A file of which no source can be told is not listed. */
export type Origins = Map<string, Origin>;

/** `other` is the side that this one is compared with, or this one again. `ignored` is as for `readAsWritten`. */
export async function findOrigins(
  side: ReceiptSet,
  other: ReceiptSet,
  ignored: string[],
  runners: RunnerTraits[],
): Promise<Origins> {
  const recorded = listRuns(side).flatMap((run) => run.tests);
  const testsByFile = groupBy(recorded, ({ file }) => file);
  const origins = followLinks(side, testsByFile);
  const { built, written, namesakes } = sortFiles(side, other);
  if (built.length === 0 || written.length === 0) return origins;

  const otherNamesakes = sortFiles(other, side).namesakes;
  const claimed = new Set(namesakes.values());
  const unclaimed = written.filter((path) => !claimed.has(path) && !side.collected.has(path));
  const text = await loadTestText(side, written);

  for (const file of built) {
    const namesake = namesakes.get(file);
    const tests: Test[] = testsByFile.get(file) ?? [];
    if (namesake === undefined && tests.length === 0) {
      if (isMappedBundle(file, side, runners)) origins.set(file, { sources: [], tests: new Map(), isPartial: false });
      continue;
    }
    if (namesake !== undefined && !ignored.includes(file) && hasChangedAlone(file, namesake, side, other)) continue;
    // Only what a change affects is parsed. Where neither file changed, the name is proof enough.
    const isSettled =
      namesake !== undefined &&
      otherNamesakes.get(file) === namesake &&
      [file, namesake].every((path) => isUnchanged(path, side, other));
    const traced = isSettled
      ? new Map(tests.map((test) => [test, namesake]))
      : traceByTitle(tests, namesake, unclaimed, text);
    const isPartial = traced.size < tests.length;
    const sources = new Set([...traced.values(), ...(namesake !== undefined && !isPartial ? [namesake] : [])]);
    if (sources.size > 0) origins.set(file, { sources: [...sources], tests: traced, isPartial });
  }

  const bundles = [...origins]
    .filter(([file]) => built.includes(file) && !namesakes.has(file))
    .map(([, origin]) => origin);
  if (bundles.length === 0) return origins;
  const entries = findEntries(unclaimed, [...side.collected, ...bundles.flatMap(({ sources }) => sources)], text);
  for (const { sources } of bundles) sources.push(...entries);
  return origins;
}

/**
 * A file that changed while its namesake ran unchanged is no copy of that, and may lie in a submodule. Taken for a
 * copy, it would have its tests dropped as repeats.
 */
function hasChangedAlone(file: string, namesake: string, side: ReceiptSet, other: ReceiptSet): boolean {
  const hasChanged = other.basis.has(file) && !isUnchanged(file, side, other);
  return hasChanged && side.collected.has(namesake) && isUnchanged(namesake, side, other);
}

/** A linked helper stays as it is, since the tests import it by the link's path. */
function followLinks({ basis }: ReceiptSet, testsByFile: Map<string | undefined, Test[]>): Origins {
  const origins: Origins = new Map();
  for (const { path, kind, target } of basis.values()) {
    if (target === undefined || kind !== 'test') continue;
    const tests = new Map(testsByFile.get(path)?.map((test) => [test, target]));
    origins.set(path, { sources: [target], tests, isPartial: false });
  }
  return origins;
}

/** The entry of a bundle does nothing but load test files. Like them, it is judged by the tests that it gives. */
function findEntries(candidates: string[], testFiles: string[], text: TestText): string[] {
  const names = new Set(testFiles.map((path) => toModuleName(path)));
  return candidates.filter((path) => {
    const body = text.readSyntax(path);
    if (body instanceof UnparsableError || body.length === 0) return false;
    return body.map(readLoad).every((specifier) => specifier !== undefined && names.has(toModuleName(specifier, path)));
  });
}

/** The specifier of `import './a'` or `require('./a')`. */
function readLoad(statement: Statement): string | undefined {
  if (statement.kind !== 'evaluate') return undefined;
  const {
    kind,
    name,
    parts: [callee, argument],
  } = statement.value;
  if (kind === 'module') return name;
  const isRequire = kind === 'call' && callee?.name === 'require' && argument?.kind === 'literal';
  return isRequire ? String(argument.value) : undefined;
}

/** A file whose text one side carries is never taken for built, or withholding a test's text would hide its edit. */
function sortFiles(
  side: ReceiptSet,
  other: ReceiptSet,
): { built: string[]; written: string[]; namesakes: Map<string, string> } {
  const [own, others] = [listWritten(side), listWritten(other)];
  const built = [...side.basis.values()]
    .filter(({ path, kind, target }) => (kind === 'test' || kind === 'setup') && RUNNABLE.test(path) && !target)
    .map(({ path }) => path)
    .filter((path) => !own.has(path) && !others.has(path));
  return { built, written: [...own], namesakes: pairNamesakes(built, [...own]) };
}

/** The test code whose text the side carries, but for what its run made in a folder that git does not ignore. */
function listWritten({ basis, intact }: ReceiptSet): Set<string> {
  const outputs = new Set(intact.flatMap(({ receipt }) => receipt.tree.outputs));
  return new Set(
    [...basis.values()]
      .filter(({ kind, length }) => length !== undefined && ['test', 'helper', 'setup'].includes(kind))
      .map(({ path }) => path)
      .filter((path) => !outputs.has(path)),
  );
}

function isMappedBundle(file: string, side: ReceiptSet, runners: RunnerTraits[]): boolean {
  const hasText = (path = ''): boolean => side.basis.get(path)?.length !== undefined;
  return listRuns(side).some(
    (run) =>
      findTraits(runners, run)?.followsSourceMaps &&
      run.files.includes(file) &&
      run.tests.some((test) => hasText(test.file)) &&
      !run.errors.some((error) => error.file === file),
  );
}

/** Looks for each test's declaration in the namesake, and then, as for a bundle, in the files that no runner loaded. */
function traceByTitle(
  tests: Test[],
  namesake: string | undefined,
  unclaimed: string[],
  text: TestText,
): Map<Test, string> {
  const traced = new Map<Test, string>();
  const model = tests.length > 0 ? text.findModel(namesake) : undefined;
  const isInNamesake = (test: Test): boolean => model !== undefined && findDeclarations(model, test).length > 0;
  let search: ((test: Test) => string | undefined) | undefined;
  for (const test of tests) {
    const source = isInNamesake(test)
      ? namesake
      : (search ??= createSearch(namesake === undefined ? unclaimed : [namesake, ...unclaimed], text))(test);
    if (source !== undefined) traced.set(test, source);
  }

  // Tests may be declared in a way that we do not know, or in a language that we do not read.
  const isOwnSource = traced.size > 0 ? [...traced.values()].includes(namesake ?? '') : !model?.declarations.length;
  if (namesake === undefined || !isOwnSource) return traced;
  return new Map(tests.map((test) => [test, traced.get(test) ?? namesake]));
}

/** Gives the one of `paths` that declares a test, asked in the order of the run. */
function createSearch(paths: string[], text: TestText): (test: Test) => string | undefined {
  const models = paths.flatMap((path) => {
    const model = text.findModel(path);
    return model ? { path, model } : [];
  });
  if (!models[0]) return () => undefined;
  const files = new Map(models.flatMap(({ path, model }) => model.declarations.map((each) => [each, path])));
  const joined: TestFileModel = { ...models[0].model, declarations: [...files.keys()] };
  const link = createLinker(joined);
  return (test) => files.get(link(test));
}
