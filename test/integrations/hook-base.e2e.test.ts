// What the hook compares an agent's work with, and the stops that it does not judge.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import type { Project } from '../support/project.ts';
import { aShop, skipATest } from '../cli/sample-project.ts';

const SILENT = { exit: 0, stdout: '', stderr: '' };
const sentBackFor = (pattern: RegExp) => ({ exit: 2, stdout: '', stderr: expect.stringMatching(pattern) });

function send(shop: Project, name: 'SessionStart' | 'Stop', more: object = {}) {
  const input = JSON.stringify({ cwd: shop.dir, session_id: 'one', hook_event_name: name, ...more });
  return shop.cli(['hook', '--', 'node', '--test'], { input });
}

const refactor = (shop: Project) => shop.edit('price.js', 'net * 1.2', '1.2 * net');

test("the user's uncommitted edits and untracked files are base, on a new branch too, and git's state stays", async () => {
  const shop = skipATest(aShop());
  shop.write({ 'test/new.test.js': shop.read('test/coupon.test.js').replace('takes a coupon off', 'is new') });
  const readState = () => [fs.readFileSync(shop.path('.git/index')), shop.git('for-each-ref'), shop.git('reflog')];
  const before = readState();
  expect(await send(shop, 'SessionStart')).toEqual(SILENT);
  expect(readState()).toEqual(before);
  expect(await send(shop, 'Stop')).toEqual(SILENT);
  expect(fs.existsSync(shop.path('test-receipts'))).toBe(false);

  shop.git('switch', '--quiet', '--create', 'work');
  expect(await send(refactor(shop).commit(), 'Stop')).toEqual(SILENT);
  expect(await send(shop.write({ 'test/new.test.js': null }), 'Stop')).toEqual(
    sentBackFor(/test-removed +test[\\/]new/),
  );
});

test('an uncommitted policy applies as the agent found it', async () => {
  const shop = aShop().write({ 'test-receipt.json': '{ "protect": ["price.js"] }' });
  await send(shop, 'SessionStart');
  refactor(shop).write({ 'test-receipt.json': null });
  expect(await send(shop, 'Stop')).toEqual(sentBackFor(/basis-changed +price\.js/));
});

test('a branch that lacks the start is compared with where the two part', async () => {
  const shop = aShop();
  shop.git('branch', 'older');
  shop.write({ 'test/later.test.js': shop.read('test/coupon.test.js') }).commit();
  await send(shop.write({ 'notes.txt': 'uncommitted' }), 'SessionStart');
  shop.git('switch', '--quiet', 'older');
  expect(await send(refactor(shop), 'Stop')).toEqual(SILENT);
});

test('what an earlier run left in a test folder is no part of base', async () => {
  const writer =
    "require('node:test')('writes', () => require('node:fs').writeFileSync('test/out.txt', `${Math.random()}`));";
  const shop = aShop({ 'test/writer.test.js': writer });
  await shop.cli(['run', '--', 'node', '--test']);
  await send(shop, 'SessionStart');
  expect(await send(refactor(shop), 'Stop')).toEqual(SILENT);
});

test('once git has pruned the stored tree, the commit is base and the user is told', async () => {
  const shop = aShop().write({ 'notes.txt': 'uncommitted' });
  await send(shop, 'SessionStart');
  shop.git('prune', '--expire=now');
  expect(await send(refactor(shop), 'Stop')).toMatchObject({ exit: 0, stdout: expect.stringContaining('pruned') });
  expect(await send(skipATest(shop), 'Stop')).toEqual(sentBackFor(/newly-skipped/));
});

test('a session file that names only a commit still gives the base', async () => {
  const shop = aShop();
  await send(shop, 'SessionStart');
  const [name] = fs.readdirSync(shop.path('.git/test-receipt-sessions'));
  const start = { commit: shop.git('rev-parse', 'HEAD').trim(), branch: 'refs/heads/main', directory: '.' };
  shop.write({ [`.git/test-receipt-sessions/${name}`]: JSON.stringify({ start, rounds: 0 }) });
  expect(await send(skipATest(shop).commit(), 'Stop')).toEqual(sentBackFor(/newly-skipped/));
});

test('neither a resumed start, a plan nor a pause makes a skip part of base', async () => {
  const shop = skipATest(aShop());
  await send(shop, 'SessionStart', { source: 'resume' });
  expect(await send(shop, 'Stop', { permission_mode: 'plan' })).toEqual(SILENT);
  expect(await send(shop, 'Stop', { background_tasks: [{ id: 'a', status: 'running' }] })).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('has not judged this work yet'),
  });
  expect(fs.existsSync(shop.path('test-receipts'))).toBe(false);
  const ended = { permission_mode: 'default', background_tasks: [{ id: 'a', status: 'completed' }] };
  expect(await send(shop, 'Stop', ended)).toEqual(sentBackFor(/newly-skipped/));
});
