import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { CLI, Project, rulesOf, temporaryFolder } from '../support/project.ts';
import { BEHAVIOUR, finding, FIX, fixed, shop, SYMPTOM } from './coupon-fix.ts';

const ONE = ['probe', '--max', '1'];
const outside = () => path.join(temporaryFolder(), 'file');
const withScript = (test) => ({
  'package.json': JSON.stringify({ scripts: { test } }),
  'test-receipt.json': '{}',
  '.gitignore': 'node_modules\nout\n',
});

test('a wrong fix is no survivor if a test far from the change catches it, and the run stops there', async () => {
  const mark = outside();
  const far = `const isRight = require('../src/price').afterCoupon(9, 9) === 0;
it('is far', () => { require('node:assert').ok(isRight); });
it('comes next', () => { require('node:fs').appendFileSync(${JSON.stringify(mark)}, isRight ? '' : 'wrong'); });
`;
  const verdict = await fixed(shop({ 'test/other.js': far }), SYMPTOM).json(ONE);
  expect(rulesOf(verdict)).toEqual([]);
  expect(finding(verdict, 'probed').details).toEqual(['src/price.js:1 number changed: caught by is far']);
  expect(fs.readFileSync(mark, 'utf8')).toBe('');
});

test.each([
  ['mocha', 'mocha-12'],
  ['jest', 'jest-29'],
])('a test that reads the arguments of %s does not catch a wrong fix by our flag', async (runner, installed) => {
  const suite = (check: string) =>
    `const assert = require('node:assert');\nconst { afterCoupon } = require('../price');\nit('is', () => { ${check} });\n`;
  const project = new Project(
    {
      'price.js': 'exports.afterCoupon = (total, coupon) => total - coupon;\n',
      'test/price.test.js': suite(''),
      'test/cli.test.js': suite("assert.equal(process.argv.slice(2).join(), '');"),
    },
    [installed],
  );
  project.edit('price.js', 'total - coupon', FIX).write({ 'test/price.test.js': suite(SYMPTOM) });
  expect(rulesOf(await project.json([...ONE, '--', runner]))).toEqual(['wrong-fix-survived']);
});

test('two survivors that read the same are two findings', async () => {
  const refund = (name) => `exports.${name} = (total) => {\n  return total;\n};\n`;
  const project = shop().edit('src/price.js', 'exports', `${refund('refund')}${refund('credit')}exports`);
  const { findings } = await project.json(['probe']);
  const survivors = findings.filter(({ rule }) => rule === 'wrong-fix-survived');
  expect(survivors.map(({ line }) => line)).toEqual([2, 5]);
  expect(survivors[1].after).toBe(survivors[0].after);
  expect(survivors[1].id).not.toBe(survivors[0].id);
});

test('a file that no test loads is named once, with no survivor', async () => {
  const verdict = await shop().write({ 'src/tax.js': 'exports.withTax = (net) => net * 1.2;\n' }).json(['probe']);
  expect(verdict.findings.filter(({ level }) => level === 'review')).toMatchObject([
    { file: 'src/tax.js', message: expect.stringContaining('No test loads this file') },
  ]);
  expect(finding(verdict, 'probed').message).toBe('3 wrong fixes: 3 in a file that no test loads');
});

test('a wrong fix that does not load is neither caught nor a survivor', async () => {
  const project = shop().edit('src/price.js', 'exports', 'const [first] = [[5]][0];\nexports');
  const verdict = await project.edit('src/price.js', '[[5]]', '[[]]').json(['probe']);
  expect(rulesOf(verdict)).toEqual(['not-probed']);
  expect(finding(verdict, 'probed').message).toBe('1 wrong fix: 1 did not compile, load or lint');
});

test('a wrong fix that hangs is caught, and its child processes are stopped', async () => {
  const pidFile = outside();
  const hang = `require('node:fs').appendFileSync(${JSON.stringify(pidFile)}, '');
  if (afterCoupon(5, 10) === 1) {
    const child = require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 1e5)']);
    require('node:fs').writeFileSync(${JSON.stringify(pidFile)}, String(child.pid));
    for (;;);
  } ${SYMPTOM}`;
  const project = fixed(shop(), hang);
  const verdict = await project.json(ONE);
  expect(finding(verdict, 'probed').details).toEqual([
    'src/price.js:1 number changed: caught (it hung, and was stopped)',
  ]);
  const { stdout } = await project.run(['ps', '-o', 'stat=', '-p', fs.readFileSync(pidFile, 'utf8')]);
  expect(stdout.trim()).toMatch(/^(Z.*)?$/);
});

test('a command that builds is tested on the build of each wrong fix', async () => {
  const project = shop({
    ...withScript('node build.js && mocha'),
    'build.js': "require('node:fs').cpSync('src', 'out', { recursive: true });\n",
    'test/other.js': null,
  });
  project.edit('test/price.js', '../src', '../out').commit();
  const verdict = await fixed(project, SYMPTOM).json(['probe', '--max', '2']);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
  expect(finding(verdict, 'probed').message).toMatch(/^2 wrong fixes: 1 caught, 1 survived; 1 of/);
});

