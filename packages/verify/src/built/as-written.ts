// The sides as the rules read them: each test stands in the file that it is written in, and not in the one built from
// that.
import { buildNameKey, concat, type Run, type RunError, type RunnerTraits, type Test } from '@test-receipt/receipt';
import { type BothSides, groupRuns, hasBasis, isUnchanged, listRuns, type ReceiptSet } from '../runs/receipt-set.ts';
import { findOrigins, type Origins } from './origins.ts';

export interface Sides {
  base?: ReceiptSet | undefined;
  head: ReceiptSet;
}

/** `ignored` are the files that differ between the sides only because git ignores them. */
export async function readAsWritten({ base, head }: Sides, ignored: string[], runners: RunnerTraits[]): Promise<Sides> {
  const headOrigins = await findOrigins(head, base ?? head, ignored, runners);
  if (!base) return { head: placeInSources(head, headOrigins, new Set()) };

  const baseOrigins = await findOrigins(base, head, ignored, runners);
  const stale = findStaleFiles({ base, head }, baseOrigins, headOrigins);
  // A bundle that fails to load has no titles to tell its sources by.
  for (const { file = '' } of listRuns(head).flatMap((run) => run.errors)) {
    const sources = baseOrigins.get(file)?.sources;
    if (sources && !headOrigins.has(file)) headOrigins.set(file, { sources, tests: new Map(), isPartial: true });
  }
  const [before, after] = [placeInSources(base, baseOrigins, new Set()), placeInSources(head, headOrigins, stale)];

  // A test file that base's build made too is part of the change, although git ignores it.
  const apart = ignored.filter((path) => before.basis.get(path)?.kind !== 'test');
  return { base: setApart(before, apart), head: setApart(after, apart) };
}

/**
 * A compiler leaves its output behind when the source is deleted or renamed. What runs from that is no test of head's.
 */
function findStaleFiles({ base, head }: BothSides, before: Origins, after: Origins): Set<string> {
  const isGone = (path: string): boolean => hasBasis(head) && base.basis.has(path) && !head.basis.has(path);
  const isLeftOver = (path: string): boolean => {
    const sources = before.get(path)?.sources ?? [];
    if (sources.length === 0 || after.has(path) || base.basis.get(path)?.target) return false;
    return sources.every(isGone) || isUnchanged(path, base, head);
  };
  // Through a source map, the runner names the source that went.
  return new Set([...head.collected].filter((path) => isLeftOver(path) || isGone(path)));
}

function placeInSources(side: ReceiptSet, origins: Origins, stale: Set<string>): ReceiptSet {
  if (origins.size + stale.size === 0) return side;
  const basis = new Map(side.basis);
  const builtAs = new Map<string, string>();
  for (const path of stale) basis.delete(path);
  for (const [path, { sources, tests, isPartial }] of origins) {
    if (!isPartial) basis.delete(path);
    if (!side.basis.get(path)?.target) for (const source of tests.values()) builtAs.set(source, path);
    for (const source of sources) {
      const file = basis.get(source);
      if (file && file.kind !== 'test') basis.set(source, { ...file, kind: side.basis.get(path)?.kind ?? 'test' });
    }
  }
  for (const path of side.collected) builtAs.delete(path);

  const receipts = side.intact.map(({ receipt }) => receipt);
  const runGroups = groupRuns(receipts, (run) => placeRun(run, side, origins, stale));
  const collected = new Set(runGroups.flatMap(({ runs }) => runs.flatMap((run) => run.files)));
  return { ...side, runGroups, basis, collected, builtAs };
}

function placeRun(run: Run, side: ReceiptSet, origins: Origins, stale: Set<string>): Run {
  const listSources = (path: string): string[] => {
    const origin = origins.get(path);
    if (!origin) return stale.has(path) ? [] : [path];
    return origin.isPartial ? [...origin.sources, path] : origin.sources;
  };
  const placeFocus = (path: string): string[] => {
    const focused = listSources(path).filter((source) => /\bonly\b/.test(side.readText(source) ?? ''));
    return focused.length > 0 ? focused : [path];
  };
  const placeError = (error: RunError): RunError[] => {
    const sources = error.file === undefined || error.tolerated ? [] : listSources(error.file);
    return sources.length > 0 ? sources.map((file) => ({ ...error, file })) : [error];
  };
  return {
    ...run,
    files: [...new Set(run.files.flatMap(listSources))],
    focused: run.focused.flatMap(placeFocus),
    errors: run.errors.flatMap(placeError),
    tests: placeTests(run.tests, origins, stale),
  };
}

/** Where a runner loads both a source and what was built from it, each test counts once. */
function placeTests(tests: Test[], origins: Origins, stale: Set<string>): Test[] {
  const direct: Test[] = [];
  const built: Test[] = [];
  for (const test of tests.filter(({ file = '' }) => !stale.has(file))) {
    const source = origins.get(test.file ?? '')?.tests.get(test);
    if (source === undefined) direct.push(test);
    else built.push({ ...test, file: source, line: undefined });
  }
  const names = new Set(direct.map(buildNameKey));
  return concat([direct, built.filter((test) => !names.has(buildNameKey(test)))]);
}

function setApart(side: ReceiptSet, paths: string[]): ReceiptSet {
  const basis = new Map(side.basis);
  const ignored = new Map(side.ignored);
  for (const path of paths) {
    const file = basis.get(path);
    if (!file) continue;
    ignored.set(path, file);
    if (file.length === undefined) basis.delete(path);
  }
  return { ...side, basis, ignored };
}
