import {
  type BasisFile,
  buildRunGroupKey,
  concat,
  countTests,
  createTextReader,
  groupBy,
  type IntactReceipt,
  mergeTests,
  type OpenedReceipt,
  type Receipt,
  type Run,
  type Test,
} from '@test-receipt/receipt';
import type { Summary } from '../verdict.ts';
import { formatCommand } from '../wording.ts';

/** All runs of one slot, with their shards merged. A slot is one runner, directory, config, runtime, OS and name. */
export interface RunGroup {
  key: string;
  name: string | undefined;
  os: string | undefined;
  runs: [Run, ...Run[]];
  receipts: Receipt[];
  tests: Test[];
}

/** One side, base or head: any number of receipts, read as one. */
export interface ReceiptSet {
  opened: OpenedReceipt[];
  intact: IntactReceipt[];
  runGroups: RunGroup[];
  /** Test code, config and other files that decide what the tests check, by path. */
  basis: Map<string, BasisFile>;
  /** The digests of the other source files, by path. */
  code: Map<string, string>;
  /** The source files that set-up code imports as stand-ins, with their digests as code. */
  standIns: Map<string, string>;
  /** The files that some runner loaded as test files. */
  collected: Set<string>;
  /** The sources whose tests ran only from a built file, and that file. */
  builtAs: Map<string, string>;
  /** The files that are left out of `basis`, since they differ from the other side's only because git ignores them. */
  ignored: Map<string, BasisFile>;
  readText(path: string): string | undefined;
}

export type BothSides = Record<'base' | 'head', ReceiptSet>;

export function createReceiptSet(opened: OpenedReceipt[]): ReceiptSet {
  const intact = opened.filter((each) => each.receipt !== undefined);
  const receipts = intact.map(({ receipt }) => receipt);
  const readers = intact.map(({ receipt, file }) => createTextReader(receipt.basis, file));

  const basis = new Map<string, BasisFile>();
  const code = new Map<string, string>();
  for (const receipt of receipts) {
    // Only the shard that ran a file knows that it is a test.
    for (const file of receipt.basis.files) if (basis.get(file.path)?.kind !== 'test') basis.set(file.path, file);
    for (const [path, digest] of Object.entries(receipt.code)) code.set(path, digest);
  }
  // A recorder lists a stand-in both ways.
  const listedTwice = receipts.flatMap((receipt) =>
    receipt.basis.files.filter(({ path, kind }) => kind === 'setup' && Object.hasOwn(receipt.code, path)),
  );
  const standIns = new Map(listedTwice.map(({ path }) => [path, code.get(path)!]));
  for (const path of basis.keys()) code.delete(path);
  return {
    opened,
    intact,
    runGroups: groupRuns(receipts),
    basis,
    code,
    standIns,
    collected: new Set(receipts.flatMap(({ runs }) => runs.flatMap((run) => run.files))),
    builtAs: new Map(),
    ignored: new Map(),
    readText(path) {
      for (const read of readers) {
        const text = read(path);
        if (text !== undefined) return text;
      }
      return undefined;
    },
  };
}

export function groupRuns(receipts: Receipt[], readRun = (run: Run): Run => run): RunGroup[] {
  const all = receipts.flatMap((receipt) => receipt.runs.map((run) => ({ receipt, run: readRun(run) })));
  const groups = groupBy(all, ({ receipt, run }) =>
    [receipt.name, receipt.environment.parts.os, buildRunGroupKey(run)].join('\0'),
  );
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, members]) => {
      const runs = members.map(({ run }) => run) as RunGroup['runs'];
      const { name, environment } = members[0].receipt;
      const own = [...new Set(members.map(({ receipt }) => receipt))];
      return { key, name, os: environment.parts.os, runs, receipts: own, tests: mergeTests(runs) };
    });
}

export function listRuns({ runGroups }: ReceiptSet): Run[] {
  return runGroups.flatMap(({ runs }) => runs);
}

export function listTests({ runGroups }: ReceiptSet): Test[] {
  return runGroups.length === 1 ? runGroups[0]!.tests : concat(runGroups.map((runGroup) => runGroup.tests));
}

export function summarize(side: ReceiptSet): Summary | undefined {
  const receipts = side.intact.map(({ receipt }) => receipt);
  if (!receipts[0]) return undefined;
  const codes = receipts.map(({ command }) => command.exitCode);
  return {
    counts: countTests(listTests(side)),
    runners: [...new Set(side.runGroups.map(({ runs }) => runs[0].runner))],
    commands: [...new Set(receipts.map(({ command }) => formatCommand(command.argv)))],
    exitCode: codes.find((code) => code) ?? (codes.includes(null) ? null : 0),
    completed: receipts.every(isComplete),
    commit: receipts[0].tree.commit,
    ...(receipts.some(({ tree }) => tree.uncommitted) && { uncommitted: true }),
  };
}

export function isComplete({ command, runs }: Receipt): boolean {
  return command.completed && !command.signal && runs.every((run) => run.completed);
}

/** Whether the command or a recorded run ended early. A refused run is not complete either, for a cause of its own. */
export function hasStoppedEarly({ command, runs }: Receipt): boolean {
  return !command.completed || Boolean(command.signal) || runs.some((run) => !run.completed && !run.refusal);
}

/** Whether both sides have the file, with the same content. */
export function isUnchanged(file: string | undefined, base: ReceiptSet, head: ReceiptSet): boolean {
  if (file === undefined) return false;
  const digest = base.basis.get(file)?.digest;
  return digest !== undefined && digest === head.basis.get(file)?.digest;
}

/** Whether a side lists its test files. A receipt that was never finished does not. */
export function hasBasis({ intact }: ReceiptSet): boolean {
  return intact.some(({ receipt }) => receipt.command.completed);
}
