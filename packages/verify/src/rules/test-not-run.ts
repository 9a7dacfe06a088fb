import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from '@test-receipt/source';
import { findTraits } from '../runs/runner-traits.ts';
import { describeTests, hasRun, wasScheduled } from '../runs/test-status.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { findCoveringRule, isCutOff, ranNoTests, isInMissingPart, listMissingShards } from '../runs/gaps.ts';
import { formatCount, describeFilters } from '../wording.ts';

const rule = 'test-not-run';

export function* testNotRun(comparison: Comparison): Iterable<RawFinding> {
  const { absent, tests, partial, focus, runners } = comparison;
  const leftOut = tests.pairs.filter(
    ({ base, head }) =>
      (hasRun(base.test) || (wasScheduled(base.test) && !wasScheduled(head.test))) &&
      head.test.status === 'notRun' &&
      !isCutOff(head) &&
      !isInMissingPart(head),
  );
  const unseen = absent.filter(({ cause, test }) => cause === 'not-run' && wasScheduled(test));
  const focused = new Set(focus.map(({ file }) => file));

  for (const [runGroup, group] of groupBy(
    [...leftOut.map(({ head }) => head), ...unseen],
    ({ groupPair }) => groupPair.head!,
  )) {
    const filters = describeFilters(runGroup);
    // In most runners a .only shuts out the other files too.
    const isFocusWide =
      !findTraits(runners, runGroup.runs[0])?.focusesPerFile &&
      runGroup.runs.some((run) => run.files.some((file) => focused.has(file)));
    const all = group
      .map(({ test }) => test)
      .filter(({ file }) => filters || !(isFocusWide || focused.has(file ?? '')));
    if (all.length === 0) continue;
    const why =
      filters ||
      (all[0]!.status === 'notRun' ? ` (${all[0]!.reason ?? 'left out'})` : ', although still in the source');
    yield {
      rule,
      level: partial ? 'note' : undefined,
      coveredBy: findCoveringRule(group[0]!),
      ...describeTests(all, `not run${why}`),
    };
  }
  if (!partial) yield* reportNewFiles(comparison);
}

function* reportNewFiles({ base, head, reading, absent, unrun }: Comparison): Iterable<RawFinding> {
  if (head.runGroups.some((runGroup) => listMissingShards(runGroup).length > 0) || head.runGroups.every(ranNoTests))
    return;
  const runs = head.runGroups.flatMap((runGroup) => runGroup.runs);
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
    if (
      !isInReach ||
      othersFolders.has(posix.dirname(file)) ||
      !['test', 'helper'].includes(head.basis.get(file)!.kind)
    )
      continue;
    const declarations = reading.head.outline(file)?.declarations ?? [];
    if (declarations.some((each) => !moved.has(each)))
      yield {
        rule,
        level: 'review',
        file,
        message: `A new file declares ${formatCount(declarations.length, 'test')}, and no runner loaded it`,
      };
  }
}
