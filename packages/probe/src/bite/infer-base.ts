// A probe needs to know which tests are new or edited. A run of base's changed test files tells that, and spares a
// second scratch checkout and a run of all tests.
import {
  countRuns,
  hasPassed,
  packBasis,
  type Receipt,
  type Run,
  sha256,
  slotOf,
  textReader,
} from '@test-receipt/receipt';
import { basisKindOf, isCode, shortDigest, withoutCarriageReturns } from '@test-receipt/record';
import { changedTests } from '@test-receipt/verify';
import type { Recorded } from '../check/head.ts';
import { listOnBase, runOnBase } from './base-runs.ts';
import { type ChangedFile, saysWhatIsInstalled } from './changed-files.ts';
import type { ProbePlan } from './plan.ts';

/**
 * Base's receipt, taking the test files that did not change to have run as on head. Nothing, if more than source, test
 * files and snapshots changed, or unless every test of base's changed files passes.
 */
export async function inferBase(plan: ProbePlan, head: Receipt): Promise<Recorded | undefined> {
  const collected = new Set(head.runs.flatMap((run) => run.files));
  if (plan.irregular.length > 0 || !plan.files.every((file) => keepsCollection(file, head, collected)))
    return undefined;
  // Only a run of base can tell whether its command wrote to the tree as head's did.
  if (head.tree.changes?.some(({ kind }) => kind !== 'report')) return undefined;
  if (!hasPassed(head) || head.runs.some(({ focused }) => focused.length > 0)) return undefined;

  const changed = plan.files.filter(({ path }) => collected.has(path));
  const edited = new Set(changed.filter(({ base }) => base).map(({ path }) => path));
  const touched = new Set(changed.map(({ path }) => path));
  const baseFrom = (reruns: Run[] | undefined, how: string): Recorded | undefined => {
    const runs = reruns && head.runs.map((run) => asOnBase(run, touched, edited, reruns));
    return runs?.every((run) => run !== undefined) ? baseWith(runs, how, plan, head) : undefined;
  };

  const listed = baseFrom(await listOnBase(plan, head, edited), 'only loaded');
  // An added line may repair a test. Whether base's version of it is replayed depends on how it fared there.
  const tests = listed && (await changedTests(listed.receipts, [{ file: 'head', receipt: head, signer: 'unchecked' }]));
  return tests?.edited.length === 0 ? listed : baseFrom(await runOnBase(plan, head, edited), 'ran only');
}

function baseWith(runs: Run[], how: string, { base, files }: ProbePlan, head: Receipt): Recorded {
  const receipt: Receipt = {
    ...head,
    runs,
    counts: countRuns(runs),
    tree: { ...head.tree, commit: base.commit, gitTree: base.tree },
    basis: basisOfBase(head, files),
    code: codeOfBase(head, files),
  };
  const message = `Base ${how} the test files that changed. "check --probe" compares all tests`;
  return {
    receipts: [{ file: `base (${base.commit.slice(0, 7)})`, receipt, signer: 'unchecked' }],
    observations: [{ rule: 'base-incomplete', level: 'note', message }],
  };
}

/** Whether base collects the same other files in spite of this change. A file that went may have been a test file. */
function keepsCollection({ path, head }: ChangedFile, { basis }: Receipt, collected: Set<string>): boolean {
  const kind = basis.files.find((file) => file.path === path)?.kind ?? basisKindOf(path);
  if (head === null) return kind === undefined && !isCode(path) && !saysWhatIsInstalled(path);
  return kind === undefined ? !saysWhatIsInstalled(path) : kind === 'snapshot' || collected.has(path);
}

/** Head's run, with base's tests in the place of those in `touched` files. Nothing, if no rerun has one of them. */
function asOnBase(run: Run, touched: Set<string>, edited: Set<string>, reruns: Run[]): Run | undefined {
  let tests = run.tests.filter(({ file = '' }) => !touched.has(file));
  for (const path of run.files.filter((file) => edited.has(file))) {
    const rerun = reruns.find((each) => slotOf(each) === slotOf(run) && each.files.includes(path));
    if (!rerun) return undefined;
    tests = tests.concat(rerun.tests.filter(({ file }) => file === path));
  }
  return { ...run, tests, files: run.files.filter((file) => !touched.has(file) || edited.has(file)) };
}

function basisOfBase({ basis }: Receipt, changed: ChangedFile[]): Receipt['basis'] {
  const inBase = new Map(changed.map(({ path, base }) => [path, base && withoutCarriageReturns(base)]));
  const textOf = textReader(basis, 'head');
  const entries = basis.files.flatMap(({ length, ...file }) => {
    const content = inBase.get(file.path);
    if (content === null) return [];
    const bytes = length === undefined ? undefined : (content ?? Buffer.from(textOf(file.path)!));
    return { ...file, digest: content ? sha256(content) : file.digest, bytes };
  });
  return packBasis(entries, basis.sources);
}

function codeOfBase({ code }: Receipt, changed: ChangedFile[]): Receipt['code'] {
  const ofBase = { ...code };
  for (const { path, base, earlierId } of changed.filter((file) => file.path in code)) {
    if (base) ofBase[path] = shortDigest(earlierId!);
    else delete ofBase[path];
  }
  return ofBase;
}
