// Reads what one run says of the old tests.
import { buildNameKey, groupBy, type Run, type RunError, type Test, wasLeftOut } from '@test-receipt/receipt';
import { listErrors, type OldTest, type ReplayOutcome, splitMessage } from '@test-receipt/verify';

const FAILED_ASSERTION = /\bAssertionError\b|\bERR_ASSERTION\b|^(Error: )?expect\(/m;
const MISSING_NAME =
  /([\w$]+)\)? is not (?:a function|a constructor|defined)|(?:no attribute|import name|keyword argument) '(\w+)'|[`"']([\w$]+)[`"']? (?:property )?does not exist/;

export interface Result {
  outcome: Exclude<ReplayOutcome, 'sandbox-fault'>;
  error?: string | undefined;
}

/** How a command ended. */
export interface Ended {
  runs: Run[];
  /** It was stopped at its time limit. */
  stopped: boolean;
  output: string | undefined;
}

export interface Observation {
  find(test: OldTest): Result;
  /** Whether the test's own file is named as one that failed to load. */
  hasLoadError(test: OldTest): boolean;
  /** The failures of any test, and of what lies outside the tests. */
  failures: Result[];
}

/** `known` are all tests of base, as their runners reported them. `oldNames` are those that the source renamed or moved. */
export function readObservation(endings: Ended[], known: Test[], oldNames: string[] = []): Observation {
  const runs = endings.flatMap((ended) => ended.runs);
  const reported = runs.flatMap((run) => run.tests);
  const errors = listErrors({ runs });
  const byName = indexByOldName(reported, known);
  const findError = ({ reportedFile, test }: OldTest): RunError | undefined =>
    errors.find(({ file }) => file !== undefined && (file === reportedFile || file === test.file));
  const lateErrors = listLateErrors(errors, reported);

  /** A test that asks for an old name in a way that could not be rewritten has not got as far as the source. */
  const readFailure = (error = ''): Result => {
    const missing = MISSING_NAME.exec(extractGist(error))?.slice(1).find(Boolean);
    return { outcome: missing && oldNames.includes(missing) ? 'not-loaded' : 'failed', error };
  };

  const explainAbsence = (old: OldTest): Result => {
    const own = findError(old);
    const error = own ?? errors.find(({ kind }) => kind === 'load') ?? errors[0];
    if (error?.kind === 'load') {
      return { outcome: own && FAILED_ASSERTION.test(error.message) ? 'failed' : 'not-loaded', error: error.message };
    }
    // A root hook belongs to no file, and stops the tests of all.
    if (error && (own || error.kind === 'hook')) return readFailure(error.message);
    if (endings.some(({ stopped }) => stopped)) return { outcome: 'failed', error: 'The run hung, and was stopped.' };
    if (runs.some(({ completed, tests }) => !completed && tests.length > 0))
      return { outcome: 'failed', error: 'The run ended before this test was done.' };
    const silent = endings.find((ended) => ended.runs.every(({ tests }) => tests.length === 0));
    return { outcome: silent ? 'not-loaded' : 'not-run', error: error?.message ?? quoteEnd(silent?.output) };
  };

  return {
    find(old) {
      const namesakes = byName.get(buildNameKey({ ...old.test, file: old.reportedFile })) ?? [];
      const failed = namesakes.find(({ status, rewritten }) => status === 'failed' || rewritten);
      if (failed) return readFailure(failed.failure);
      const unpassed = namesakes.find(({ status }) => status !== 'passed');
      if (namesakes.length > 0 && !unpassed) {
        const late = lateErrors.find(
          ({ file }) => file === undefined || file === old.reportedFile || file === old.test.file,
        );
        if (late) return readFailure(late.message);
        return { outcome: namesakes.some(({ attempts = 1 }) => attempts > 1) ? 'flaky' : 'passed' };
      }
      const isSetAside =
        unpassed && (unpassed.status !== 'notRun' || wasLeftOut(unpassed) || unpassed.notRunCause === 'bail');
      return isSetAside ? { outcome: 'not-run', error: unpassed.reason } : explainAbsence(old);
    },
    hasLoadError: (old) => findError(old)?.kind === 'load',
    failures: [
      ...reported.filter(({ status }) => status === 'failed').map(({ failure }) => failure),
      ...errors.map(({ message }) => message),
    ].map((error) => ({ outcome: 'failed', error })),
  };
}

/**
 * The errors that leave every test green, such as that of an assertion in an `after` hook. One that lies in no file of
 * tests, as in a root hook, is given without a file, and is a failure of all.
 */
function listLateErrors(errors: RunError[], reported: Test[]): RunError[] {
  const files = new Set(reported.map(({ file }) => file));
  const stopped = reported.filter((test) => test.status === 'notRun' && !wasLeftOut(test));
  return errors
    .map((error) => (files.has(error.file) ? error : { ...error, file: undefined }))
    .filter(({ kind, file }) =>
      kind === 'hook'
        ? !stopped.some((test) => file === undefined || test.file === file)
        : kind === 'teardown' || kind === 'unhandled',
    );
}

/**
 * A title may be made from the source, or hold a name that was renamed. So within a file, the tests that base lacks
 * stand in for those of base that are missing, in their order.
 */
function indexByOldName(reported: Test[], known: Test[]): Map<string, Test[]> {
  const byName: Map<string, Test[]> = groupBy(reported, buildNameKey);
  const knownNames = new Set(known.map(buildNameKey));
  const locate = ({ project, file }: Test): string => `${project}\0${file}`;
  const missing = groupBy(
    known.filter((test) => !byName.has(buildNameKey(test))),
    locate,
  );
  for (const [place, strangers] of groupBy(
    reported.filter((test) => !knownNames.has(buildNameKey(test))),
    locate,
  )) {
    const olds = missing.get(place) ?? [];
    // The last one takes all that are left, so that no failure is lost.
    for (const [n, old] of olds.entries())
      byName.set(buildNameKey(old), strangers.slice(n, n === olds.length - 1 ? undefined : n + 1));
  }
  return byName;
}

function quoteEnd(output: string | undefined): string {
  return splitMessage(output).slice(-5).join('\n');
}

/** Whether two failures say the same, wherever in the tests they were raised. */
export function isSameFailure(a: Result, b: Result): boolean {
  return extractGist(a.error) === extractGist(b.error);
}

/** pytest quotes the test's text, and marks the lines of the error itself with an E. */
function extractGist(error: string | undefined): string {
  const lines = splitMessage(error);
  const marked = lines.filter((line) => /^E\s/.test(line));
  const end = lines.findIndex((line) => /^\s+at\s|^\s*>?\s*\d+ \||^Require stack/.test(line));
  return (marked.length > 0 ? marked : lines.slice(0, end === -1 ? undefined : end)).join('\n');
}
