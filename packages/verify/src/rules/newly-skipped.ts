import { groupBy, buildNameKey, formatRelease, type Test } from '@test-receipt/receipt';
import { aboutEach, isLive, wasDue } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { findCover, isCutOff } from '../gaps.ts';
import type { Placed } from '../matching/matching.ts';
import { isUnchanged, type Slot, testsOf } from '../side.ts';

const STATES: Partial<Record<Test['status'], string>> = {
  skipped: 'skipped',
  todo: 'a todo',
  xfail: 'expected to fail',
};

export function* newlySkipped({ base, head, tests, focus }: Comparison): Iterable<Observation> {
  const focused = new Set(focus.map(({ file }) => file));
  // Jest and Vitest may report a test that a .only shut out as skipped.
  const isShutOut = ({ test, declaration }: Placed): boolean =>
    test.status === 'skipped' && focused.has(test.file ?? '') && !declaration?.isSkipped;
  const isSetAside = (placed: Placed): boolean =>
    placed.test.status in STATES && !isCutOff(placed) && !isShutOut(placed);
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

  yield* observe(
    skipped.filter((each) => !isPlatformSkip(each)),
    (test) => `now ${state(test)}`,
  );
  yield* observe(skipped.filter(isPlatformSkip), (test) => `${state(test)} on this platform`, 'review');

  // A test that is marked as expected to fail cannot fail, even while it passes.
  const marked = tests.pairs.filter(
    ({ base: { test: old }, head: { test } }) =>
      test.unexpectedPass && test.status === 'passed' && !old.unexpectedPass && isLive(old),
  );
  yield* observe(
    marked.map((pair) => pair.head),
    () => 'passes, but is now expected to fail',
  );

  // A new leg of a matrix brings no new tests.
  const added = tests.added.filter((each) => isSetAside(each) && (!each.test.file || head.basis.has(each.test.file)));
  const known = new Set(added.length > 0 ? testsOf(base).map(buildNameKey) : []);
  yield* observe(
    added.filter(({ test }) => !known.has(buildNameKey(test))),
    (test) => `new, and ${state(test)}`,
    'review',
  );
}

function* observe(all: Placed[], describe: (test: Test) => string, level?: 'review'): Iterable<Observation> {
  for (const [coveredBy, group] of groupBy(all, findCover)) {
    const tests = group.map(({ test }) => test);
    for (const about of aboutEach(tests, describe)) yield { rule: 'newly-skipped', level, coveredBy, ...about };
  }
}

function platformOf({ os, runs: [{ runtime }], receipts }: Slot): string {
  return [os, receipts[0]?.environment.parts.arch, runtime && formatRelease(runtime)].join();
}