test('tests that need what the script sets are not taken to catch everything', async () => {
  const project = shop(withScript('SHOP=open mocha'));
  const verdict = await fixed(project, `assert.equal(process.env.SHOP, 'open'); ${SYMPTOM}`).json(ONE);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
});

test('a new test that needs a slow one before it is run with its whole file', async () => {
  const log = outside();
  const far = `it('is far', () => { require('node:fs').appendFileSync(${JSON.stringify(log)}, '.'); });\n`;
  const slow = "let isOpen;\nit('opens', (done) => { isOpen = true; setTimeout(done, 600); });\n// more";
  const project = shop({ 'test/other.js': far }).edit('test/price.js', '// more', slow).commit();
  const verdict = await fixed(project, `assert.ok(isOpen); ${SYMPTOM}`).json(['probe', '--max', '2']);
  expect(finding(verdict, 'probed').message).toMatch(/^2 wrong fixes: 1 caught, 1 survived/);
  expect(fs.readFileSync(log, 'utf8')).toBe('..');
});

test("a test that the user's filter leaves out catches nothing", async () => {
  const more = `it('waits', (done) => { setTimeout(done, 600); });
describe('manual', () => { it('is new', () => { ${BEHAVIOUR} }); });\n// more`;
  const project = shop({ 'test-receipt.json': JSON.stringify({ command: ['mocha', '--grep', '^(?!manual)'] }) });
  project.edit('test/price.js', '// more', more).commit();
  const verdict = await fixed(project, SYMPTOM).json(ONE);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
});

test('a command that starts no runner has its output shown, which may tell why', async () => {
  const project = shop({ 'test-receipt.json': '{ "command": ["echo", "no tests today"] }' });
  const verdict = await fixed(project, SYMPTOM).json(ONE);
  expect(finding(verdict, 'not-probed').details).toEqual(['no tests today']);
});

test('a red head is held, and nothing is probed', async () => {
  const verdict = await fixed(shop(), 'assert.equal(afterCoupon(5, 10), 1);').json(['probe']);
  expect(verdict.findings.map(({ rule }) => rule)).toEqual(['run-failed', 'not-probed']);
});

test.each([
  ['every other time', 'runs % 2 === 1'],
  ['only at first', 'runs <= 2'],
])('a test that passes %s is reported as flaky, not as one that bites', async (_, passes) => {
  const log = JSON.stringify(outside());
  const flaky = `const fs = require('node:fs'); fs.appendFileSync(${log}, '.'); const runs = fs.statSync(${log}).size; assert.ok(${passes});`;
  const verdict = await fixed(shop(), flaky).json(ONE);
  expect(rulesOf(verdict)).toEqual(['newly-flaky']);
  expect(finding(verdict, 'probed')).toBeUndefined();
});

test('source in another language is named, and needs a look if nothing else was probed', async () => {
  const project = shop().write({ 'src/round.c': 'int round_up(int n) { return n + 1; }\n' });
  expect(finding(await project.json(ONE), 'not-probed')).toMatchObject({ level: 'review', file: 'src/round.c' });
  expect(finding(await fixed(project, BEHAVIOUR).json(ONE), 'not-probed')).toMatchObject({ level: 'note' });
});

test('a moved file and a changed tool config get no wrong fix', async () => {
  const project = shop({ 'src/tax.js': 'exports.withTax = (net) => net * 1.2;\n' });
  fs.renameSync(project.path('src/tax.js'), project.path('src/vat.js'));
  const verdict = await project.write({ 'eslint.config.js': 'exports.strict = true;\n' }).json(['probe']);
  expect(rulesOf(verdict)).toEqual([]);
  expect(finding(verdict, 'probed').details).toEqual(['eslint.config.js: left alone, as no part of the product']);
});

test.each(['SIGINT', 'SIGKILL'] as const)('%s during a wrong fix leaves the checkout as it was', async (signal) => {
  const mark = outside();
  const wait = `const isWrong = afterCoupon(5, 10) === 1;
    require('node:fs').appendFileSync(${JSON.stringify(mark)}, isWrong ? '.' : '');
    if (isWrong) setTimeout(() => {}, 3000);`;
  const project = fixed(shop(), wait + SYMPTOM);
  const before = project.git('status', '--porcelain', '--ignored');
  const child = spawn(process.execPath, [CLI, ...ONE], { cwd: project.dir, env: project.env, stdio: 'ignore' });
  await vi.waitUntil(() => fs.statSync(mark, { throwIfNoEntry: false })?.size, { timeout: 200_000 });
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(project.read('src/price.js')).toContain(FIX);
  expect(project.git('status', '--porcelain', '--ignored')).toBe(before);
});

test('--max takes only a whole number', async () => {
  expect(await shop().cli(['probe', '--max', 'many'])).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('whole number'),
  });
});
