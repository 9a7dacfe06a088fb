// `test-removed` for a file that failed to load in base, so that no test of it is known, and that runs none in head either.
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { hasErrors } from '../../runs/gaps.ts';
import { listTests } from '../../runs/receipt-set.ts';

export function* unloadedFiles({ base, head, reading, tests, partial }: Comparison): Iterable<RawFinding> {
  const errors = base.runGroups.flatMap(({ runs }) => runs.flatMap((run) => run.errors));
  const broken = new Set(errors.flatMap(({ kind, file, tolerated }) => (kind === 'load' && !tolerated && file) || []));
  if (broken.size === 0 || head.runGroups.some(hasErrors)) return;

  const withTests = new Set([...listTests(base), ...listTests(head)].map(({ file }) => file));
  const newTitles = new Set(tests.added.map(({ test }) => test.title.at(-1)?.replace(/\[.*$/s, '')));
  for (const file of [...broken].filter((each) => !withTests.has(each) && base.basis.has(each))) {
    if (partial && head.basis.has(file)) continue;
    const titles = reading.affected.has(file)
      ? reading.base.outline(file)?.declarations.map((each) => each.titles[0]!.at(-1))
      : undefined;
    // It had no test, or its tests moved.
    if (titles?.every((title) => newTitles.has(title))) continue;
    const message = `It failed to load in base, and ${head.basis.has(file) ? 'none of its tests runs now' : 'is gone'}`;
    yield { rule: head.basis.has(file) ? 'test-not-run' : 'test-removed', file, message };
  }
}
