import fs from 'node:fs';
import { expect, test } from 'vitest';
import { withVariables } from '../support/platform.ts';
import { rulesOf } from '../support/project.ts';
import { BEHAVIOUR, createLog, finding, fixed, shop, SYMPTOM } from './coupon-fix.ts';

const ONE = ['probe', '--max', '1'];
const withScript = (test) => ({
  'package.json': JSON.stringify({ scripts: { test } }),
  'test-receipt.json': '{}',
  '.gitignore': 'node_modules\nout\n',
});

/** Code for a test of Mocha's, which then counts as slow without taking any time. */
const CLAIM_TO_BE_SLOW = "Object.defineProperty(this.test, 'duration', { get: () => 1000, set() {} });";

test('a wrong fix is no survivor if a test far from the change catches it, and the run stops there', async () => {
  const log = createLog();
  const far = `
    const isRight = require('../src/price').afterCoupon(9, 9) === 0;
    it('is far', () => { require('node:assert').ok(isRight); });
    it('comes next', () => { ${log.append("isRight ? '' : 'wrong'")} });
  `;
  const verdict = await fixed(shop({ 'test/other.js': far }), SYMPTOM).json(ONE);
  expect(rulesOf(verdict)).toEqual([]);
  expect(finding(verdict, 'probed').details).toEqual(['src/price.js:1 number changed: caught by is far']);
  expect(log.readLines()).toEqual([]);
});

test('a file that no test loads is named once, with no survivor', async () => {
  const verdict = await shop().write({ 'src/tax.js': 'exports.withTax = (net) => net * 1.2;\n' }).json(['probe']);
  expect(verdict.findings.filter(({ level }) => level === 'review')).toMatchObject([
    { rule: 'change-not-covered', file: 'src/tax.js', message: expect.stringContaining('No test loads this file') },
  ]);
  expect(finding(verdict, 'probed').message).toBe('3 wrong fixes: 3 in a file that no test loads');
});

test('a wrong fix that does not load is neither caught nor a survivor', async () => {
  const project = shop().edit('src/price.js', 'exports', 'const [first] = [[5]][0];\nexports');
  const verdict = await project.edit('src/price.js', '[[5]]', '[[]]').json(['probe']);
  expect(rulesOf(verdict)).toEqual(['not-probed']);
  expect(finding(verdict, 'probed').message).toBe('1 wrong fix: 1 did not compile, load or lint');
});

test('a command that builds is tested on a build that has each wrong fix', async () => {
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
  const project = shop(withScript(withVariables({ SHOP: 'open' }, 'mocha')));
  const verdict = await fixed(project, `assert.equal(process.env.SHOP, 'open'); ${SYMPTOM}`).json(ONE);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
});

test('a slow test beside the new one runs only for a wrong fix that gets past the rest', async () => {
  const log = createLog();
  const slow = `
    it('is slow', function () {
      ${CLAIM_TO_BE_SLOW}
      ${log.append("'ran'")}
      assert.equal(afterCoupon(10, 10), 0);
    });
    // more`;
  const project = shop({ 'test/other.js': null }).edit('test/price.js', '// more', slow).commit();
  const verdict = await fixed(project, SYMPTOM).json(['probe', '--max', '2']);
  expect(rulesOf(verdict)).toEqual([]);
  expect(finding(verdict, 'probed').details).toEqual([
    'src/price.js:1 number changed: caught by is slow',
    'src/price.js:1 call swapped: caught by takes a coupon off',
  ]);
  // For head, for base, for the first wrong fix, for head again after that failure, and in the replay.
  expect(log.readLines()).toHaveLength(5);
});

test('a new test that needs a slow one before it is run with its whole file', async () => {
  const log = createLog();
  const far = `it('is far', () => { ${log.append("'ran'")} });`;
  const slow = `
    let isOpen;
    it('opens', function () {
      ${CLAIM_TO_BE_SLOW}
      isOpen = true;
    });
    // more`;
  const project = shop({ 'test/other.js': far }).edit('test/price.js', '// more', slow).commit();
  const verdict = await fixed(project, `assert.ok(isOpen); ${SYMPTOM}`).json(['probe', '--max', '2']);
  expect(finding(verdict, 'probed').message).toMatch(/^2 wrong fixes: 1 caught, 1 survived/);
  expect(log.readLines()).toHaveLength(1);
});

test("a test that the user's filter leaves out catches nothing", async () => {
  const more = `
    it('is slow', function () { ${CLAIM_TO_BE_SLOW} });
    describe('manual', () => { it('is new', () => { ${BEHAVIOUR} }); });
    // more`;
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

/** Probes with a new test that checks nothing, and passes by how often it has run. */
function probeFlaky(passes: string) {
  const log = createLog();
  const flaky = `
    ${log.append("''")}
    const runs = require('node:fs').statSync(${JSON.stringify(log.file)}).size;
    assert.ok(${passes});
  `;
  return fixed(shop(), flaky).json(ONE);
}

test.each([
  ['in all runs but the third and fourth', 'runs < 3 || runs > 4'],
  ['only in its first two runs', 'runs <= 2'],
  ['only in its first run', 'runs <= 1'],
])('a test that passes %s is reported as flaky, not as one that catches a wrong fix', async (_, passes) => {
  const verdict = await probeFlaky(passes);
  expect(rulesOf(verdict)).toEqual(['newly-flaky']);
  expect(finding(verdict, 'probed')).toBeUndefined();
});

// These never fail on head's own source, so nothing shows that they are flaky.
test.each([
  ['every other time', 'runs % 2 === 1'],
  ['only in its first three runs', 'runs <= 3'],
])('a test that passes %s catches no wrong fix', async (_, passes) => {
  expect(finding(await probeFlaky(passes), 'probed').details).toEqual(['src/price.js:1 number changed: survived']);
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

test('--max takes only a whole number', async () => {
  expect(await shop().cli(['probe', '--max', 'many'])).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('whole number'),
  });
});
