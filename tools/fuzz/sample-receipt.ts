import type { Receipt, Test } from '@test-receipt/receipt';
import { createReceipt, createRun } from './receipts.ts';

const file = 'test/cart.test.js';
const TESTS: Test[] = [
  { title: ['cart', 'adds'], file, status: 'passed', line: 3, durationMs: 1.5, assertions: 1, project: 'shop' },
  {
    title: ['cart', 'is shown'],
    file,
    status: 'passed',
    line: 4,
    attempts: 2,
    unexpectedPass: false,
    rewritten: false,
  },
  { title: ['pays'], file, status: 'failed', failure: `Error: no\n    at pay (${file}:6:1)` },
  { title: ['refunds'], file, status: 'skipped', reason: 'later' },
  { title: ['ships'], file, status: 'notRun' },
];

const receipt = createReceipt(
  [
    createRun(TESTS, {
      version: '30.0.0',
      runtime: { name: 'node', version: '20.19.0' },
      config: 'jest.config.js',
      shard: { index: 1, total: 2 },
      args: ['--ci'],
      filters: ['-t cart'],
      focused: [file],
      disabledChecks: ['snapshots were ignored'],
      errors: [{ kind: 'load', message: 'Cannot find module', file, tolerated: true }],
    }),
    createRun([{ title: ['test_tax'], file: 'test_tax.py', status: 'xfail' }], { runner: 'pytest' }),
  ],
  {
    [file]: `const { costs } = require('./costs');
describe('cart', () => {
  test('adds', () => costs(add(1), 1));
  test('is shown', () => expect(show()).toMatchSnapshot());
});
`,
    'test/costs.js': 'exports.costs = (cart, cents) => expect(cart.total).toBe(cents);\n',
    'test/__snapshots__/cart.test.js.snap': 'exports[`cart is shown 1`] = `"empty"`;\n',
    'test_tax.py': 'def test_tax():\n    assert tax(100) == 20\n',
  },
);

/** It has every field, since a mutation changes only what is there. */
export const SAMPLE: Receipt = {
  ...receipt,
  name: 'linux',
  command: {
    ...receipt.command,
    signal: 'SIGTERM',
    output: 'Traceback (most recent call last):\n  File "a.py"\nError',
  },
  tree: {
    ...receipt.tree,
    gitTree: 'a'.repeat(40),
    commit: 'b'.repeat(40),
    untracked: { 'notes.txt': '0123456789ab' },
    outputs: ['out.txt'],
  },
  replaced: {
    startedAt: receipt.command.startedAt,
    exitCode: 1,
    passed: false,
    counts: receipt.counts,
    sameTree: false,
    fixed: [{ title: ['cart', 'adds'], file }],
  },
};
