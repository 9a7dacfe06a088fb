import { beforeAll, describe, expect, test } from 'vitest';
import { aShop, breakTheCode, skipATest } from '../cli/sample-project.ts';
import type { Project } from '../support/project.ts';

const FILE = '.test-receipt-accepted.json';
const CHECK = ['check', '--', 'node', '--test'];
const REASON = ['--reason', 'Tax moves to the till'];
const readEntries = (shop: Project) => JSON.parse(shop.read(FILE)).accepted;

test('an entry counts only for the change that adds it, and the next change clears it out', async () => {
  const shop = skipATest(aShop());
  const [{ id }] = (await shop.json(CHECK)).findings;
  await shop.cli(['accept', id, ...REASON]);
  const earlier = [...readEntries(shop), { id: 'abcdef', rule: 'test-removed', message: 'gone', reason: 'Retired' }];
  // Only the entries are committed, so base has the same tree as before, and comes from the cache.
  shop.write({ [FILE]: JSON.stringify({ version: 1, accepted: earlier }) });
  shop.git('add', FILE);
  shop.git('commit', '--quiet', '--message=Accept');
  expect(await shop.json(CHECK)).toMatchObject({ exit: 1, findings: [{ id, level: 'hold' }] });

  expect((await shop.cli(['accept', id, ...REASON])).stdout).toContain('Took out 2 spent entries');
  expect(readEntries(shop)).toMatchObject([{ id, rule: 'newly-skipped' }]);
  expect(await shop.json(CHECK)).toMatchObject({ exit: 0, findings: [{ id, level: 'review' }] });

  // What the branch itself has committed is not spent.
  shop.git('checkout', '--quiet', '-b', 'topic');
  await shop.commit().cli(['accept', '123456', ...REASON]);
  expect(readEntries(shop)).toMatchObject([{ id }, { id: '123456' }]);
});

test('--all takes what can be accepted, and names the rest', async () => {
  const shop = aShop().edit('test/coupon.test.js', "test('takes", "test.skip('takes");
  await breakTheCode(shop).cli(CHECK);
  const { exit, stdout } = await shop.cli(['accept', '--all', ...REASON]);
  expect([exit, stdout]).toEqual([0, expect.stringMatching(/newly-skipped[^]*Still held: \w+ {2}run-failed/)]);
  expect(readEntries(shop)).toMatchObject([{ rule: 'newly-skipped' }]);

  expect(await shop.cli(['accept', 'abcdef', ...REASON])).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('--from-ci'),
  });
  await shop.cli(['accept', 'abcdef', '--from-ci', ...REASON]);
  expect(readEntries(shop)).toMatchObject([{ rule: 'newly-skipped' }, { id: 'abcdef' }]);
});

test('an approval is needed on a CI service, where check cannot find one, and not elsewhere', async () => {
  const shop = skipATest(aShop({ 'test-receipt.json': '{ "acceptance": "approved" }' }));
  await shop.cli(CHECK);
  await shop.cli(['accept', '--all', ...REASON]);
  expect((await shop.json(CHECK)).verdict).toBe('review');
  const { verdict, findings } = await shop.json(CHECK, { env: { BUILDKITE: 'true' } });
  expect([verdict, findings[0].awaitsApproval, findings[0].accepted]).toEqual(['hold', true, undefined]);
});

describe('accept refuses', () => {
  let shop: Project;
  beforeAll(() => void (shop = aShop()));

  test.each([
    [['abcdef', '--reason', '…'], 'is a placeholder'],
    [['abcdef'], 'add --reason'],
    [['test-removed', ...REASON], 'is no id of a finding'],
    [['--all', ...REASON], 'No verdict has been given'],
    [REASON, 'No finding was named'],
  ])('%j', async (args, fault) => {
    expect(await shop.cli(['accept', ...args])).toMatchObject({ exit: 2, stderr: expect.stringContaining(fault) });
    expect(shop.git('status', '--porcelain')).toBe('');
  });
});
