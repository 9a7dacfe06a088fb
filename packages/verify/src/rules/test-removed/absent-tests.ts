import { groupBy } from '@test-receipt/receipt';
import type { AbsentTest } from '../../matching/absent.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import type { Level } from '../../rule-table.ts';
import { wasScheduled } from '../../runs/test-status.ts';
import { findCoveringRule } from '../reporting/covering-rule.ts';
import { describeEachTest } from '../reporting/tests.ts';
import { findUnloadedFiles } from '../reporting/unloaded-files.ts';
import { createGoneModuleFinder } from './gone-modules.ts';

interface Explanation {
  what: string;
  level?: Level;
}

/** Reports the tests that base ran, or set aside, and that have no successor. */
export function* reportAbsentTests(comparison: Comparison): Iterable<RawFinding> {
  const { base, head, absent, explanations, partial, source } = comparison;
  const removed = absent
    .filter((each) => !explanations.has(each))
    .filter(({ cause, test }) => cause === 'removed' && (test.status !== 'notRun' || wasScheduled(test)));
  if (removed.length === 0) return;
  const findGoneModule = createGoneModuleFinder(base, head, source);

  const explain = (lost: AbsentTest): Explanation => {
    const { status, file = '' } = lost.test;
    if (partial && !lost.isSeenGone) return { what: 'not in this subset', level: 'note' };
    if (status === 'todo') return { what: 'gone, and only a todo in base', level: 'note' };
    if (status === 'skipped' || status === 'xfail')
      return { what: 'gone, and set aside in base already', level: 'review' };

    const module = findGoneModule(lost);
    if (module) return { what: `gone, with ${module}`, level: 'review' };
    const isCertain = lost.declaration || !head.basis.has(file);
    return { what: isCertain ? 'gone, with no successor' : 'gone, or renamed: its text could not be compared' };
  };

  const explained = removed.map((lost) => ({ test: lost.test, ...explain(lost), coveredBy: findCoveringRule(lost) }));
  for (const group of groupBy(explained, ({ what, coveredBy }) => `${what}\0${coveredBy}`).values()) {
    const { what, level, coveredBy } = group[0];
    const tests = group.map(({ test }) => test);
    for (const finding of describeEachTest(tests, () => what)) yield { level, coveredBy, ...finding };
  }
}

export function reportGoneBrokenFiles(comparison: Comparison): RawFinding[] {
  return findUnloadedFiles(comparison)
    .filter((file) => !comparison.head.basis.has(file))
    .map((file) => ({ file, message: 'It failed to load in base, and is gone' }));
}
