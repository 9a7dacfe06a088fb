import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { aboutEach, wasDue } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import type { Absent } from '../matching/absent.ts';
import type { Level } from '../rule-table.ts';
import { termsOf } from '../text/features.ts';
import { filtersOf } from '../wording.ts';

export function* testRemoved({ base, head, absent, partial }: Comparison): Iterable<Observation> {
  const removed = absent.filter(({ cause, test }) => cause === 'removed' && (test.status !== 'notRun' || wasDue(test)));
  if (removed.length === 0) return;
  const [digests, stems] = [
    new Set(head.code.values()),
    new Set([...head.code.keys()].filter((path) => !base.code.has(path)).map(stemOf)),
  ];
  // A module that lives on under another path did not go.
  const gone = new Set(
    [...base.code]
      .filter(
        ([path, digest]) =>
          !head.code.has(path) && !head.basis.has(path) && !digests.has(digest) && !stems.has(stemOf(path)),
      )
      .map(([path]) => path),
  );

  const causeOf = (lost: Absent): [what: string, level?: Level] => {
    // In a subset, only the text of a file that ran in full, or its absence, shows that a test is gone.
    const { file = '' } = lost.test;
    const isShown =
      lost.declaration && (!head.basis.has(file) || (head.collected.has(file) && !filtersOf(lost.slots.head!)));
    if (partial && !isShown) return ['not in this subset', 'note'];
    if (lost.test.status === 'todo') return ['gone, and only a todo in base', 'note'];
    if (lost.test.status === 'skipped' || lost.test.status === 'xfail')
      return ['gone, and set aside in base already', 'review'];
    const module = modulesTestedBy(lost, gone);
    if (module) return [`gone, with ${module}`, 'review'];
    return [
      lost.declaration || !head.basis.has(file)
        ? 'gone, with no successor'
        : 'gone, or renamed: its text could not be compared',
    ];
  };
  const causes = removed.map((lost) => ({ test: lost.test, cause: causeOf(lost) }));
  for (const group of groupBy(causes, ({ cause }) => cause.join()).values()) {
    const [what, level] = group[0]!.cause;
    for (const about of aboutEach(
      group.map(({ test }) => test),
      () => what,
    ))
      yield { rule: 'test-removed', level, ...about };
  }
}

/** `price` for src/price.js, price.test.js, test_price.py and PriceTest.java. */
function stemOf(path: string): string {
  const name = posix.basename(path.replace(/\/(index|__init__)\.\w+$/, '')).replace(/\..*/, '');
  return name.replace(/^test_|[_-](test|spec)$|Tests?$/, '');
}

/** The first of `gone` that the test uses, or that its file is named after. */
function modulesTestedBy({ declaration, test }: Absent, gone: Set<string>): string | undefined {
  if (gone.size === 0) return undefined;
  const used = declaration
    ? [...termsOf(declaration)].find(({ path }) => path !== undefined && gone.has(path))?.path
    : undefined;
  return used ?? [...gone].find((path) => test.file !== undefined && stemOf(path) === stemOf(test.file));
}
