// Which tests a wrong fix meets first. The durations are data.
import type { Run, Test } from '@test-receipt/receipt';
import { createReceiptSet } from '@test-receipt/verify';
import { describe, expect, test } from 'vitest';
import type { ClassifiedChange } from '../../packages/mutation/src/change/classify.ts';
import type { ProbePlan } from '../../packages/mutation/src/plan.ts';
import { findNearestTests } from '../../packages/mutation/src/selection/nearest.ts';
import { selectNearTests } from '../../packages/mutation/src/selection/select-tests.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

/** From titles and their milliseconds, in the order of the file. */
const listTests = (durations: Record<string, number>): Test[] =>
  Object.entries(durations).map(([title, durationMs]) => aTest(title, { durationMs }));
const isNew = ({ title }: Test) => title.at(-1)!.startsWith('new');

describe('the nearest tests', () => {
  test.each<[string, Record<string, number>, string[] | undefined]>([
    ['leave a slow neighbour out', { slow: 500, new: 1 }, ['new']],
    ['are not picked where that saves little', { slow: 499, new: 1 }, undefined],
    ['hold a new test however slow it is', { slow: 500, new: 9000 }, ['new']],
    ['hold quick neighbours, beyond a slow one too', { quick: 1, slow: 500, new: 1 }, ['new', 'quick']],
    ['hold 300 ms of neighbours, the nearest first', { far: 200, near: 200, new: 1, slow: 500 }, ['near', 'new']],
    ['save nothing by a slow test with the last title of a new one', { 'other > new': 500, new: 1 }, undefined],
    ['are not picked if none is new', { slow: 500, quick: 1 }, undefined],
    ['are not picked if their titles fill a command line', { slow: 500, ['new'.repeat(1001)]: 1 }, undefined],
  ])('%s', (_, durations, expected) => {
    const tests = listTests(durations);
    const touched = tests.filter((each) => isNew(each) && each.title.length === 1);
    const nearest = findNearestTests(touched, tests);
    expect(nearest && [...new Set(nearest.map(({ title }) => title.join()))].sort()).toEqual(expected);
  });
});

describe('beside a slow test, a selection by title', () => {
  test.each<[string, Partial<Run>, string[][]]>([
    ['comes before the whole file', { runner: 'jest' }, [['--testNamePattern=(new)$'], []]],
    ["does not take the place of the user's filter", { runner: 'jest', filters: ['-t ^(?!manual)'] }, [[]]],
    ['is not made for a runner that has no such filter', { runner: 'node-test' }, [[]]],
  ])('%s', (_, run, expected) => {
    const tests = [...listTests({ slow: 600, new: 1 }), aTest('far', { file: 'test/far.test.js' })];
    const head = createReceiptSet(opened(aReceipt([aRun(tests, run)])));
    const plan = { argv: ['npm', 'test'], sandbox: { root: '/sandbox', tempDir: '/temp' } } as ProbePlan;
    const change = { sources: [] } as unknown as ClassifiedChange;

    const selections = selectNearTests({ added: tests.filter(isNew), edited: [] }, change, head, plan);
    const commands = selections.map((invocations) => invocations.flatMap(({ argv }) => argv));
    expect(commands.map((argv) => argv.filter((word) => word.includes('new')))).toEqual(expected);
    for (const argv of commands) expect(argv.filter((word) => word.startsWith('test/'))).toEqual(['test/a.test.js']);
  });
});
