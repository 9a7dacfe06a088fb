import { groupBy } from '@test-receipt/receipt';
import type { AbsentTest } from '../matching/absent.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { formatTitle } from '../wording.ts';
import { findCoveringRule } from './reporting/covering-rule.ts';
import { describeFilters } from './reporting/phrases.ts';
import { describeTests } from './reporting/tests.ts';
import { groupByCause, showAssertionChange } from './reporting/edits.ts';

export function* countDropped(comparison: Comparison): Iterable<RawFinding> {
  const { absent, assertionChanges, explanations, partial, base, head } = comparison;
  const tables = groupBy(
    absent.filter((each) => each.cause === 'row' && !explanations.has(each)),
    ({ projectKey, test, declaration }) => `${projectKey}\0${test.file}\0${declaration?.range.start ?? test.line}`,
  );
  for (const rows of tables.values()) {
    const [first] = rows;
    const { test, kept, isSeenGone } = first;
    const message = `A table that gave ${kept + rows.length} tests now gives ${kept}`;
    yield {
      level: partial && !isSeenGone ? 'note' : undefined,
      coveredBy: findCoveringRule(first),
      file: test.file,
      line: test.line,
      lineInBase: true,
      message,
      what: 'a table gives fewer tests',
      formerly: describeAsFiltered(first, absent),
      details: rows.map((row) => `gone: ${formatTitle(row.test)}`),
    };
  }

  const what = 'a row of a table that it loops over is gone';
  yield* groupByCause(
    assertionChanges
      .filter((change) => change.kind === 'row-dropped' && !explanations.has(change))
      .map((change) => ({ what, tests: change.declarationPair.tests, ...showAssertionChange(change) })),
    { base, head },
  );
}

/** The first release put all rows that a run with a filter lacked down to that filter. */
function describeAsFiltered({ groupPair }: AbsentTest, absent: AbsentTest[]): RawFinding['formerly'] {
  const filters = groupPair.head && describeFilters(groupPair.head);
  if (!filters) return undefined;
  const tests = absent
    .filter((each) => each.groupPair === groupPair && each.cause !== 'removed')
    .map(({ test }) => test);
  return { rule: 'test-not-run', ...describeTests(tests, `not run${filters}`) };
}
