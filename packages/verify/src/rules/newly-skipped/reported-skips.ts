// `newly-skipped` for what head's run reports as skipped, a todo or expected to fail.
import { buildNameKey, formatRelease, groupBy, type Test } from '@test-receipt/receipt';
import { isCutOff, type LocatedTest } from '../../matching/located-test.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { isUnchanged, listTests, type RunGroup } from '../../runs/receipt-set.ts';
import { isLive, wasScheduled } from '../../runs/test-status.ts';
import { findCoveringRule } from '../reporting/covering-rule.ts';
import { describeEachTest } from '../reporting/tests.ts';

const STATES: Partial<Record<Test['status'], string>> = {
  skipped: 'skipped',
  todo: 'a todo',
  xfail: 'expected to fail',
};

export function* reportSkipsInRun({ base, head, tests, focus }: Comparison): Iterable<RawFinding> {
  const focused = new Set(focus.map(({ file }) => file));
  // Jest and Vitest may report a test that a .only shut out as skipped.
  const isShutOut = ({ test, declaration }: LocatedTest): boolean =>
    test.status === 'skipped' && focused.has(test.file ?? '') && !declaration?.isSkipped;
  const isSetAside = (located: LocatedTest): boolean =>
    located.test.status in STATES && !isCutOff(located) && !isShutOut(located);
  const describeState = ({ status, reason }: Test): string => `${STATES[status]}${reason ? ` (${reason})` : ''}`;

  const skipped = tests.pairs
    .filter(
      (pair) =>
        wasScheduled(pair.base.test) && pair.base.test.status !== pair.head.test.status && isSetAside(pair.head),
    )
    .map((pair) => pair.head);
  const isPlatformSkip = ({ test, groupPair }: LocatedTest): boolean =>
    isUnchanged(test.file, base, head) &&
    groupPair.base !== undefined &&
    groupPair.head !== undefined &&
    identifyPlatform(groupPair.base) !== identifyPlatform(groupPair.head);

  yield* report(
    skipped.filter((each) => !isPlatformSkip(each)),
    (test) => `now ${describeState(test)}`,
  );
  yield* report(skipped.filter(isPlatformSkip), (test) => `${describeState(test)} on this platform`, 'review');

  // A test that is marked as expected to fail cannot fail, even while it passes.
  const marked = tests.pairs.filter(
    ({ base: { test: old }, head: { test } }) =>
      test.unexpectedPass && test.status === 'passed' && !old.unexpectedPass && isLive(old),
  );
  yield* report(
    marked.map((pair) => pair.head),
    () => 'passes, but is now expected to fail',
  );

  // A new entry of a matrix brings no new tests.
  const added = tests.added.filter((each) => isSetAside(each) && (!each.test.file || head.basis.has(each.test.file)));
  const known = new Set(added.length > 0 ? listTests(base).map(buildNameKey) : []);
  yield* report(
    added.filter(({ test }) => !known.has(buildNameKey(test))),
    (test) => `new, and ${describeState(test)}`,
    'review',
  );
}

function* report(all: LocatedTest[], describe: (test: Test) => string, level?: 'review'): Iterable<RawFinding> {
  for (const [coveredBy, group] of groupBy(all, findCoveringRule)) {
    const tests = group.map(({ test }) => test);
    for (const finding of describeEachTest(tests, describe)) yield { level, coveredBy, ...finding };
  }
}

function identifyPlatform({ os, runs: [{ runtime }], receipts }: RunGroup): string {
  return [os, receipts[0]?.environment.parts.arch, runtime && formatRelease(runtime)].join();
}
