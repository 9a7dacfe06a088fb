import { groupBy } from '@test-receipt/receipt';
import { aboutEach, wasDue } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { goneModuleFinder } from '../gone-modules.ts';
import type { Absent } from '../matching/absent.ts';
import type { Level } from '../rule-table.ts';
import type { Side } from '../side.ts';

export function* testRemoved({ base, head, absent, partial }: Comparison): Iterable<Observation> {
  const removed = absent.filter(({ cause, test }) => cause === 'removed' && (test.status !== 'notRun' || wasDue(test)));
  if (removed.length === 0) return;
  const goneModuleOf = goneModuleFinder(base, head);

  const causeOf = (lost: Absent): [what: string, level?: Level] => {
    const { status, file = '' } = lost.test;
    if (partial && !isSeenToBeGone(lost, head)) return ['not in this subset', 'note'];
    if (status === 'todo') return ['gone, and only a todo in base', 'note'];
    if (status === 'skipped' || status === 'xfail') return ['gone, and set aside in base already', 'review'];
    const module = goneModuleOf(lost);
    if (module) return [`gone, with ${module}`, 'review'];
    const isCertain = lost.declaration || !head.basis.has(file);
    return [isCertain ? 'gone, with no successor' : 'gone, or renamed: its text could not be compared'];
  };
  const causes = removed.map((lost) => ({ test: lost.test, cause: causeOf(lost) }));
  for (const group of groupBy(causes, ({ cause }) => cause.join()).values()) {
    const [what, level] = group[0]!.cause;
    const tests = group.map(({ test }) => test);
    for (const about of aboutEach(tests, () => what)) yield { rule: 'test-removed', level, ...about };
  }
}

/** In a subset, only the text of a file that ran in full, or its absence, shows that a test is gone. */
function isSeenToBeGone({ test: { file = '' }, declaration, slots }: Absent, head: Side): boolean {
  if (!declaration) return false;
  return (
    !head.basis.has(file) || (head.collected.has(file) && slots.head!.runs.every(({ filters }) => filters.length === 0))
  );
}
