// `import` of 100,000 test cases in 1,000 files, against a converter that reads no checkout and signs nothing.
import path from 'node:path';
import { type Figure, reportRatio } from '../figures.ts';
import { buildImportCommand, REPORT, writeSuite } from '../large-suite.ts';
import { measureSideBySide } from '../measure.ts';
import { ROOT } from '../project.ts';

const CONVERTER = path.join(ROOT, 'bench/node_modules/junit-to-ctrf/dist/cli.js');

export function* benchmark(folder: string): Iterable<Figure> {
  const cwd = writeSuite(path.join(folder, 'suite'), { files: 1000, testsPerFile: 100 });
  const { first, again, converter } = measureSideBySide(
    {
      first: buildImportCommand(cwd),
      again: { ...buildImportCommand(cwd), prepare: undefined },
      converter: { argv: [process.execPath, CONVERTER, REPORT, '--output', path.join(folder, 'ctrf.json')], cwd },
    },
    3,
  );
  for (const quantity of ['wall', 'cpu', 'memory'] as const) {
    yield reportRatio('`import` of 100,000 tests, against junit-to-ctrf', quantity, first, converter, 0.7);
    yield reportRatio('The same, in the place of an earlier receipt', quantity, again, converter, 0.7);
  }
}
