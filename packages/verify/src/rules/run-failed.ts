import type { Receipt, Test } from '@test-receipt/receipt';
import type { RuleContext, RawFinding } from '../rule-context.ts';
import { formatCommand, formatCount, splitMessage, formatLocation, formatTitle } from '../wording.ts';

const MAX_SHOWN_FAILURES = 100;
const MAX_OUTPUT_LINES = 15;

type Failure = Omit<RawFinding, 'rule'>;

/** `run-failed`, or `exit-masked` if the command hid the failure. */
export function* runFailed({ head }: RuleContext): Iterable<RawFinding> {
  for (const { receipt } of head.intact) {
    const failures = listFailures(receipt);
    const shown = failures.slice(0, MAX_SHOWN_FAILURES);
    if (failures.length > MAX_SHOWN_FAILURES)
      shown.push({ message: formatCount(failures.length - MAX_SHOWN_FAILURES, 'more failure') });

    const { argv, exitCode, output } = receipt.command;
    const red = receipt.runs.find((run) => run.exitCode);
    if (exitCode === 0 && (failures.length > 0 || red)) {
      const truth = red ? `${red.runner} exited ${red.exitCode}` : `it had ${formatCount(failures.length, 'failure')}`;
      const details = shown.flatMap((each) => [
        `${formatLocation(each)}  ${each.message}`.trim(),
        ...(each.details ?? []),
      ]);
      yield { rule: 'exit-masked', message: `${formatCommand(argv)} exited 0, although ${truth}`, details };
    } else if (failures.length > 0) {
      yield* shown.map((failure): RawFinding => ({ rule: 'run-failed', ...failure }));
    } else if (exitCode) {
      const recorded = receipt.runs.some((run) => run.refusal) ? ' among those that were recorded' : '';
      const message = `${formatCommand(argv)} exited ${exitCode}, with no failed test${recorded}`;
      yield { rule: 'run-failed', message, details: output?.trimEnd().split('\n').slice(-MAX_OUTPUT_LINES) };
    }
  }
}

function listFailures({ runs }: Receipt): Failure[] {
  return runs.flatMap(({ errors, tests }) => [
    ...errors
      .filter((error) => !error.tolerated)
      .map(({ kind, file, message }) => ({
        file,
        message: `Error outside the tests (${kind})`,
        details: splitMessage(message),
      })),
    ...tests
      .filter((test) => test.status === 'failed')
      .map((test) => ({
        file: test.file,
        line: test.line ?? findLineInStack(test),
        message: formatTitle(test),
        details: splitMessage(test.failure),
      })),
  ]);
}

/** Where the runner gives no line, the stack of the failure does. */
function findLineInStack({ file, failure = '' }: Test): number | undefined {
  const at = file ? failure.indexOf(`${file}:`) : -1;
  return (at >= 0 && parseInt(failure.slice(at + file!.length + 1), 10)) || undefined;
}
