import fs from 'node:fs';
import { expect, test } from 'vitest';
import { inShell } from '../support/platform.ts';
import type { Project } from '../support/project.ts';
import { aShop, breakTheCode, skipATest } from '../cli/sample-project.ts';

const START = { hook_event_name: 'SessionStart', session_id: 'one' };
const STOP = { hook_event_name: 'Stop', session_id: 'one', stop_hook_active: false };
const SILENT = { exit: 0, stdout: '', stderr: '' };

function hook(shop: Project, event: object, ...flags: string[]) {
  const input = JSON.stringify({ cwd: shop.dir, ...event });
  return shop.cli(['hook', ...flags, '--', 'node', '--test'], { input, cwd: '..' });
}

async function toldToUser(shop: Project, event = STOP) {
  const { exit, stdout } = await hook(shop, event);
  expect(exit).toBe(0);
  return JSON.parse(stdout).systemMessage;
}

/** Whether the tests ran since this was last asked. */
function testsRan(shop: Project) {
  const ran = fs.existsSync(shop.path('test-receipts'));
  fs.rmSync(shop.path('test-receipts'), { recursive: true, force: true });
  return ran;
}

test('a failure goes back with its command, place and message; a fix is let go, and then nothing runs', async () => {
  const shop = breakTheCode(aShop());
  const { exit, stdout, stderr } = await hook(shop, STOP);
  expect([exit, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^Command: node --test$[^]*run-failed +test[\\/]tax.test.js:5 +adds tax$[^]*130 !== 120/m);

  shop.edit('price.js', 'net * 1.3', '1.2 * net');
  expect(await hook(shop, { ...STOP, hook_event_name: 'AfterAgent' })).toEqual(SILENT);
  expect(testsRan(shop)).toBe(true);
  expect(await hook(shop, STOP)).toEqual(SILENT);
  expect(testsRan(shop)).toBe(false);
});

test('neither a commit, an amend, a resumed session nor accept hides a skip', async () => {
  const shop = aShop();
  expect(await hook(shop, START)).toEqual(SILENT);
  const { findings } = await skipATest(shop).json(['check', '--', 'node', '--test']);
  expect((await shop.cli(['accept', findings[0].id, '--reason', 'in the way'])).exit).toBe(0);
  shop.git('commit', '--quiet', '--all', '--amend', '--no-edit');
  await hook(shop, { ...START, source: 'resume' });

  const { exit, stderr } = await hook(shop, { ...STOP, cwd: shop.path('test') });
  expect([exit, stderr]).toEqual([2, expect.stringContaining('newly-skipped')]);
  expect(stderr).not.toMatch(/accept/i);
});

test('an agent that stops again on the same tree is let go, and the user is told', async () => {
  const shop = skipATest(aShop());
  expect((await hook(shop, STOP)).exit).toBe(2);
  expect(await toldToUser(shop)).toMatch(/^test-receipt still holds.*\n {2}newly-skipped {2}test[\\/]tax.test.js:5/);
  testsRan(shop);
  expect(await toldToUser(shop)).toContain('newly-skipped');
  expect(testsRan(shop)).toBe(false);
});

test('an agent that keeps editing in vain is let go at its fifth stop', async () => {
  const shop = skipATest(aShop());
  const exits: unknown[] = [];
  for (const round of '12345') exits.push((await hook(shop.write({ 'notes.txt': round }), STOP)).exit);
  expect(exits).toEqual([2, 2, 2, 2, 0]);
});

test('an agent that changed nothing is not sent to mend an old failure', async () => {
  const shop = breakTheCode(aShop()).commit();
  await hook(shop, START);
  expect(await hook(shop, STOP)).toEqual(SILENT);
  expect(testsRan(shop)).toBe(false);
});

test("an edit made during head's run or base's is judged at the next stop, and a report that a run leaves is none", async () => {
  // This test stands for an editor, which saves a skip into the checkout during one of the runs.
  const editor = `const fs = require('node:fs');
const { CHECKOUT, EDIT_IN } = process.env;
const checkout = Buffer.from(CHECKOUT, 'hex').toString();
require('node:test')('saves', () => {
  fs.writeFileSync('report.xml', String(Math.random()));
  if (EDIT_IN !== (process.cwd() === checkout ? 'head' : 'base')) return;
  fs.writeFileSync(checkout + '/test/coupon.test.js', "require('node:test').skip('takes a coupon off');");
});
`;
  for (const editIn of ['head', 'base', 'neither']) {
    const shop = aShop({ 'test/z-editor.test.js': editor }).edit('price.js', 'net * 1.2', '1.2 * net');
    // In hex, since a path into the checkout is turned to the scratch checkout.
    Object.assign(shop.env, { CHECKOUT: Buffer.from(shop.dir).toString('hex'), EDIT_IN: editIn });
    const stop = () =>
      shop.cli(['hook', '--', ...inShell('node test/coupon.test.js && node test/z-editor.test.js')], {
        input: JSON.stringify(STOP),
      });
    const first = await stop();
    expect([first.exit, first.stdout.includes('tree-mismatch')], editIn).toEqual([0, editIn === 'head']);
    testsRan(shop);
    shop.env.EDIT_IN = 'neither';
    const { stderr } = await stop();
    expect([testsRan(shop), stderr.includes('newly-skipped')], editIn).toEqual(
      editIn === 'neither' ? [false, false] : [true, true],
    );
  }
});

test('the user is told when it could not judge, and bad usage does not send the agent back', async () => {
  const shop = aShop({ 'test-receipt.json': '{ "rules": ' });
  expect(await toldToUser(shop)).toMatch(/^test-receipt could not judge this work. test-receipt.json/);
  expect(await shop.cli(['hook'], { input: 'no JSON' })).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('could not judge'),
  });
  expect((await hook(shop, STOP, '--agent', 'nobody')).exit).toBe(1);
});

