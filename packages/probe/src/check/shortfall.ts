import type { Receipt, RunError } from '@test-receipt/receipt';
import { counted, type Observation } from '@test-receipt/verify';

export function errorsIn({ runs }: Receipt): RunError[] {
  return runs.flatMap((run) => run.errors).filter((error) => !error.tolerated);
}

/** Whether a run shows less than head's. A test that failed beside others that passed is no gap. */
export function fallsShort(receipt: Receipt, head: Receipt): boolean {
  return errorsIn(receipt).length > 0 || !lacksOnlyFiles(receipt, head);
}

/** Whether all that may be missing are the tests of files that an error names. */
export function lacksOnlyFiles(receipt: Receipt, head: Receipt): boolean {
  const { command, counts, runs } = receipt;
  const hasRun = counts.passed > 0 || (counts.failed > 0 && head.counts.passed === 0);
  const stoppedEarly = command.exitCode !== 0 && (runs.length < head.runs.length || counts.notRun > head.counts.notRun);
  const isEachPlaced = errorsIn(receipt).every(({ file }) => file !== undefined);
  return hasRun && !stoppedEarly && isEachPlaced && runs.every((run) => run.completed);
}

/** What the verdict must say of test files that base did not get through. One that head ran unchanged has lost no test. */
export function gapsOf(base: Receipt, doubtful: string[], head: Receipt): Observation[] {
  const rule = 'base-incomplete';
  const [before, after] = [digestsIn(base), digestsIn(head)];
  const ranInHead = new Set(head.runs.flatMap((run) => run.files));
  const isKept = (file: string): boolean => before.get(file) === after.get(file) && ranInHead.has(file);
  const errors = errorsIn(base);
  const gaps = doubtful.map((file): Observation => ({
    rule,
    level: isKept(file) ? 'note' : undefined,
    file,
    message: "Base's version of this file did not run in the scratch checkout, so a lost test may go unseen",
    details: errors.find((error) => error.file === file)?.message.split('\n', 3),
  }));
  if (base.command.exitCode === 0) return gaps;

  // As with --bail, or when the first half of `jest && mocha` fails.
  const mayHaveGone = (file: string): boolean => !after.has(file) && !lacksOnlyFiles(base, head);
  const reached = new Set([...base.runs.flatMap((run) => run.tests), ...errors].map(({ file }) => file));
  const testedInHead = new Set(head.runs.flatMap((run) => run.tests).map(({ file }) => file));
  const unreached = base.basis.files
    .filter(({ path }) => !reached.has(path) && !isKept(path))
    .filter(({ path, kind }) => testedInHead.has(path) || (kind === 'test' && mayHaveGone(path)))
    .map(({ path }) => path);
  const message = `Base stopped before ${counted(unreached.length, 'test file')} that changed, so a lost test may go unseen`;
  return unreached.length > 0 ? [...gaps, { rule, message, details: unreached }] : gaps;
}

/** Those of the basis, by path. */
export function digestsIn(...receipts: Receipt[]): Map<string, string> {
  return new Map(receipts.flatMap(({ basis }) => basis.files).map(({ path, digest }) => [path, digest]));
}
