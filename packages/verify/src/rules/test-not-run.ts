import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from '@test-receipt/source';
import { isCutOff, isInMissingPart } from '../matching/located-test.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { lacksShards, ranNoTests } from '../runs/gaps.ts';
import { listRuns } from '../runs/receipt-set.ts';
import { findTraits } from '../runs/runner-traits.ts';
import { hasRun, wasScheduled } from '../runs/test-status.ts';
import { formatCount } from '../wording.ts';
import { findCoveringRule } from './reporting/covering-rule.ts';
import { describeFilters } from './reporting/phrases.ts';
import { describeTests } from './reporting/tests.ts';
import { findUnloadedFiles } from './reporting/unloaded-files.ts';

export function* testNotRun(comparison: Comparison): Iterable<RawFinding> {
  yield* reportLeftOutTests(comparison);
  if (comparison.partial) return;
  yield* reportStillBrokenFiles(comparison);
  yield* reportNewFiles(comparison);
}

function* reportLeftOutTests({ absent, tests, partial, focus, runners }: Comparison): Iterable<RawFinding> {
  const leftOut = tests.pairs.filter(
    ({ base, head }) =>
      (hasRun(base.test) || (wasScheduled(base.test) && !wasScheduled(head.test))) &&
      head.test.status === 'notRun' &&
      !isCutOff(head) &&
      !isInMissingPart(head),
  );
  const unseen = absent.filter(({ cause, test }) => cause === 'not-run' && wasScheduled(test));
  const focused = new Set(focus.map(({ file }) => file));

  const notRun = [...leftOut.map(({ head }) => head), ...unseen];
  for (const [runGroup, group] of groupBy(notRun, ({ groupPair }) => groupPair.head)) {
    // A test whose whole run is gone is `missing-run`.
    if (!runGroup) continue;
    const filters = describeFilters(runGroup);
    // In most runners a .only shuts out the other files too.
    const isFocusWide =
      !findTraits(runners, runGroup.runs[0])?.focusesPerFile &&
      runGroup.runs.some((run) => run.files.some((file) => focused.has(file)));
    const all = group
      .map(({ test }) => test)
      .filter(({ file }) => filters || !(isFocusWide || focused.has(file ?? '')));
    if (!all[0]) continue;
    const why =
      filters || (all[0].status === 'notRun' ? ` (${all[0].reason ?? 'left out'})` : ', although still in the source');
    yield {
      level: partial ? 'note' : undefined,
      coveredBy: findCoveringRule(group[0]),
      ...describeTests(all, `not run${why}`),
    };
  }
}

function reportStillBrokenFiles(comparison: Comparison): RawFinding[] {
  return findUnloadedFiles(comparison)
    .filter((file) => comparison.head.basis.has(file))
    .map((file) => ({ file, message: 'It failed to load in base, and none of its tests runs now' }));
}

function* reportNewFiles({ base, head, reading, absent, unrun }: Comparison): Iterable<RawFinding> {
  if (head.runGroups.some(lacksShards) || head.runGroups.every(ranNoTests)) return;
  const runs = listRuns(head);
  const explained = new Set(absent.map(({ movedTo }) => movedTo));
  const strays = reading.changed.filter(
    (file) => !base.basis.has(file) && !head.collected.has(file) && !explained.has(file) && !reading.reached.has(file),
  );
  const moved = new Set(
    unrun.pairs.filter((pair) => !wasScheduled(pair.base.test)).map((pair) => pair.head.declaration),
  );
  // Where base left test files alone too, another command runs them.
  const othersFolders = new Set(
    [...base.basis.values()]
      .filter(({ path, kind }) => kind === 'test' && !base.collected.has(path))
      .map(({ path }) => posix.dirname(path)),
  );

  for (const file of strays) {
    const isInReach = runs.some(
      ({ directory, files }) =>
        (directory === '.' || file.startsWith(`${directory}/`)) &&
        files.some((other) => isPython(other) === isPython(file)),
    );
    const mayDeclareTests = ['test', 'helper'].includes(head.basis.get(file)?.kind ?? '');
    if (!isInReach || !mayDeclareTests || othersFolders.has(posix.dirname(file))) continue;
    const declarations = reading.head.findModel(file)?.declarations ?? [];
    if (declarations.some((each) => !moved.has(each)))
      yield {
        level: 'review',
        file,
        message: `A new file declares ${formatCount(declarations.length, 'test')}, and no runner loaded it`,
      };
  }
}
