import type { Test } from '@test-receipt/receipt';
import { describeNotRun, formatThrown } from '@test-receipt/record';
import type { Failure, TestEnd } from './events.ts';

/** Node 20 reports what a filter left out as skipped, with one of these reasons. Later versions leave it out. */
export const LEFT_OUT_BY_ONLY = "'only' option not set";
const LEFT_OUT_BY_PATTERN = 'test name does not match pattern';

const PASSED_EARLIER = 'it passed in an earlier run, says the state file of --test-rerun-failures';

/** Node does not run such a test, whatever has changed since, and reports a pass even if it was skipped then. */
export function isFromStateFile({ details }: Pick<TestEnd, 'details'>): boolean {
  return details.passed_on_attempt !== undefined && !details.error;
}

export function readOutcome({ skip, todo, expectFailure, details }: TestEnd): Omit<Test, 'title'> {
  if (isFromStateFile({ details })) return describeNotRun('other', PASSED_EARLIER);
  const { error, duration_ms: durationMs } = details;
  const attempts = (details.attempt ?? 0) + 1;
  const result = { durationMs, attempts, failure: error && formatFailure(error) };
  if (skip === LEFT_OUT_BY_ONLY) return describeNotRun('focus', skip);
  if (skip === LEFT_OUT_BY_PATTERN) return describeNotRun('filter', skip);
  // A test that is marked as skipped or todo fails no run, whatever it throws.
  if (skip !== undefined) return { ...result, status: 'skipped', reason: readReason(skip) };
  if (todo !== undefined) return { ...result, status: 'todo', reason: readReason(todo) };
  if (error) return { ...result, status: 'failed', unexpectedPass: error.failureType === 'expectedFailure' };
  return expectFailure
    ? { ...result, status: 'xfail', reason: readReason(expectFailure) }
    : { ...result, status: 'passed' };
}

export function formatFailure({ cause, message, failureType }: Failure): string {
  const thrown = cause === undefined ? message : formatThrown(cause);
  return failureType === 'hookFailed' ? `${message}: ${thrown}` : thrown;
}

function readReason(mark: unknown): string | undefined {
  return typeof mark === 'string' ? mark : undefined;
}
