import { groupBy } from '@test-receipt/receipt';
import { aboutAll, aboutEach, hasRun } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { isExplained } from '../gaps.ts';
import type { Placed } from '../matching/match.ts';
import { isUnchanged } from '../side.ts';
import { filtersOf } from './zero-tests.ts';

export function* absentTests({ base, head, tests, partial }: Comparison): Iterable<Observation> {
  const level = partial ? 'note' : undefined;
  const lost = tests.lost.filter((each) => hasRun(each.test) && !isExplained(each));
  const stillExists = ({ test: { file } }: Placed): boolean =>
    isUnchanged(file, base, head) || (file !== undefined && head.basis.has(file) && !head.collected.has(file));
  const leftOut = tests.pairs
    .filter((pair) => hasRun(pair.base.test) && pair.head.test.status === 'notRun' && !isExplained(pair.head))
    .map((pair) => pair.head);
  for (const [slot, group] of groupBy([...leftOut, ...lost.filter(stillExists)], ({ slots }) => slots.head!)) {
    if (slot.runs.some((run) => run.focused.length > 0) && !filtersOf(slot)) continue;
    yield {
      rule: 'test-not-run',
      level,
      ...aboutAll(
        group.map(({ test }) => test),
        `not run${filtersOf(slot)}`,
      ),
    };
  }
  const removed = lost.filter((each) => !stillExists(each)).map(({ test }) => test);
  for (const about of aboutEach(removed, () => 'gone')) yield { rule: 'test-removed', level, ...about };
}
