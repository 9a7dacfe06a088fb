import { judge as judgeWith } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, opened } from '../support/receipts.ts';

const noRunner = { head: opened(aReceipt([], { command: { argv: ['npm', 'test'] } })), location: '.' };

test('a command that started no runner gets the config line of each', async () => {
  const { findings } = await judge(noRunner);
  expect(findings[0]?.details).toEqual([
    'If the command does run tests, name the recorder in their config:',
    "Jest        reporters: ['default', 'test-receipt/jest']",
    "Vitest      reporters: ['default', 'test-receipt/vitest']",
    "Playwright  reporter: [['list'], ['test-receipt/playwright']]",
    'Mocha       --require test-receipt/mocha',
    'node:test   --test-reporter=test-receipt/node-test',
    'Any other runner, or pytest: write JUnit XML and add --junit FILE',
  ]);
});

test('the advice knows only the runners that it is given', async () => {
  const runners = [{ name: 'tape', title: 'tape', configLine: '-r test-receipt/tape' }];
  const { findings } = await judgeWith({ ...noRunner, runners });
  expect(findings[0]?.details?.slice(1)).toEqual([
    'tape        -r test-receipt/tape',
    'Any other runner: write JUnit XML and add --junit FILE',
  ]);
});