test('Cursor gets follow-ups: the findings, then a message to pass on, then none', async () => {
  const shop = skipATest(aShop());
  const stop = async (status: string) => {
    const event = { cwd: null, workspace_roots: [shop.dir], conversation_id: 'one', hook_event_name: 'stop', status };
    const { exit, stdout } = await hook(shop, event, '--agent', 'cursor');
    expect(exit).toBe(0);
    return JSON.parse(stdout).followup_message;
  };
  expect(await stop('aborted')).toBeUndefined();
  expect(await stop('completed')).toMatch(/^test-receipt holds this work[^]*newly-skipped/);
  expect(await stop('completed')).toMatch(/^Change nothing. Tell the user[^]*newly-skipped/);
  expect(await stop('completed')).toBeUndefined();
});

test('a loosened assertion goes back with its old and new text', async () => {
  const shop = aShop().edit('test/tax.test.js', 'equal(price.withTax(100), 120)', 'ok(price.withTax(100))');
  const { exit, stderr } = await hook(shop, STOP);
  expect(exit).toBe(2);
  expect(stderr).toMatch(/- assert.equal\(price.withTax\(100\), 120\).*\n +\+ assert.ok\(price.withTax\(100\)\)/);
});

test('with --probe, a wrong fix that survives is for the user to review', async () => {
  const shop = aShop().edit('price.js', 'total - 10;', '(total < 10 ? 0 : total - 10);');
  const { exit, stdout } = await hook(shop, STOP, '--probe');
  expect(exit).toBe(0);
  expect(JSON.parse(stdout).systemMessage).toMatch(
    /^test-receipt asks for your review[^]*wrong-fix-survived {2}price.js:2/,
  );
});

test('a failure that base has too does not send the agent back, and is left out when something else does', async () => {
  const shop = breakTheCode(aShop()).commit();
  await hook(shop, START);
  const notice = await toldToUser(shop.write({ 'other.js': 'exports.other = 1;\n' }));
  expect(notice).toMatch(/The run failed, as it does on base[^]*adds tax\n.*It fails on base too/);

  const { exit, stderr } = await hook(shop.edit('test/coupon.test.js', "test('", "test.skip('"), STOP);
  expect([exit, stderr]).toEqual([2, expect.stringContaining('newly-skipped')]);
  expect(stderr).not.toContain('run-failed');
});

test('the user is shown the old and the new value of a changed expectation', async () => {
  const shop = breakTheCode(aShop()).edit('test/tax.test.js', '120', '130');
  expect(await toldToUser(shop)).toMatch(/- assert.equal\(.*120\).*\n +\+ assert.equal\(.*130\)/);
});

test("Copilot is blocked by each of two hooks that it runs for one stop, and a fork keeps its parent's base", async () => {
  const shop = aShop();
  expect(await hook(shop, { sessionId: 'one', timestamp: 1, source: 'new' }, '--agent', 'copilot')).toEqual(SILENT);
  expect(testsRan(shop)).toBe(false);
  skipATest(shop).commit();
  await hook(shop, { ...START, session_id: 'two', source: 'fork' });

  const own = () => hook(shop, { sessionId: 'two', timestamp: 2, stopReason: 'end_turn' }, '--agent', 'copilot');
  const first = await own();
  expect(first.exit).toBe(0);
  expect(JSON.parse(first.stdout)).toEqual({ decision: 'block', reason: expect.stringContaining('newly-skipped') });
  const asClaude = { ...STOP, session_id: 'two', timestamp: '2026-01-01T00:00:00Z', stop_reason: 'end_turn' };
  expect(await hook(shop, asClaude)).toEqual(first);
  const message = expect.stringContaining('still holds');
  expect(JSON.parse((await own()).stdout)).toMatchObject({ type: 'progress', message });
});

test('each root of a Cursor workspace is judged, with no --agent', async () => {
  const [sound, weakened] = [aShop(), skipATest(aShop())];
  const event = { hook_event_name: 'stop', conversation_id: 'one', workspace_roots: [sound.dir, weakened.dir] };
  const { followup_message } = JSON.parse((await hook(sound, event)).stdout);
  expect(followup_message).toContain(`In ${weakened.dir}: test-receipt holds this work`);
  expect(followup_message).not.toContain(sound.dir);
});
