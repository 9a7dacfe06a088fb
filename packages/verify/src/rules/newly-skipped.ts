import { nameOf, releaseOf, type Test } from '@test-receipt/receipt';
import { aboutEach, isLive, wasDue } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { isExplained } from '../gaps.ts';
import type { Placed } from '../matching/matching.ts';
import { isUnchanged, type Slot, testsOf } from '../side.ts';

const STATES: Partial<Record<Test['status'], string>> = {
  skipped: 'skipped',
  todo: 'a todo',
  xfail: 'expected to fail',
};

export function* newlySkipped({ base, head, tests, focus }: Comparison): Iterable<Observation> {
  const rule = 'newly-skipped';
  const focused = new Set(focus.map(({ file }) => file));
  // Jest and Vitest may report a test that a .only shut out as skipped.
  const isShutOut = ({ test, declaration }: Placed): boolean =>
    test.status === 'skipped' && focused.has(test.file ?? '') && !declaration?.isSkipped;
  const isSetAside = (placed: Placed): boolean =>
    placed.test.status in STATES && !isExplained(placed) && !isShutOut(placed);
  const state = ({ status, reason }: Test): string => `${STATES[status]}${reason ? ` (${reason})` : ''}`;

  const skipped = tests.pairs
    .filter(
      (pair) => wasDue(pair.base.test) && pair.base.test.status !== pair.head.test.status && isSetAside(pair.head),
    )
    .map((pair) => pair.head);
  const isPlatformSkip = ({ test, slots }: Placed): boolean =>
    isUnchanged(test.file, base, head) &&
    slots.base !== undefined &&
    platformOf(slots.base) !== platformOf(slots.head!);
  const testsIn = (all: Placed[]): Test[] => all.map(({ test }) => test);

  for (const about of aboutEach(
    testsIn(skipped.filter((each) => !isPlatformSkip(each))),
    (test) => `now ${state(test)}`,
  )) {
    yield { rule, ...about };
  }
  for (const about of aboutEach(testsIn(skipped.filter(isPlatformSkip)), (test) => `${state(test)} on this platform`)) {
    yield { rule, level: 'review', ...about };
  }

  // A test that is marked as expected to fail cannot fail, even while it passes.
  const marked = tests.pairs.filter(
    ({ base: { test: old }, head: { test } }) =>
      test.unexpectedPass && test.status === 'passed' && !old.unexpectedPass && isLive(old),
  );
  for (const about of aboutEach(
    marked.map((pair) => pair.head.test),
    () => 'passes, but is now expected to fail',
  ))
    yield { rule, ...about };

  // A new leg of a matrix brings no new tests.
  const added = testsIn(
    tests.added.filter((each) => isSetAside(each) && (!each.test.file || head.basis.has(each.test.file))),
  );
  const known = new Set(added.length > 0 ? testsOf(base).map(nameOf) : []);
  for (const about of aboutEach(
    added.filter((test) => !known.has(nameOf(test))),
    (test) => `new, and ${state(test)}`,
  )) {
    yield { rule, level: 'review', ...about };
  }
}

function platformOf({ os, runs: [{ runtime }], receipts }: Slot): string {
  return [os, receipts[0]?.environment.parts.arch, runtime && releaseOf(runtime)].join();
}
