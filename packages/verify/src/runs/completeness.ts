// How much of a suite a run got through, measured against head's run.
import { countRuns, type IntactReceipt, type Receipt, type Run, type RunError } from '@test-receipt/receipt';

/** The first receipt with the runs of all, to measure another against. Undefined if there is none. */
export function mergeReceipts(receipts: IntactReceipt[]): Receipt | undefined {
  const runs = receipts.flatMap(({ receipt }) => receipt.runs);
  return receipts[0] && { ...receipts[0].receipt, runs, counts: countRuns(runs) };
}

/** The errors outside the tests that failed a run. */
export function listErrors({ runs }: { runs: Run[] }): RunError[] {
  return runs.flatMap((run) => run.errors).filter((error) => !error.tolerated);
}

/** Whether a run shows less than head's. A test that failed beside others that passed is no gap. */
export function fallsShort(receipt: Receipt, head: Receipt): boolean {
  return listErrors(receipt).length > 0 || !lacksOnlyFiles(receipt, head);
}

/** Whether all that may be missing are the tests of files that an error names. */
export function lacksOnlyFiles(receipt: Receipt, head: Receipt): boolean {
  const { command, counts, runs } = receipt;
  const hasRun = counts.passed > 0 || (counts.failed > 0 && head.counts.passed === 0);
  const stoppedEarly = command.exitCode !== 0 && (runs.length < head.runs.length || counts.notRun > head.counts.notRun);
  const isEachPlaced = listErrors(receipt).every(({ file }) => file !== undefined);
  return hasRun && !stoppedEarly && isEachPlaced && runs.every((run) => run.completed);
}
