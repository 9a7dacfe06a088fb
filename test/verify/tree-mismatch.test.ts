import type { TreeChange } from '@test-receipt/receipt';
import type { JudgeInput } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

function aReceiptWith(changes: TreeChange[]) {
  return aReceipt([aRun([aTest('adds')])], { tree: { tracked: 'tree', untracked: {}, outputs: [], changes } });
}

async function find(base: TreeChange[] | undefined, head: TreeChange[], more: Partial<JudgeInput> = {}) {
  const sides = { base: base && opened(aReceiptWith(base)), head: opened(aReceiptWith(head)) };
  return (await judge({ ...sides, location: 'here', ...more })).findings;
}

test.each<[TreeChange['fate'], TreeChange['kind'], alone?: string, ifNew?: string, ifAsInBase?: string]>([
  ['edited', 'test', 'review', 'review', 'review'],
  ['edited', 'code', 'review', 'review', 'review'],
  ['edited', 'snapshot', 'review', 'review', 'review'],
  ['removed', 'setup', 'review', 'review', 'review'],
  ['edited', 'data', 'review', 'review', 'note'],
  ['added', 'setup', 'review', 'review', 'note'],
  ['rewritten', 'test', 'review', 'review', 'note'],
  ['rewritten', 'code', 'note', 'review', 'note'],
  ['rewritten', 'fixture', 'note', 'review', 'note'],
  ['edited', 'report', undefined, undefined, undefined],
])('%s %s: %s alone, %s if it is new, %s if base does the same', async (fate, kind, ...levels) => {
  const changes = [{ path: 'file', kind, fate }];
  const found = await Promise.all([undefined, [], changes].map((base) => find(base, changes)));
  expect(found.map(([finding]) => finding?.level)).toEqual(levels);
});

const CHANGES: TreeChange[] = [
  { path: 'conftest.py', kind: 'setup', fate: 'added' },
  { path: 'src/a.py', kind: 'code', fate: 'rewritten' },
  { path: 'test_a.py', kind: 'test', fate: 'edited' },
];

test('the files in doubt are one finding', async () => {
  expect(await find(undefined, CHANGES)).toMatchObject([
    {
      rule: 'tree-mismatch',
      message: expect.stringMatching(/^2 files changed while the tests ran/),
      details: ['conftest.py appeared', 'test_a.py was edited'],
    },
  ]);
});

test('a receipt that they made stale is one finding, which holds', async () => {
  expect(await find(undefined, CHANGES, { stale: ['0.json'] })).toMatchObject([{ level: 'hold', details: ['0.json'] }]);
});
