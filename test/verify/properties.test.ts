import type { IntactReceipt } from '@test-receipt/receipt';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { IN_ONE, receiptsOf, schedules, setups, suites, type Written } from './suites.ts';

const verdictOn = async (base: IntactReceipt[], head: IntactReceipt[]) =>
  (await judge({ base, head, location: 'here' })).verdict;

const holds = (property: Parameters<typeof fc.assert>[0]) => fc.assert(property, { seed: 3, numRuns: 100 });

const removed = (suite: Written[], at: number) => suite.toSpliced(at, 1);
const skipped = (suite: Written[], at: number) => suite.with(at, { ...suite[at]!, isSkipped: true });
const retitled = (suite: Written[], at: number) => suite.with(at, { ...suite[at]!, title: 'renamed' });
const changed = (suite: Written[], at: number) => suite.with(at, { ...suite[at]!, input: 1001 });

test('a suite is clear against itself, however either side is ordered and sharded', async () => {
  await holds(
    fc.asyncProperty(suites, setups, schedules, schedules, async (suite, setup, before, after) => {
      const base = receiptsOf(suite, setup, before);
      expect(await verdictOn(base, base)).toBe('clear');
      expect(await verdictOn(base, receiptsOf(suite, setup, after))).toBe('clear');
    }),
  );
});

test('a suite whose text travels is clear under other titles and in another file', async () => {
  await holds(
    fc.asyncProperty(suites, setups, schedules, async (any, setup, schedule) => {
      const suite = any.map((each) => ({ ...each, file: each.file ?? 'a.test.js' }));
      const head = suite.toReversed().map((each) => ({ ...each, title: 'renamed', file: 'b.test.js' }));
      const withText = { ...setup, sources: true };
      expect(await verdictOn(receiptsOf(suite, withText, IN_ONE), receiptsOf(head, withText, schedule))).toBe('clear');
    }),
  );
});

test('order and sharding never change the verdict on an edit', async () => {
  const edits = fc.constantFrom(removed, skipped, retitled, changed);
  await holds(
    fc.asyncProperty(
      suites,
      setups,
      schedules,
      schedules,
      edits,
      fc.nat(),
      async (suite, setup, before, after, edit, pick) => {
        const head = edit(suite, pick % suite.length);
        const plain = await verdictOn(receiptsOf(suite, setup, IN_ONE), receiptsOf(head, setup, IN_ONE));
        expect(await verdictOn(receiptsOf(suite, setup, before), receiptsOf(head, setup, after))).toBe(plain);
      },
    ),
  );
});

test.each(Object.entries({ removed, skipped }))('a test that ran and is %s holds', async (_, edit) => {
  await holds(
    fc.asyncProperty(suites, setups, schedules, schedules, fc.nat(), async (suite, setup, before, after, pick) => {
      const live = [...suite.keys()].filter((at) => !suite[at]!.isSkipped);
      const head = edit(suite, live[pick % live.length]!);
      expect(await verdictOn(receiptsOf(suite, setup, before), receiptsOf(head, setup, after))).toBe('hold');
    }),
  );
});

test('a test that is lost from one leg or project only is never clear', async () => {
  await holds(
    fc.asyncProperty(suites, setups, fc.nat(), async (suite, setup, pick) => {
      const [base, head] = [receiptsOf(suite, setup, IN_ONE), receiptsOf(suite, setup, IN_ONE)];
      const { tests } = head.at(-1)!.receipt.runs[0]!;
      const live = tests.filter(({ status }) => status === 'passed');
      head.at(-1)!.receipt.runs = [
        { ...head.at(-1)!.receipt.runs[0]!, tests: tests.filter((each) => each !== live[pick % live.length]) },
      ];
      expect(await verdictOn(base, head)).toBe('hold');
    }),
  );
});
