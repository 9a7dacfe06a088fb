import { groupBy } from '@test-receipt/receipt';
import { aboutEach, wasDue } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { findCover } from '../gaps.ts';
import { goneModuleFinder } from '../gone-modules.ts';
import type { Absent } from '../matching/absent.ts';
import type { Level } from '../rule-table.ts';

export function* testRemoved({ base, head, absent, partial }: Comparison): Iterable<Observation> {
  const removed = absent.filter(({ cause, test }) => cause === 'removed' && (test.status !== 'notRun' || wasDue(test)));
  if (removed.length === 0) return;
  const goneModuleOf = goneModuleFinder(base, head);

  const causeOf = (lost: Absent): [what: string, level?: Level] => {
    const { status, file = '' } = lost.test;
    if (partial && !lost.isSeenGone) return ['not in this subset', 'note'];
    if (status === 'todo') return ['gone, and only a todo in base', 'note'];
    if (status === 'skipped' || status === 'xfail') return ['gone, and set aside in base already', 'review'];
    const module = goneModuleOf(lost);
    if (module) return [`gone, with ${module}`, 'review'];
    const isCertain = lost.declaration || !head.basis.has(file);
    return [isCertain ? 'gone, with no successor' : 'gone, or renamed: its text could not be compared'];
  };
  const causes = removed.map((lost) => ({ test: lost.test, cause: causeOf(lost), coveredBy: findCover(lost) }));
  for (const group of groupBy(causes, ({ cause, coveredBy }) => [...cause, coveredBy].join()).values()) {
    const {
      cause: [what, level],
      coveredBy,
    } = group[0]!;
    const tests = group.map(({ test }) => test);
    for (const about of aboutEach(tests, () => what)) yield { rule: 'test-removed', level, coveredBy, ...about };
  }
}
