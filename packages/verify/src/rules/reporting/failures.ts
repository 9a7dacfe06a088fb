// What `run-failed` and `exit-masked` share.
import type { Receipt, Test } from '@test-receipt/receipt';
import type { RawFinding } from '../../rule-context.ts';
import { formatCount, formatTitle, splitMessage } from '../../wording.ts';

/** When a whole suite fails, the first failures say enough. */
const MAX_SHOWN_FAILURES = 100;

export function listFailures({ runs }: Receipt): RawFinding[] {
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

export function shortenFailures(failures: RawFinding[]): RawFinding[] {
  const left = failures.slice(MAX_SHOWN_FAILURES);
  if (left.length === 0) return failures;
  const alsoInBase = left.every((failure) => failure.alsoInBase) || undefined;
  return [...failures.slice(0, MAX_SHOWN_FAILURES), { message: formatCount(left.length, 'more failure'), alsoInBase }];
}

/** Where the runner gives no line, the stack of the failure does. */
function findLineInStack({ file, failure = '' }: Test): number | undefined {
  if (!file) return undefined;
  const at = failure.indexOf(`${file}:`);
  return (at >= 0 && parseInt(failure.slice(at + file.length + 1), 10)) || undefined;
}
