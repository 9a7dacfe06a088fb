import { groupBy } from '@test-receipt/receipt';
import { groupByCause, showAssertionChange } from './reporting/edits.ts';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { findCoveringRule } from '../runs/gaps.ts';
import { formatTitle } from '../wording.ts';

export function* countDropped({ absent, changes, partial }: Comparison): Iterable<RawFinding> {
  const rule = 'count-dropped';
  const tables = groupBy(
    absent.filter(({ cause }) => cause === 'row'),
    ({ projectKey, test, declaration }) => `${projectKey}\0${test.file}\0${declaration?.range.start ?? test.line}`,
  );
  for (const rows of tables.values()) {
    const [first] = rows as [(typeof rows)[number]];
    const { test, kept, isSeenGone } = first;
    const message = `A table that gave ${kept + rows.length} tests now gives ${kept}`;
    yield {
      rule,
      level: partial && !isSeenGone ? 'note' : undefined,
      coveredBy: findCoveringRule(first),
      file: test.file,
      line: test.line,
      message,
      details: rows.map((row) => `gone: ${formatTitle(row.test)}`),
    };
  }

  const what = 'a row of a table that it loops over is gone';
  yield* groupByCause(
    changes
      .filter(({ kind }) => kind === 'row-dropped')
      .map((change) => ({ rule, what, tests: change.declarationPair.tests, ...showAssertionChange(change) })),
  );
}
