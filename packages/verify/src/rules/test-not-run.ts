import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from '@test-receipt/source';
import { aboutAll, hasRun, wasDue } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { findCover, isCutOff, isIdle, isInMissingPart, missingShards } from '../gaps.ts';
import { counted, filtersOf } from '../wording.ts';

const rule = 'test-not-run';

export function* testNotRun(comparison: Comparison): Iterable<Observation> {
  const { absent, tests, partial, focus } = comparison;
  const leftOut = tests.pairs.filter(
    ({ base, head }) =>
      (hasRun(base.test) || (wasDue(base.test) && !wasDue(head.test))) &&
      head.test.status === 'notRun' &&
      !isCutOff(head) &&
      !isInMissingPart(head),
  );
  const unseen = absent.filter(({ cause, test }) => cause === 'not-run' && wasDue(test));
  const focused = new Set(focus.map(({ file }) => file));

  for (const [slot, group] of groupBy([...leftOut.map(({ head }) => head), ...unseen], ({ slots }) => slots.head!)) {
    const filters = filtersOf(slot);
    // In Mocha and Playwright a .only shuts out the other files too.
    const isFocusWide =
      !['jest', 'vitest'].includes(slot.runs[0].runner) &&
      slot.runs.some((run) => run.files.some((file) => focused.has(file)));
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
      coveredBy: findCover(group[0]!),
      ...aboutAll(all, `not run${why}`),
    };
  }
  if (!partial) yield* newFilesNotRun(comparison);
}

function* newFilesNotRun({ base, head, reading, absent, unrun }: Comparison): Iterable<Observation> {
  if (head.slots.some((slot) => missingShards(slot).length > 0) || head.slots.every(isIdle)) return;
  const runs = head.slots.flatMap((slot) => slot.runs);
  const explained = new Set(absent.map(({ movedTo }) => movedTo));
  const strays = reading.changed.filter(
    (file) => !base.basis.has(file) && !head.collected.has(file) && !explained.has(file) && !reading.reached.has(file),
  );
  const moved = new Set(unrun.pairs.filter((pair) => !wasDue(pair.base.test)).map((pair) => pair.head.declaration));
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
        message: `A new file declares ${counted(declarations.length, 'test')}, and no runner loaded it`,
      };
  }
}
