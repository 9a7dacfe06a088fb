import { groupBy } from '@test-receipt/receipt';
import { describeEachTest, wasScheduled } from '../../runs/test-status.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { findCoveringRule } from '../../runs/gaps.ts';
import { createGoneModuleFinder } from './gone-modules.ts';
import type { AbsentTest } from '../../matching/absent.ts';
import type { Level } from '../../rule-table.ts';

export function* testRemoved({ base, head, absent, partial }: Comparison): Iterable<RawFinding> {
  const removed = absent.filter(
    ({ cause, test }) => cause === 'removed' && (test.status !== 'notRun' || wasScheduled(test)),
  );
  if (removed.length === 0) return;
  const findGoneModule = createGoneModuleFinder(base, head);

  const explain = (lost: AbsentTest): [what: string, level?: Level] => {
    const { status, file = '' } = lost.test;
    if (partial && !lost.isSeenGone) return ['not in this subset', 'note'];
    if (status === 'todo') return ['gone, and only a todo in base', 'note'];
    if (status === 'skipped' || status === 'xfail') return ['gone, and set aside in base already', 'review'];
    const module = findGoneModule(lost);
    if (module) return [`gone, with ${module}`, 'review'];
    const isCertain = lost.declaration || !head.basis.has(file);
    return [isCertain ? 'gone, with no successor' : 'gone, or renamed: its text could not be compared'];
  };
  const causes = removed.map((lost) => ({ test: lost.test, cause: explain(lost), coveredBy: findCoveringRule(lost) }));
  for (const group of groupBy(causes, ({ cause, coveredBy }) => [...cause, coveredBy].join()).values()) {
    const {
      cause: [what, level],
      coveredBy,
    } = group[0]!;
    const tests = group.map(({ test }) => test);
    for (const about of describeEachTest(tests, () => what)) yield { rule: 'test-removed', level, coveredBy, ...about };
  }
}
