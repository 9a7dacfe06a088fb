// Decides what a replay writes over head, and which tests it asks about.
import { type BasisKind, buildNameKey, classifyBasisFile, groupBy, type Test } from '@test-receipt/receipt';
import { readAsWritten } from '../built/as-written.ts';
import { type Change, listPaths } from '../change.ts';
import type { JudgeInput } from '../judge.ts';
import { type BothSides, createReceiptSet, listRuns, listTests } from '../runs/receipt-set.ts';
import { createImportScanner, createUserFinder } from '../text/users.ts';
import { findAffectedFiles } from './affected-files.ts';
import { type Followed, followSource } from './follow-source.ts';
import type { ReplayedTest } from './report.ts';

/** Prose, the settings of other tools, and lists of dependencies. No change of these alone calls for a replay. */
const NO_SOURCE =
  /^docs?\/|(^|\/)\.[^/]|\.(md|mdx|rst|adoc|lockb?)$|(^|\/)(LICEN[CS]E|CHANGE(S|LOG)|AUTHORS|NOTICE)(\.txt)?$|(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|pyproject\.toml|setup\.cfg|tox\.ini|requirements[\w.-]*\.txt)$/;
const TEST_CODE = new Set<BasisKind | undefined>(['test', 'helper', 'setup', 'mock', 'snapshot', 'fixture']);

export interface OldTest extends Pick<ReplayedTest, 'test' | 'causes'> {
  /** The file under which its runner reports it, which may be built from its own. */
  reportedFile: string | undefined;
}

/** All paths start from the repository's root. */
export interface ReplayPlan extends Followed {
  tests: OldTest[];
  /** All files that differ. */
  changed: string[];
  /** The changed files of test code. Those that base lacks are to be removed. */
  testCode: string[];
  /** The files of `testCode` that base lacks and that hold no test. Head's config or source may need them. */
  addedSupport: string[];
  /** The changed files of the runners' settings. */
  config: string[];
  /** Head's test files that take the place of the old ones. */
  successors: string[];
  /** Test files that are the same on both sides, and that a run of the user's command can do without. */
  idleFiles: string[];
  /** Whether some of the tests run only from a built file. */
  isBuilt: boolean;
}

/** Undefined unless test code and source both changed, and some test of base may have been hidden by that. */
export async function planReplay(input: JudgeInput, change: Change): Promise<ReplayPlan | undefined> {
  const recorded = { base: createReceiptSet(input.base ?? []), head: createReceiptSet(input.head) };
  const { base = recorded.base, head } = await readAsWritten(recorded, input.ignored ?? [], input.runners);
  const sides = { base, head };
  const paths = [...new Set(change.files.flatMap(listPaths))];
  const inBase = new Set(change.files.map((file) => file.base?.path));
  // Base's word counts, so that a change cannot have its broken source taken for test code, and replaced.
  const findKind = (path: string): BasisKind | undefined => {
    const side = inBase.has(path) ? base : head;
    const kind = side.basis.get(path)?.kind ?? classifyBasisFile(path);
    const holdsOwnTests = !classifyBasisFile(path) && side.readText(path)?.includes('import.meta.vitest');
    return kind === 'protected' || holdsOwnTests ? undefined : kind;
  };
  const testCode = paths.filter((path) => TEST_CODE.has(findKind(path)));
  if (testCode.length === 0 || !paths.some((path) => !findKind(path) && !NO_SOURCE.test(path))) return undefined;

  const affected = findAffectedFiles(testCode, change, sides, input.runners);
  const tests = listPlainPasses(sides, input).flatMap((test) => {
    // A report that names no files leaves every test in question.
    const causes = test.file === undefined ? testCode.filter((path) => inBase.has(path)) : affected.get(test.file);
    return causes?.length ? { test, causes, reportedFile: base.builtAs.get(test.file ?? '') ?? test.file } : [];
  });
  if (tests.length === 0) return undefined;

  const successors = [...head.collected].filter((path) => affected.has(path) || testCode.includes(path));
  return {
    ...(await followSource(change, sides, testCode)),
    tests,
    changed: paths,
    testCode,
    addedSupport: testCode.filter((path) => !inBase.has(path) && findKind(path) !== 'test'),
    config: paths.filter((path) => (head.basis.get(path) ?? base.basis.get(path))?.kind === 'config'),
    successors,
    idleFiles: listIdleFiles(sides, new Set([...affected.keys(), ...paths])),
    isBuilt: tests.some(({ test, reportedFile }) => reportedFile !== test.file),
  };
}

/** One test for each name under which every test of base passed at its first attempt. */
function listPlainPasses({ base }: BothSides, { runners }: JudgeInput): Test[] {
  const isPlain = ({ status, attempts = 1, unexpectedPass, rewritten }: Test): boolean =>
    status === 'passed' && attempts === 1 && !unexpectedPass && !rewritten;
  // A doctest lies in the source, so it cannot be run on another.
  const doctests = new Set(
    listRuns(base)
      .filter(({ runner }) => runners.some(({ name, hasDoctests }) => name === runner && hasDoctests))
      .flatMap(({ tests }) => tests.filter(({ file }) => file === undefined).map(buildNameKey)),
  );
  return [...groupBy(listTests(base), buildNameKey)]
    .filter(([name, namesakes]) => !doctests.has(name) && namesakes.every(isPlain))
    .map(([, [first]]) => first);
}

/** A runner that finds no test fails, and would end the user's script. So each run keeps a file. */
function listIdleFiles({ base }: BothSides, needed: Set<string>): string[] {
  const findUsers = createUserFinder(base, createImportScanner());
  const [idle, kept] = [new Set<string>(), new Set(needed)];
  for (const { tests } of listRuns(base)) {
    const files = [...groupBy(tests, ({ file }) => file ?? '')].sort(([, a], [, b]) => sumTime(a) - sumTime(b));
    if (files[0] && !files.some(([file]) => needed.has(file))) kept.add(files[0][0]);
    for (const [file] of files) idle.add(file);
  }
  return [...idle].filter((file) => base.basis.has(file) && !kept.has(file) && findUsers(file).size === 1);
}

function sumTime(tests: Test[]): number {
  return tests.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0);
}
