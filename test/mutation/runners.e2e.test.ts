import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, rulesOf, temporaryFolder } from '../support/project.ts';

const script = (command, header, extension = 'js') => ({
  command: ['npm', 'test'],
  manifest: JSON.stringify({ private: true, scripts: { test: command } }),
  source: `src/price.${extension}`,
  testFile: (name) => `test/${name}.test.${extension}`,
  price: (body) =>
    extension === 'ts'
      ? `export const afterCoupon = (total: number, coupon: number): number => ${body};\n`
      : `exports.afterCoupon = (total, coupon) => ${body};\n`,
  header:
    extension === 'ts'
      ? `${header}\nimport assert from 'node:assert';\nimport fs from 'node:fs';\nimport { afterCoupon } from '../src/price';\n`
      : `${header}\nconst assert = require('node:assert');\nconst fs = require('node:fs');\nconst { afterCoupon } = require('../src/price');\n`,
  test: (title, claim) => `it('${title}', () => { assert.ok(${claim}); });\n`,
  counting: (log) => `it('far', () => { fs.appendFileSync(${JSON.stringify(log)}, '.'); });\n`,
  slow: (log, claim) =>
    `it('slow', async () => { fs.appendFileSync(${JSON.stringify(log)}, '.'); await new Promise((done) => setTimeout(done, 600)); assert.ok(${claim}); });\n`,
  odd: 'costs $0 (or less)',
  fix: 'Math.max(0, total - coupon)',
});

const RUNNERS = {
  'jest-30': script('jest test', ''),
  'vitest-5': script('vitest run test', "import { it } from 'vitest';", 'ts'),
  'mocha-12': script('mocha', ''),
  playwright: script('playwright test', "const { test: it } = require('@playwright/test');"),
  'node-24': script('node --test test/*.test.js', "const { it } = require('node:test');"),
  pytest: {
    command: ['python', '-m', 'pytest', 'test'],
    manifest: '{}',
    source: 'price.py',
    testFile: (name) => `test/test_${name}.py`,
    price: (body) => `def afterCoupon(total, coupon):\n    return ${body}\n`,
    header: 'from price import afterCoupon\n',
    test: (title, claim) => `def test_${title}():\n    assert ${claim}\n`,
    counting: (log) => `def test_far():\n    with open(${JSON.stringify(log)}, "a") as log:\n        log.write(".")\n`,
    slow: (log, claim) =>
      `def test_slow():\n    with open(${JSON.stringify(log)}, "a") as log:\n        log.write(".")\n    __import__("time").sleep(0.6)\n    assert ${claim}\n`,
    odd: 'large',
    fix: 'max(0, total - coupon)',
  },
};

test.each(Object.entries(RUNNERS))('%s: a weak test lets one wrong fix through', async (name, runner) => {
  const log = path.join(temporaryFolder(), 'far.log');
  const near = runner.header + runner.test('small', 'afterCoupon(100, 10) == 90');
  const project = new Project(
    {
      'package.json': runner.manifest,
      [runner.source]: runner.price('total - coupon'),
      [runner.testFile('coupon')]: near,
      [runner.testFile('far')]: runner.header + runner.counting(log),
    },
    name === 'pytest' ? [] : [name],
  ).write({
    [runner.source]: runner.price(runner.fix),
    [runner.testFile('coupon')]: near + runner.test('large', 'afterCoupon(5, 10) >= 0'),
  });

  const verdict = await project.json(['probe', '--max', '2', '--', ...runner.command]);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
  expect(verdict.findings[0]).toMatchObject({ file: runner.source, after: expect.stringContaining('max(1, total') });
  expect(verdict.findings.find(({ rule }) => rule === 'probed').message).toMatch(
    /^2 wrong fixes: 1 caught, 1 survived; 1 of \d new or edited tests? failed on base's source/,
  );
  // The far test ran for head and the survivor. Everything else took the shortcut.
  expect(fs.readFileSync(log, 'utf8')).toBe('..');
});

test.each(Object.entries(RUNNERS).filter(([name]) => name !== 'node-24'))(
  '%s: a slow test beside the new one runs only for a wrong fix that gets past the rest',
  async (name, runner) => {
    const log = path.join(temporaryFolder(), 'slow.log');
    const old = runner.header + runner.slow(log, 'afterCoupon(10, 10) == 0');
    const project = new Project(
      {
        'package.json': runner.manifest,
        [runner.source]: runner.price('total - coupon'),
        [runner.testFile('coupon')]: old,
      },
      name === 'pytest' ? [] : [name],
    ).write({
      [runner.source]: runner.price(runner.fix),
      [runner.testFile('coupon')]: old + runner.test(runner.odd, 'afterCoupon(5, 10) >= 0'),
    });

    const verdict = await project.json(['probe', '--max', '2', '--', ...runner.command]);
    expect(rulesOf(verdict)).toEqual([]);
    expect(verdict.findings.find(({ rule }) => rule === 'probed').details).toEqual([
      expect.stringMatching(/number changed: caught by .*slow$/),
      expect.stringMatching(/: caught by .*(large|less\))$/),
    ]);
    // For head, for base, for the first wrong fix, and for head again after that failure.
    expect(fs.readFileSync(log, 'utf8')).toBe('....');
  },
);

test('a test that was red on base, and is repaired by an added line, is not replayed', async () => {
  const suite = (repair: string) => `it('is ready', async () => {
  let isReady = false;
${repair}  require('node:assert').ok(isReady);
});\n`;
  const project = new Project({ 'test/ready.js': suite('') }, ['mocha-12']);
  const verdict = await project.write({ 'test/ready.js': suite('  isReady = true;\n') }).json(['probe', '--', 'mocha']);
  expect(verdict.base.counts).toMatchObject({ failed: 1 });
  expect(rulesOf(verdict)).not.toContain('old-tests-fail');
});
