import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { lineOf } from '@test-receipt/source';
import { aboutEach } from '../about-tests.ts';
import type { Comparison, Observation } from '../evidence.ts';
import type { Absent } from '../matching/absent.ts';
import type { Level } from '../rule-table.ts';
import { termsOf } from '../text/features.ts';

export function* testRemoved({ base, head, absent, partial }: Comparison): Iterable<Observation> {
  const removed = absent.filter(({ cause, test }) => cause === 'removed' && test.status !== 'notRun');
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
    if (lost.test.status === 'todo') return ['gone, and only a todo in base', 'note'];
    if (lost.test.status === 'skipped' || lost.test.status === 'xfail')
      return ['gone, and set aside in base already', 'review'];
    const module = modulesTestedBy(lost, gone);
    if (module) return [`gone, with ${module}`, 'review'];
    return [
      lost.declaration || !head.basis.has(lost.test.file ?? '')
        ? 'gone, with no successor'
        : 'gone, or renamed: its text could not be compared',
    ];
  };
  for (const group of groupBy(removed, (lost) => causeOf(lost)[0]).values()) {
    const [what, level] = causeOf(group[0]!);
    const tests = group.map(({ test, declaration }) => ({
      ...test,
      line: test.line ?? (declaration && lineOf(declaration.site)),
    }));
    for (const about of aboutEach(tests, () => what))
      yield { rule: 'test-removed', level: partial && !group[0]!.declaration ? 'note' : level, ...about };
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
