// `diff` of 100,000 tests in 1,000 files, against only opening the two receipts.
import path from 'node:path';
import { type Figure, reportRatio } from '../figures.ts';
import { buildDiffCommand, recordSuite } from '../large-suite.ts';
import { measureSideBySide } from '../measure.ts';
import { ROOT } from '../project.ts';

const SUITE = { files: 1000, testsPerFile: 100 };

export function* benchmark(folder: string): Iterable<Figure> {
  const base = recordSuite(path.join(folder, 'base'), SUITE);
  const head = recordSuite(path.join(folder, 'head'), { ...SUITE, change: 'edited' });
  const { same, edited, opening } = measureSideBySide(
    {
      same: buildDiffCommand(base, base),
      edited: buildDiffCommand(base, head, 1),
      opening: { argv: [process.execPath, path.join(ROOT, 'bench/only-open.cjs'), base, head], cwd: folder },
    },
    5,
  );
  for (const quantity of ['wall', 'cpu', 'memory'] as const) {
    yield reportRatio('`diff` of 100,000 unchanged tests, against only opening both', quantity, same, opening, 2);
    yield reportRatio('The same, with one file edited', quantity, edited, opening, 2);
  }
}
