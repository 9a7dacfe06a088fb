import path from 'node:path';
import { createRunReport, findShard, listSecretVariables, type Refusal, type RunReport } from '@test-receipt/receipt';
import { writeAtomically } from '../receipts-folder/atomic-write.ts';
import { watchExit } from './exit-watch.ts';
import type { RecorderOptions } from '../options.ts';
import type * as ReceiptSink from './receipt-sink.ts';
import { checkNodeVersion, describeFault, printRefusal } from './refusal.ts';
import { readRecordedVariables } from '../environment/variables.ts';
import { removeFile } from '../system/files.ts';

/** Set by `run`: the folder in which each runner leaves its `RunReport` as JSON, instead of sealing a receipt. */
export const SPOOL_VARIABLE = 'TEST_RECEIPT_SPOOL';
/** Set by every recorder for its children: a runner that a test starts records nothing. */
export const INSIDE_VARIABLE = 'TEST_RECEIPT_INSIDE';

/** One run, recorded from inside the runner's process. It is written when the process exits. */
export interface Recording {
  /** The reporter fills this in as the run goes, and sets `completed` at its end. */
  readonly report: RunReport;
  /** Runs a reporter's work so that a fault in it never reaches the runner, and refuses the run. */
  readonly guard: (work: () => void) => void;
  /** Gives up on the run. Its report will hold this reason in place of any tests, and guarded work is left undone. */
  refuse(refusal: Refusal): void;
  /** Adds synchronous work to do once, just before the report is written. */
  beforeExit(work: () => void): void;
  /** Writes the report now, with no exit code, when the process is about to die without running an exit listener. */
  save(): void;
  /** Leaves no receipt, as for watch mode. */
  discard(): void;
}

export interface Sink {
  finish(): void;
  discard(): void;
  /** Tells the user of a refusal, unless `run` will. */
  announce(refusal: Refusal): void;
}

/** The reports of this process are kept on the global object, since `run` and the user's config may load two copies of this module. */
const REPORTS = Symbol.for('test-receipt.reports');
const shared = globalThis as { [REPORTS]?: RunReport[] };

/**
 * Starts to record a run. Call this as early as the runner allows. Gives nothing if this run is recorded already, if a test started it, or if
 * nothing can be written.
 */
export function startRecording(
  known: Partial<RunReport> & Pick<RunReport, 'runner'>,
  options: RecorderOptions = {},
): Recording | undefined {
  if (process.env[INSIDE_VARIABLE] && !shared[REPORTS]) return undefined;
  const reports = markAsRunner();
  const underWay = reports.find((report) => !report.completed);
  if (underWay) {
    if (options.sources === false && !process.env.TEST_RECEIPT_SOURCES) underWay.sources = false;
    return undefined;
  }

  const args = process.argv.slice(2);
  const runtime = { name: 'node', version: process.versions.node };
  const report = createRunReport({
    runtime,
    args,
    shard: findShard(args),
    variables: readRecordedVariables(),
    ...known,
  });
  reports.push(report);

  try {
    const spool = process.env[SPOOL_VARIABLE];
    const sink = spool ? createSpoolSink(spool, report, options) : createReceiptSink(report, options, reports.length);
    return recordUntilExit(report, sink);
  } catch (error) {
    printRefusal(checkNodeVersion() ?? describeFault(error));
    return undefined;
  }
}

function recordUntilExit(report: RunReport, sink: Sink): Recording {
  const lastWork: (() => void)[] = [];
  let refusal: Refusal | undefined;
  let isOver = false;

  const refuse = (reason: Refusal): void => {
    if (refusal || isOver) return;
    refusal = reason;
    sink.announce(reason);
  };
  const guard = (work: () => void): void => {
    try {
      if (!refusal && !isOver) work();
    } catch (error) {
      refuse(describeFault(error));
    }
  };
  const write = (exitCode: number | null): void => {
    report.exitCode = exitCode;
    guard(() => {
      for (const work of lastWork.splice(0)) work();
      sink.finish();
    });
    if (!refusal || isOver) return;

    // The results so far are dropped: they are not whole, and may be what could not be written.
    const { runner, directory, args, variables } = report;
    Object.assign(report, createRunReport({ runner, directory, args, variables, exitCode, refusal }));
    try {
      sink.finish();
    } catch {
      // The unfinished report that the sink began with stays, and holds.
    }
  };
  const discard = (): void => {
    guard(() => sink.discard());
    isOver = true;
  };

  watchExit(write);
  const oldNode = checkNodeVersion();
  if (oldNode) refuse(oldNode);
  return { report, guard, refuse, beforeExit: (work) => void lastWork.push(work), save: () => write(null), discard };
}

/** From now on a runner that this process starts records nothing, while this process may. Gives its reports so far. */
export function markAsRunner(): RunReport[] {
  process.env[INSIDE_VARIABLE] = '1';
  return (shared[REPORTS] ??= []);
}

/** For watch mode, which has no end to vouch for: neither this run nor one that its tests start leaves a receipt. */
export function recordNothing(): void {
  process.env[INSIDE_VARIABLE] = '1';
}

/**
 * Git, hashing and signing are a bundle of their own, which a runner under `run` never loads. Its path is relative
 * because a Node that is too old has no `import.meta.dirname`, and must still write its refusal.
 */
const RECEIPT_SINK = './receipt-sink.cjs';
const createReceiptSink: typeof ReceiptSink.createReceiptSink = (...args) =>
  (require(RECEIPT_SINK) as typeof ReceiptSink).createReceiptSink(...args);

function createSpoolSink(spool: string, report: RunReport, options: RecorderOptions): Sink {
  if (!process.env.TEST_RECEIPT_SOURCES) report.sources = options.sources;
  // The names sort in the order in which the runs began.
  const file = path.join(spool, `${Date.now()}-${process.pid}-${Math.random().toString(36).slice(2)}.json`);
  const atStart = listSecretVariables();
  const finish = (): void =>
    writeAtomically(file, JSON.stringify({ ...report, secrets: [...atStart, ...listSecretVariables()] }));
  finish();
  return { finish, discard: () => removeFile(file), announce() {} };
}
