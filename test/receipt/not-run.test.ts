import { hasBailed, type NotRunCause, wasLeftOut } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { aRun, aTest } from '../support/receipts.ts';

describe('a receipt that tells only in words why a test did not run', () => {
  // Every reason that the reporters of release 0.1.0 gave.
  test.for<[reason: string | undefined, isLeftOut: boolean]>([
    ['left out by -t discount', true],
    ['left out by --grep hook --invert', true],
    ['left out by --fgrep --bail', true],
    ['left out by --tagsFilter slow', true],
    ['left out by a line number', true],
    ['left out by .only', true],
    ["'only' option not set", true],
    ['test name does not match pattern', true],
    ['deselected', true],
    ['it was only listed', true],
    ['left out by --bail', false],
    ['left out by --max-failures', false],
    ['a hook failed', false],
    ['a hook, a dependency or an earlier test of its group failed', false],
    ['its suite failed', false],
    ['the run ended before it', false],
    ["its file's process ended first", false],
    ['it was a dry run', false],
    ['it was declared too late to run', false],
    ['it passed in an earlier run, says the state file of --test-rerun-failures', false],
    [undefined, false],
  ])('%s: left out is %s', ([reason, isLeftOut]) => {
    expect(wasLeftOut(aTest('adds', { status: 'notRun', reason }))).toBe(isLeftOut);
  });

  test("a user's reason for a skip is not read", () => {
    expect(wasLeftOut(aTest('adds', { status: 'skipped', reason: 'only on Linux' }))).toBe(false);
  });

  test('a run bailed if its filters say so', () => {
    expect(hasBailed(aRun([], { filters: ['-t adds', '--bail'] }))).toBe(true);
    expect(hasBailed(aRun([], { filters: ['-t --bail'] }))).toBe(false);
  });
});

describe('a receipt with typed causes', () => {
  test.for<[NotRunCause, isLeftOut: boolean]>([
    ['filter', true],
    ['focus', true],
    ['listing', true],
    ['failure', false],
    ['bail', false],
    ['cut-off', false],
    ['other', false],
  ])('%s: left out is %s, whatever the words', ([notRunCause, isLeftOut]) => {
    const reason = isLeftOut ? 'a hook failed' : 'deselected';
    expect(wasLeftOut(aTest('adds', { status: 'notRun', notRunCause, reason }))).toBe(isLeftOut);
  });

  test('a run bailed, whatever its filters', () => {
    expect(hasBailed(aRun([], { bailed: true }))).toBe(true);
  });
});
