// Ten times the work against a tenth of it. Both sides are ours, and both include Node's start.
import path from 'node:path';
import { type Figure, reportRatio } from '../figures.ts';
import {
  buildDiffCommand,
  buildImportCommand,
  splitIntoShards,
  recordSuite,
  type Suite,
  writeSuite,
} from '../large-suite.ts';
import { type Command, measure } from '../measure.ts';

export function* benchmark(folder: string): Iterable<Figure> {
  let made = 0;
  const fresh = (): string => path.join(folder, `suite-${++made}`);
  const changed = (suite: Suite, change: Suite['change']): Command =>
    buildDiffCommand(
      recordSuite(fresh(), suite),
      recordSuite(fresh(), { ...suite, change }),
      change === 'edited' ? 1 : 0,
    );
  const sharded = recordSuite(fresh(), { files: 200, testsPerFile: 100 });

  const works: Record<string, (times: number) => Command> = {
    '`import`, 10,000 → 100,000 tests': (times) =>
      buildImportCommand(writeSuite(fresh(), { files: 100, testsPerFile: 100 * times })),
    '`diff`, 10,000 → 100,000 tests': (times) => changed({ files: 100, testsPerFile: 100 * times }, 'edited'),
    '`import`, 500 → 5,000 test files': (times) =>
      buildImportCommand(writeSuite(fresh(), { files: 500 * times, testsPerFile: 5 })),
    '`diff`, 500 → 5,000 test files': (times) => changed({ files: 500 * times, testsPerFile: 5 }, 'edited'),
    '`diff`, 20 → 200 shards': (times) => buildDiffCommand(sharded, splitIntoShards(sharded, 20 * times)),
    '`diff`, 2,000 → 20,000 tests, all renamed': (times) =>
      changed({ files: 20 * times, testsPerFile: 100 }, 'renamed'),
    '`diff`, 2,000 → 20,000 tests, all moved': (times) => changed({ files: 20 * times, testsPerFile: 100 }, 'moved'),
  };
  for (const [work, commandFor] of Object.entries(works)) {
    // One round will do: setting up has warmed the caches, and growth that is not linear would show as tens.
    const [small, large] = [commandFor(1), commandFor(10)].map((command) => [measure(command)]);
    for (const quantity of ['cpu', 'memory'] as const) yield reportRatio(work, quantity, large!, small!, 12);
  }
}
