// A probe needs to know which tests are new or edited. A run of base's changed test files tells that, and spares a
// second sandbox and a run of all tests.
import {
  classifyBasisFile,
  countRuns,
  hasPassed,
  isCode,
  packBasis,
  type Receipt,
  type Run,
  sha256,
  buildRunGroupKey,
  createTextReader,
} from '@test-receipt/receipt';
import { shortenDigest, normalizeLineEndings } from '@test-receipt/record';
import { type ChangedFile, describesDependencies, type ProbePlan, runFilesOnBase } from '@test-receipt/mutation';

/**
 * Base's receipt, taking the test files that did not change to have run as on head. Nothing, if more than source, test
 * files and snapshots changed, or unless every test of base's changed files passes.
 */
export async function inferBase(plan: ProbePlan, head: Receipt): Promise<Receipt | undefined> {
  const collected = new Set(head.runs.flatMap((run) => run.files));
  if (plan.irregular.length > 0 || !plan.files.every((file) => keepsCollection(file, head, collected)))
    return undefined;
  // Only a run of base can tell whether its command wrote to the tree as head's did.
  if (head.tree.changes?.some(({ kind }) => kind !== 'report')) return undefined;
  if (!hasPassed(head) || head.runs.some(({ focused }) => focused.length > 0)) return undefined;

  const changed = plan.files.filter(({ path }) => collected.has(path));
  const edited = new Set(changed.filter(({ base }) => base).map(({ path }) => path));
  const touched = new Set(changed.map(({ path }) => path));
  const reruns = await runFilesOnBase(plan, head, edited);
  const runs = reruns && head.runs.map((run) => replaceTouchedTests(run, touched, edited, reruns));
  if (!runs?.every((run) => run !== undefined)) return undefined;
  return {
    ...head,
    runs,
    counts: countRuns(runs),
    tree: { ...head.tree, gitTree: plan.base.tree, commit: plan.base.commit, uncommitted: undefined },
    basis: revertBasis(head, plan.files),
    code: revertCode(head, plan.files),
  };
}

/** Whether base collects the same other files in spite of this change. A file that went may have been a test file. */
function keepsCollection({ path, head }: ChangedFile, { basis }: Receipt, collected: Set<string>): boolean {
  const kind = basis.files.find((file) => file.path === path)?.kind ?? classifyBasisFile(path);
  if (head === null) return kind === undefined && !isCode(path) && !describesDependencies(path);
  return kind === undefined ? !describesDependencies(path) : kind === 'snapshot' || collected.has(path);
}

/** Head's run, with base's tests in the place of those in `touched` files. Nothing, if no rerun has one of them. */
function replaceTouchedTests(run: Run, touched: Set<string>, edited: Set<string>, reruns: Run[]): Run | undefined {
  let tests = run.tests.filter(({ file = '' }) => !touched.has(file));
  for (const path of run.files.filter((file) => edited.has(file))) {
    const rerun = reruns.find((each) => buildRunGroupKey(each) === buildRunGroupKey(run) && each.files.includes(path));
    if (!rerun) return undefined;
    tests = tests.concat(rerun.tests.filter(({ file }) => file === path));
  }
  return { ...run, tests, files: run.files.filter((file) => !touched.has(file) || edited.has(file)) };
}

function revertBasis({ basis }: Receipt, changed: ChangedFile[]): Receipt['basis'] {
  const inBase = new Map(changed.map(({ path, base }) => [path, base && normalizeLineEndings(base)]));
  const readText = createTextReader(basis, 'head');
  const entries = basis.files.flatMap(({ length, ...file }) => {
    const content = inBase.get(file.path);
    if (content === null) return [];
    const bytes = length === undefined ? undefined : (content ?? Buffer.from(readText(file.path)!));
    return { ...file, digest: content ? sha256(content) : file.digest, bytes };
  });
  return packBasis(entries, basis.sources);
}

function revertCode({ code }: Receipt, changed: ChangedFile[]): Receipt['code'] {
  const ofBase = { ...code };
  for (const { path, base, earlierId } of changed.filter((file) => file.path in code)) {
    if (base) ofBase[path] = shortenDigest(earlierId!);
    else delete ofBase[path];
  }
  return ofBase;
}
