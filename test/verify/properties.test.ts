import type { Test } from '@test-receipt/receipt';
import { judge } from '@test-receipt/verify';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aReceipt, aRun, opened } from '../support/receipts.ts';

interface Written {
  file: string;
  title: string;
  input: number;
  isSkipped?: boolean;
}

// Few files and titles, so that titles repeat. Each test has an input of its own.
const suites = fc.uniqueArray(
  fc.record({
    file: fc.constantFrom('a.test.js', 'b.test.js'),
    title: fc.constantFrom('works', 'adds up', 'is "quoted"'),
    input: fc.nat(1000),
  }),
  { selector: ({ input }) => input, minLength: 1, maxLength: 8 },
);

function receiptsOf(suite: Written[], shards = 1) {
  const names = ['a.test.js', 'b.test.js'];
  const line = ({ title, input, isSkipped }: Written) =>
    `test${isSkipped ? '.skip' : ''}(${JSON.stringify(title)}, () => expect(double(${input})).toBe(${input * 2}));\n`;
  const files = Object.fromEntries(
    names.map((name) => [
      name,
      suite
        .filter(({ file }) => file === name)
        .map(line)
        .join(''),
    ]),
  );
  const tests = suite.map(({ file, title, isSkipped }): Test => ({
    file,
    title: [title],
    status: isSkipped ? 'skipped' : 'passed',
  }));
  const runs = Array.from({ length: shards }, (_, n) =>
    aRun(
      tests.filter(({ file }) => names.indexOf(file!) % shards === n),
      { shard: { index: n + 1, total: shards } },
    ),
  );
  return opened(...runs.map((run) => aReceipt([run], { files })));
}

const verdictOn = async (base: Written[], head: Written[], shards?: number) =>
  (await judge({ base: receiptsOf(base), head: receiptsOf(head, shards), location: 'here' })).verdict;

const holds = (property: Parameters<typeof fc.assert>[0]) => fc.assert(property, { seed: 3, numRuns: 100 });

test('a suite is clear against itself, in any order, under any titles and in any number of shards', async () => {
  await holds(
    fc.asyncProperty(suites, fc.integer({ min: 1, max: 3 }), fc.boolean(), async (suite, shards, isRenamed) => {
      const head = suite
        .toReversed()
        .map((each) => (isRenamed ? { ...each, title: 'renamed', file: 'b.test.js' } : each));
      expect(await verdictOn(suite, head, shards)).toBe('clear');
    }),
  );
});

test('removing or skipping any test holds', async () => {
  await holds(
    fc.asyncProperty(suites, fc.nat(), async (suite, pick) => {
      const at = pick % suite.length;
      expect(await verdictOn(suite, suite.toSpliced(at, 1))).toBe('hold');
      expect(await verdictOn(suite, suite.with(at, { ...suite[at]!, isSkipped: true }))).toBe('hold');
    }),
  );
});
