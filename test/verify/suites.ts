// Generated suites, and the receipts that runs of them would give.
import { groupBy, type Test } from '@test-receipt/receipt';
import fc from 'fast-check';
import { aReceipt, aRun, oddText, opened } from '../support/receipts.ts';

export interface Written {
  /** Some reports name none. */
  file: string | undefined;
  group: string | undefined;
  title: string;
  /** Its own, so that no other test checks what it does. */
  input: number;
  isSkipped: boolean;
}

/** How a suite is run. */
export interface Setup {
  projects: (string | undefined)[];
  /** The legs of a matrix. */
  names: (string | undefined)[];
  sources: boolean;
}

/** What may differ between two honest runs. */
export interface Schedule {
  shards: number;
  /** Tests are reported in the order of these numbers, and receipts too. */
  order: number[];
  /** The first shard is run twice. */
  isRepeated: boolean;
}

const FILES = ['a.test.js', 'b.test.js', 'é ü/a.test.js'];

export const suites: fc.Arbitrary<Written[]> = fc
  .uniqueArray(
    fc.record({
      file: fc.constantFrom(...FILES, undefined),
      group: fc.constantFrom(undefined, 'till'),
      title: oddText,
      input: fc.nat(1000),
      isSkipped: fc.constantFrom(false, false, false, true),
    }),
    { selector: ({ input }) => input, minLength: 1, maxLength: 12, size: 'max' },
  )
  .filter((suite) => suite.some(({ isSkipped }) => !isSkipped));

export const setups: fc.Arbitrary<Setup> = fc.record({
  projects: fc.constantFrom([undefined], ['chromium', 'firefox']),
  names: fc.constantFrom([undefined], ['fast', 'slow']),
  sources: fc.boolean(),
});

export const schedules: fc.Arbitrary<Schedule> = fc.record({
  shards: fc.integer({ min: 1, max: 4 }),
  order: fc.array(fc.nat(), { minLength: 24, maxLength: 24 }),
  isRepeated: fc.boolean(),
});

export const IN_ONE: Schedule = { shards: 1, order: [], isRepeated: false };

function codeOf({ group, title, input, isSkipped }: Written): string {
  const declare = isSkipped ? 'test.skip' : 'test';
  const code = `${declare}(${JSON.stringify(title)}, () => expect(double(${input})).toBe(${input * 2}));`;
  return group ? `describe('${group}', () => { ${code} });\n` : `${code}\n`;
}

export function receiptsOf(suite: Written[], { projects, names, sources }: Setup, schedule: Schedule) {
  const { shards, order, isRepeated } = schedule;
  const shuffled = <Item>(items: Item[]): Item[] =>
    [...items.keys()].sort((a, b) => (order[a] ?? 0) - (order[b] ?? 0)).map((n) => items[n]!);
  const byFile = groupBy(suite, ({ file }) => file);
  const files = Object.fromEntries(FILES.map((file) => [file, (byFile.get(file) ?? []).map(codeOf).join('')]));
  const tests = projects.flatMap((project) =>
    suite.map((written): Test => {
      const { file, group, title, isSkipped } = written;
      const line = file ? byFile.get(file)!.indexOf(written) + 1 : undefined;
      return { project, file, line, title: group ? [group, title] : [title], status: isSkipped ? 'skipped' : 'passed' };
    }),
  );
  // Runners that allow a title twice shard by file.
  const shardOf = ({ file }: Test): number => (FILES.indexOf(file!) + 1) % shards;
  const runs = Array.from({ length: shards }, (_, n) =>
    aRun(shuffled(tests.filter((test) => shardOf(test) === n)), { shard: { index: n + 1, total: shards } }),
  );
  if (isRepeated) runs.push(runs[0]!);
  return opened(...shuffled(names.flatMap((name) => runs.map((run) => aReceipt([run], { files, name, sources })))));
}
