// What `test-removed` and `test-not-run` share.
import type { Comparison } from '../../rule-context.ts';
import { listErrors } from '../../runs/completeness.ts';
import { hasErrors } from '../../runs/gaps.ts';
import { listTests } from '../../runs/receipt-set.ts';

/** The files that failed to load in base, so that no test of them is known, and that run none in head either. */
export function findUnloadedFiles({ base, head, reading, tests }: Comparison): string[] {
  const errors = base.runGroups.flatMap(listErrors);
  const broken = new Set(errors.flatMap(({ kind, file }) => (kind === 'load' && file ? file : [])));
  if (broken.size === 0 || head.runGroups.some(hasErrors)) return [];

  const withTests = new Set([...listTests(base), ...listTests(head)].map(({ file }) => file));
  const newTitles = new Set(tests.added.map(({ test }) => test.title.at(-1)?.replace(/\[.*$/s, '')));
  // A file that had no test, or whose tests moved, is no loss.
  const lostNoTest = (file: string): boolean => {
    const model = reading.affected.has(file) ? reading.base.findModel(file) : undefined;
    return model?.declarations.every(({ titles }) => newTitles.has(titles[0]?.at(-1))) ?? false;
  };
  return [...broken].filter((file) => !withTests.has(file) && base.basis.has(file) && !lostNoTest(file));
}
