// What a run of one tree's tests is worth to an audit.
import type { Receipt } from '@test-receipt/receipt';
import { quoteOutput, type SandboxRun } from '@test-receipt/sandbox';
import { formatCommand, lacksOnlyFiles, listErrors } from '@test-receipt/verify';
import { wasKilled } from '../base/rebuild.ts';

/** A receipt, or why there is none to judge. `stoppedAfter` is the limit, in seconds, that ended the run. */
export type Outcome = { receipt: Receipt } | { cause: string; stoppedAfter?: number };

export interface Attempt {
  outcome: Outcome;
  /** False where another try might give more, as after the user has installed something. */
  isSettled: boolean;
}

/** A red run is an outcome like a green one. A run that says nothing of the tests gives a cause. */
export function readRun(ran: SandboxRun, timeout: number): Attempt {
  const { receipt, failedUsualBuild } = ran;
  const command = formatCommand(receipt.command.argv);
  const hasRunTests = receipt.counts.passed + receipt.counts.failed > 0;
  const explain = (cause: string, isSettled: boolean): Attempt => ({ outcome: { cause }, isSettled });

  if (ran.stopped) {
    const cause = `${command} was stopped after ${timeout} s. --timeout sets another limit.`;
    return { outcome: { cause, stoppedAfter: timeout }, isSettled: true };
  }
  if (ran.notStarted) return explain(ran.notStarted, false);
  if (wasKilled(receipt)) return explain(`${command} was killed before its end.${quoteOutput(receipt.command)}`, false);
  // The usual build is only a guess. Its failure is the cause where no test passed without it.
  const build = ran.buildFailed ? ran : receipt.counts.passed === 0 && failedUsualBuild;
  if (build) {
    const cause = `The build ${formatCommand(build.receipt.command.argv)} failed.${quoteOutput(build.receipt.command)}`;
    return explain(cause, hasRunTests);
  }
  if (isRecorded(receipt)) return { outcome: { receipt }, isSettled: true };

  const [refused] = receipt.runs.flatMap(({ runner, refusal }) => (refusal ? { runner, ...refusal } : []));
  if (refused) return explain(`${refused.runner} could not be recorded: ${refused.cause}\n${refused.nextStep}`, true);
  const isGreen = receipt.command.exitCode === 0;
  const rest = isGreen ? ' If it writes JUnit XML, add --junit FILE.' : quoteOutput(receipt.command);
  return explain(
    `${command} exited ${receipt.command.exitCode}, and started no runner that could be recorded.${rest}`,
    isGreen,
  );
}

/** Whether some runner started, and all that did could be recorded. */
export function isRecorded({ runs }: Receipt): boolean {
  return runs.length > 0 && runs.every((run) => !run.refusal);
}

/** Whether a run passed some tests and went as far as another, and whatever failed in it failed there too. */
export function failsOnlyAs(receipt: Receipt, other: Receipt): boolean {
  const known = new Set(listFailures(other));
  const isAsFar = receipt.counts.passed > 0 && lacksOnlyFiles(receipt, other);
  return isAsFar && listFailures(receipt).every((failure) => known.has(failure));
}

function listFailures(receipt: Receipt): string[] {
  const tests = receipt.runs.flatMap((run) => run.tests).filter(({ status }) => status === 'failed');
  return [
    ...tests.map(({ file, title }) => JSON.stringify([file, title])),
    ...listErrors(receipt).map(({ file }) => JSON.stringify([file])),
  ];
}
