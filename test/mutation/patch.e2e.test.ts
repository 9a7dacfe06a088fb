import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readPatch } from '../../packages/mutation/src/change/patch.ts';
import { rulesOf, temporaryFolder } from '../support/project.ts';
import { BEHAVIOUR, finding, FIX, fixed, shop, SYMPTOM } from './coupon-fix.ts';

const line = (body) => `exports.afterCoupon = (total, coupon) => ${body};`;
const diff = (from, to, [a, b] = ['a/src/price.js', 'b/src/price.js']) =>
  `--- ${a}\n+++ ${b}\n@@ -1 +1 @@\n-${line(from)}\n+${line(to)}\n`;

function saved(content: string | Buffer) {
  const file = path.join(temporaryFolder(), 'wrong.patch');
  fs.writeFileSync(file, content);
  return file;
}

test('a supplied wrong fix that passes is a hold, against head or base, until a test catches it', async () => {
  const project = fixed(shop(), SYMPTOM);
  const patches = [
    diff(FIX, 'Math.abs(total - coupon)'),
    diff('total - coupon', 'total < coupon ? 7 : total - coupon'),
  ];
  const args = ['probe', '--max', '0', ...patches.flatMap((patch) => ['--patch', saved(patch)])];
  const held = await project.json(args);
  expect(
    held.findings
      .filter(({ level }) => level === 'hold')
      .map(({ after }) => after)
      .sort(),
  ).toEqual([line('Math.abs(total - coupon)'), line('total < coupon ? 7 : total - coupon')]);

  const cleared = await project.edit('test/price.js', SYMPTOM, BEHAVIOUR).json(args);
  expect(rulesOf(cleared)).toEqual([]);
  expect(finding(cleared, 'probed').message).toMatch(/^2 wrong fixes: 2 caught/);
});

test.each([
  ['does not apply', diff('something else', '0'), 'applies neither'],
  ['is the fix itself', diff('total - coupon', FIX), 'is no wrong fix'],
  ['does not load', diff(FIX, '('), 'does not compile, load or lint'],
])('a patch that %s is refused by name', async (_, patch, cause) => {
  const { exit, stderr } = await fixed(shop(), BEHAVIOUR).cli(['probe', '--max', '0', '--patch', saved(patch)]);
  expect(stderr).toMatch(new RegExp(`wrong\\.patch.* ${cause}`));
  expect(exit).toBe(2);
});

const sides = {
  head: (file) => (file === 'src/price.js' ? Buffer.from(`${line('1')}\r\n`) : null),
  base: () => null,
  baseIds: [],
};

test.each([
  ['as git writes it', `diff --git a/src/price.js b/src/price.js\nindex 1..2 100644\n${diff('1', '2')}`],
  ['with no prefix', diff('1', '2', ['src/price.js', 'src/price.js'])],
  ['from the working directory, by diff -u', diff('1', '2', ['price.js.orig\t2020-01-01', 'price.js\t2020-01-02'])],
  ['by diff -u, against a copy', diff('1', '2', ['price.js', 'wrong.js'])],
  ['as PowerShell saves it', Buffer.from(`\ufeff${diff('1', '2').replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a patch is read %s', (_, content) => {
  expect(readPatch(saved(content), 'src', sides).files).toEqual({ 'src/price.js': `${line('2')}\n` });
});

test.each([
  ['', /holds no unified diff/],
  [diff('1', '2').replace('-1 +1', '-1,5 +1,5'), /is not a valid patch/],
  ['--- /dev/null\n+++ ../../outside.js\n@@ -0,0 +1 @@\n+1\n', /applies neither/],
])('%j is refused', (content, message) => {
  expect(() => readPatch(saved(content), '.', sides)).toThrow(message);
});

test('a patch that applies to both sides is for base if its index line says so', () => {
  const both = { ...sides, base: sides.head, baseIds: ['abc1234ff'] };
  const from = (id) =>
    saved(`diff --git a/src/price.js b/src/price.js\nindex ${id}..5555555 100644\n${diff('1', '2')}`);
  expect(['abc1234', 'def1234'].map((id) => readPatch(from(id), '.', both).against)).toEqual(['base', 'head']);
});
