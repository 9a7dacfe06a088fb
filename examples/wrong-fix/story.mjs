// A fix with a test of the symptom, the wrong fix that passes it, and the test that catches it.
// Run it after a build: node examples/wrong-fix/story.mjs
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const root = path.join(import.meta.dirname, '../..');
const cli = path.join(root, JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8')).bin['test-receipt']);
const patch = path.join(import.meta.dirname, 'wrong.patch');
const shop = fs.mkdtempSync(path.join(os.tmpdir(), 'shop-'));
process.on('exit', () => fs.rmSync(shop, { recursive: true, force: true }));

const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=shop', '-c', 'user.email=shop@example.com', ...args], { cwd: shop });

function writeShop(total, test = '') {
  const tests = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterCoupon } from './price.mjs';

test('takes a coupon off', () => assert.equal(afterCoupon(100, 10), 90));
${test}`;
  fs.writeFileSync(
    path.join(shop, 'price.mjs'),
    `export function afterCoupon(total, coupon) {\n  return ${total};\n}\n`,
  );
  fs.writeFileSync(path.join(shop, 'price.test.mjs'), tests);
}

function tell(story, ...args) {
  console.log(`\n${story}\n\n$ test-receipt ${args.join(' ')} -- node --test`);
  const { stdout, stderr } = spawnSync(process.execPath, [cli, ...args, '--', 'node', '--test'], {
    cwd: shop,
    encoding: 'utf8',
  });
  const verdict = stdout.search(/^(CLEAR|REVIEW|HOLD)/m);
  if (verdict === -1) throw new Error(stderr);
  process.stdout.write(stdout.slice(verdict));
}

writeShop('total - coupon');
fs.copyFileSync(patch, path.join(shop, 'wrong.patch'));
git('init', '--quiet', '--initial-branch=main');
git('add', '--all');
git('commit', '--quiet', '--no-gpg-sign', '--message=Take coupons off');

const FIX = 'Math.max(0, total - coupon)';
const SYMPTOM = 'assert.ok(afterCoupon(5, 10) >= 0)';
const BEHAVIOUR = 'assert.equal(afterCoupon(5, 10), 0)';

writeShop(FIX, `test('is never negative', () => ${SYMPTOM});\n`);
tell(`1. A large coupon made a total negative. The fix is ${FIX},\n   and its test is ${SYMPTOM}.`, 'check');
tell('2. But that test shows only that the symptom is gone.', 'probe');
tell('3. It passes on Math.abs too, which charges 5 for what should be free.', 'probe', '--patch', 'wrong.patch');

writeShop(FIX, `test('stops at zero', () => ${BEHAVIOUR});\n`);
tell(`4. A test of the behaviour catches them all: ${BEHAVIOUR}.`, 'probe', '--patch', 'wrong.patch');
