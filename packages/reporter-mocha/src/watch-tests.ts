import type { Test } from '@test-receipt/receipt';
import {
  describeFiltered,
  describeNotRun,
  findProbe,
  formatThrown,
  NOT_RUN,
  type NotRun,
  type Recording,
  type RunReport,
} from '@test-receipt/record';
import type Mocha from 'mocha';
import { followTests } from './follow-tests.ts';
import { findDeclaredTest, listFilesWithOnly, type Options } from './internals.ts';
import { getLine } from './lines.ts';
import { formatGrepFilter } from './settings.ts';

export type Results = Pick<RunReport, 'tests' | 'errors' | 'focused'>;

const DRY_RUN = describeNotRun('other', 'it was a dry run');
const DECLARED_LATE = describeNotRun('other', 'it was declared too late to run');
/** Wipes what a test started out with. */
const HAS_RUN: Partial<Test> = { notRunCause: undefined, reason: undefined };

/** Keeps `results` up to date. Mocha tells nothing of a test that it does not run, so each starts out as `notRun`. */
export function watchTests(runner: Mocha.Runner, options: Options, results: Results, guard: Recording['guard']): void {
  const root = runner.suite;
  const tests = new Map<Mocha.Test, Test>();
  const track = (each: Mocha.Test): Test => {
    const declared = findDeclaredTest(each);
    let test = tests.get(declared);
    if (!test) {
      test = { title: each.titlePath(), file: each.file, line: getLine(declared), ...NOT_RUN.cutOff };
      tests.set(declared, test);
      results.tests.push(test);
    }
    return test;
  };
  const explain = (test: Test, outcome: NotRun): void => {
    if (test.notRunCause === 'cut-off') Object.assign(test, outcome);
  };
  const settle = (each: Mocha.Test, outcome: Partial<Test>): void => {
    const test = track(each);
    // A test that calls done() twice passes and fails.
    if (test.status !== 'failed') Object.assign(test, HAS_RUN, { durationMs: each.duration }, outcome);
  };
  const on = <Args extends unknown[]>(event: string, listener: (...args: Args) => void): void =>
    void runner.on(event, (...args: unknown[]) => guard(() => listener(...(args as Args))));

  // Mocha deletes what a .only leaves out before it says that it starts. With --delay, tests are declared until then.
  let withOnly: string[] = [];
  const readTree = (): void => {
    root.eachTest(track);
    withOnly = listFilesWithOnly(root);
  };
  readTree();
  root.prependOnceListener('run', () => guard(readTree));

  on('start', () => {
    const kept = new Set<Mocha.Test>();
    root.eachTest((each) => kept.add(each));
    const filter = formatGrepFilter(options);
    for (const [each, test] of tests) {
      const isFiltered = filter && each.fullTitle().search(options.grep!) >= 0 === Boolean(options.invert);
      if (!isFiltered && kept.has(each)) continue;
      if (each.isPending()) settle(each, { status: 'skipped' });
      else explain(test, isFiltered ? describeFiltered(filter) : NOT_RUN.byOnly);
      if (!kept.has(each) && !each.isPending()) results.focused = withOnly;
    }
  });
  on('pass', (each: Mocha.Test) => {
    if (options.dryRun) explain(track(each), DRY_RUN);
    else settle(each, { status: 'passed', failure: undefined });
  });
  on('retry', (each: Mocha.Test, error: unknown) => {
    const test = track(each);
    Object.assign(test, { attempts: (test.attempts ?? 1) + 1, failure: formatThrown(error) });
  });
  on('pending', (each: Mocha.Test) => {
    if (track(each).failure) settle(each, { status: 'failed', reason: 'it failed, and skipped itself on a retry' });
    else settle(each, { status: 'skipped', reason: each.body ? 'this.skip()' : undefined });
  });
  on('fail', (each: Mocha.Test | Mocha.Hook, error: unknown) => {
    if (each.type === 'test') return settle(each, { status: 'failed', failure: formatThrown(error) });
    const isHook = each.type === 'hook';
    const message = isHook ? `${each.title}: ${formatThrown(error)}` : formatThrown(error);
    results.errors.push({ kind: isHook ? 'hook' : 'unhandled', message, file: each.file });
    if (isHook) each.parent?.eachTest((blocked) => explain(track(blocked), NOT_RUN.byHook));
  });
  on('end', () => {
    for (const test of tests.values()) {
      // A hook can cut off a retry.
      if (test.status === 'notRun' && test.failure) Object.assign(test, HAS_RUN, { status: 'failed' });
      if (options.bail) explain(test, NOT_RUN.byBail);
    }
    root.eachTest((each) => explain(track(each), runner.failures ? NOT_RUN.cutOff : DECLARED_LATE));
  });

  const probe = findProbe();
  if (probe) followTests(runner, probe);
}
