import type { Receipt, Test } from '@test-receipt/receipt';
import type { Evidence, Observation } from '../evidence.ts';
import { commandLine, counted, linesOf, placeOf, titleOf } from '../wording.ts';

const MOST_SHOWN = 100;
const OUTPUT_LINES = 15;

type Failure = Omit<Observation, 'rule'>;

/** `run-failed`, or `exit-masked` if the command hid the failure. */
export function* runFailed({ head }: Evidence): Iterable<Observation> {
  for (const { receipt } of head.intact) {
    const failures = failuresIn(receipt);
    const shown = failures.slice(0, MOST_SHOWN);
    if (failures.length > MOST_SHOWN) shown.push({ message: counted(failures.length - MOST_SHOWN, 'more failure') });

    const { argv, exitCode, output } = receipt.command;
    const red = receipt.runs.find((run) => run.exitCode);
    if (exitCode === 0 && (failures.length > 0 || red)) {
      const truth = red ? `${red.runner} exited ${red.exitCode}` : `it had ${counted(failures.length, 'failure')}`;
      const details = shown.flatMap((each) => [`${placeOf(each)}  ${each.message}`.trim(), ...(each.details ?? [])]);
      yield { rule: 'exit-masked', message: `${commandLine(argv)} exited 0, although ${truth}`, details };
    } else if (failures.length > 0) {
      yield* shown.map((failure): Observation => ({ rule: 'run-failed', ...failure }));
    } else if (exitCode) {
      const recorded = receipt.runs.some((run) => run.refusal) ? ' among those that were recorded' : '';
      const message = `${commandLine(argv)} exited ${exitCode}, with no failed test${recorded}`;
      yield { rule: 'run-failed', message, details: output?.trimEnd().split('\n').slice(-OUTPUT_LINES) };
    }
  }
}

function failuresIn({ runs }: Receipt): Failure[] {
  return runs.flatMap(({ errors, tests }) => [
    ...errors
      .filter((error) => !error.tolerated)
      .map(({ kind, file, message }) => ({
        file,
        message: `Error outside the tests (${kind})`,
        details: linesOf(message),
      })),
    ...tests
      .filter((test) => test.status === 'failed')
      .map((test) => ({
        file: test.file,
        line: test.line ?? lineIn(test),
        message: titleOf(test),
        details: linesOf(test.failure),
      })),
  ]);
}

/** Where the runner gives no line, the stack of the failure does. */
function lineIn({ file, failure = '' }: Test): number | undefined {
  const at = file ? failure.indexOf(`${file}:`) : -1;
  return (at >= 0 && parseInt(failure.slice(at + file!.length + 1), 10)) || undefined;
}
