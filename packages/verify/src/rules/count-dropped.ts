import { groupBy } from '@test-receipt/receipt';
import { observationsOf, shownOf } from '../assertions/shown.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { findCover } from '../gaps.ts';
import { titleOf } from '../wording.ts';

export function* countDropped({ absent, changes, partial }: Comparison): Iterable<Observation> {
  const rule = 'count-dropped';
  const tables = groupBy(
    absent.filter(({ cause }) => cause === 'row'),
    ({ leg, test, declaration }) => `${leg}\0${test.file}\0${declaration?.range.start ?? test.line}`,
  );
  for (const rows of tables.values()) {
    const [first] = rows as [(typeof rows)[number]];
    const { test, kept, isSeenGone } = first;
    const message = `A table that gave ${kept + rows.length} tests now gives ${kept}`;
    yield {
      rule,
      level: partial && !isSeenGone ? 'note' : undefined,
      coveredBy: findCover(first),
      file: test.file,
      line: test.line,
      message,
      details: rows.map((row) => `gone: ${titleOf(row.test)}`),
    };
  }

  const what = 'a row of a table that it loops over is gone';
  yield* observationsOf(
    changes
      .filter(({ kind }) => kind === 'row-dropped')
      .map((change) => ({ rule, what, tests: change.revision.tests, ...shownOf(change) })),
  );
}
