import { expect, test } from 'vitest';
import { countingRuns } from '../core/checked-project.ts';
import { Project, rulesOf } from '../support/project.ts';
import { BEHAVIOUR, finding, fixed, shop } from './coupon-fix.ts';

const NO_FIXES = ['probe', '--max', '0'];

test('a new test that passes without the fix never failed', async () => {
  const verdict = await fixed(shop(), 'assert.equal(afterCoupon(50, 10), 40);').json(NO_FIXES);
  expect(rulesOf(verdict)).toEqual(['never-failed']);
});

test('a test that only fails to load on base is told from one that fails an assertion', async () => {
  const project = shop().write({
    'src/tax.js': 'exports.withTax = (net) => net * 1.2;\n',
    'test/tax.js':
      "const { withTax } = require('../src/tax');\nit('adds tax', () => { require('node:assert').equal(withTax(10), 12); });\n",
  });
  const verdict = await project.json(NO_FIXES);
  expect(verdict.verdict).toBe('clear');
  expect(finding(verdict, 'never-failed')).toMatchObject({
    level: 'note',
    message: expect.stringContaining('cannot load'),
  });
});

test('a new test beside a change of comments has nothing to show', async () => {
  const verdict = await fixed(shop(), 'assert.equal(afterCoupon(50, 10), 40);', 'total - coupon /* net */').json([
    'probe',
  ]);
  expect(rulesOf(verdict)).toEqual([]);
  expect(finding(verdict, 'probed').message).toMatch(/^No source changed/);
});

test('probe replays the old tests as check does', async () => {
  const project = shop().edit('src/price.js', 'total - coupon', 'total - 2 * coupon').edit('test/price.js', '90', '80');
  const verdict = await project.json(NO_FIXES);
  expect(rulesOf(verdict)).toEqual(['expectation-changed']);
  expect(finding(verdict, 'old-tests-fail')).toMatchObject({ level: 'note', file: 'test/price.js' });
  expect(finding(verdict, 'old-tests-fail').details.join('\n')).toContain('80 !== 90');
});

test('check --probe gives one verdict on the receipts and the probe', async () => {
  const project = fixed(shop(), BEHAVIOUR.replace('5, 10), 0', '10, 10), 0')).edit('test/other.js', 'it(', 'it.skip(');
  const verdict = await project.json(['check', '--probe']);
  expect(rulesOf(verdict)).toEqual(['newly-skipped', 'never-failed']);
  expect(verdict.exit).toBe(1);
});

test('base runs only its changed test files, which still shows a test that went from one', async () => {
  const { files, runs } = countingRuns();
  const project = shop({ 'test/count.js': `it('counts', () => { ${files['test/count.js']} });` });
  const verdict = await fixed(project, BEHAVIOUR).commit().edit('test/price.js', 'it(', 'void (').json(NO_FIXES);
  expect(rulesOf(verdict)).toEqual(['test-removed']);
  expect([verdict.base.counts.passed, verdict.head.counts.passed, runs()]).toEqual([4, 3, 1]);
  expect(finding(verdict, 'base-incomplete').message).toMatch(/^Base ran only the test files that changed/);
  expect(verdict.base).toMatchObject({ commit: project.git('rev-parse', 'HEAD').trim() });
  expect([verdict.base.uncommitted, verdict.head.uncommitted]).toEqual([undefined, true]);
});

test.each([
  ['a test file went', { 'test/other.js': null }, 'test-removed'],
  ["the runner's config changed", { '.mocharc.json': '{ "ignore": "test/other.js" }' }, 'test-not-run'],
])('base runs in full if %s', async (_, files, rule) => {
  const verdict = await shop().write(files).json(NO_FIXES);
  expect(rulesOf(verdict)).toContain(rule);
  expect(finding(verdict, 'base-incomplete')).toBeUndefined();
});

test('doctests are not taken for edited tests', async () => {
  const price = (body) =>
    `def after_coupon(total, coupon):\n    """\n    >>> after_coupon(9, 1)\n    8\n    """\n    return ${body}\n`;
  const verdict = await new Project({ 'price.py': price('total - coupon') })
    .write({
      'price.py': price('max(0, total - coupon)'),
      'test_price.py': 'from price import after_coupon\ndef test_large():\n    assert after_coupon(5, 10) == 0\n',
    })
    .json([...NO_FIXES, '--', 'pytest', '--doctest-modules']);
  expect(finding(verdict, 'probed').message).toMatch(/; 1 of 1 new or edited test failed on base's source$/);
});

test('a test that was red on base, and is repaired by an added line, is not replayed', async () => {
  const suite = (repair: string) => `it('is ready', async () => {
  let isReady = false;
${repair}  require('node:assert').ok(isReady);
});\n`;
  const project = new Project({ 'test/ready.js': suite('') }, ['mocha-11']);
  const verdict = await project.write({ 'test/ready.js': suite('  isReady = true;\n') }).json(['probe', '--', 'mocha']);
  expect(verdict.base.counts).toMatchObject({ failed: 1 });
  expect(rulesOf(verdict)).not.toContain('old-tests-fail');
});
