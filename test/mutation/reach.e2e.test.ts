// Source that tests reach in roundabout ways, and commands that do more than run tests.
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, ROOT, rulesOf } from '../support/project.ts';
import { createLog, finding, FIX, fixed, shop, SYMPTOM } from './coupon-fix.ts';

const ONE = ['probe', '--max', '1'];
const withScript = (script: string) => ({
  'package.json': JSON.stringify({ scripts: { test: script } }),
  'test-receipt.json': '{}',
  '.gitignore': 'node_modules\nout\n',
});

// The first wrong fix gives 1 for these, and only the test named "checks" notices.
test.each([
  [
    'a child process with no variables',
    `it('checks', function () {
      this.timeout(0);
      const code = "require('./src/price').afterCoupon(5, 10)";
      assert.equal(require('node:child_process').execFileSync(process.execPath, ['-p', code], { env: {} }) + '', '0\\n');
    });`,
  ],
  [
    'a server that an earlier test has used',
    `describe('the server', function () {
      this.timeout(0);
      let server;
      const code = "process.on('message', (total) => process.send(require('./src/price').afterCoupon(total, 10)))";
      const ask = (total) => new Promise((answer) => server.once('message', answer).send(total));
      before(() => { server = require('node:child_process').spawn(process.execPath, ['-e', code], { stdio: [0, 1, 2, 'ipc'] }); });
      after(() => server.kill());
      it('answers', () => ask(50));
      it('checks', async function () {
        Object.defineProperty(this.test, 'duration', { get: () => 1000, set() {} });
        assert.equal(await ask(5), 0);
      });
    });`,
  ],
  [
    'a hook that its tests share',
    `describe('a large coupon', () => {
      let left;
      before(() => { left = require('../src/price').afterCoupon(5, 10); });
      it('comes first', () => assert.ok(left >= 0));
      it('checks', () => assert.equal(left, 0));
    });`,
  ],
])('a wrong fix is caught through %s', async (_, tests) => {
  const project = shop({ 'test/other.js': "const assert = require('node:assert/strict');\n// more" });
  const verdict = await project
    .edit('src/price.js', 'total - coupon', FIX)
    .edit('test/other.js', '// more', tests)
    .json(ONE);
  expect(finding(verdict, 'probed').details).toEqual([
    expect.stringMatching(/number changed: caught by (.* › )?checks$/),
  ]);
});

test('a wrong fix is caught by a test that only reads what another left in a cache', async () => {
  const source = (value: string) =>
    `const cache = {};\nconst compute = () => {\n  return ${value};\n};\nexports.getRate = () => (cache.rate ??= compute());\n`;
  const suite = (title: string, claim: string) =>
    `it('${title}', () => require('node:assert').ok(require('../src/rate').getRate() ${claim}));`;
  const files = {
    'src/rate.js': source('1 + 1'),
    'test/a.js': suite('fills', '>= 0'),
    'test/b.js': suite('reads', '=== 2'),
  };
  const verdict = await new Project(files, ['mocha-11'])
    .write({ 'src/rate.js': source('2') })
    .json([...ONE, '--', 'mocha']);
  expect(finding(verdict, 'probed').details).toEqual(['src/rate.js:3 number changed: caught by reads']);
});

test('a wrong fix that loops for ever is ended from within', async () => {
  const body = '{\n  let left = total;\n  for (let n = 0; n !== coupon; n += 1) left--;\n  return left;\n}';
  const { findings } = await shop().edit('src/price.js', 'total - coupon', body).json(['probe', '--max', '4']);
  expect(finding({ findings }, 'probed').details).toContain(
    'src/price.js:3 operator swapped: caught (it hung, and was stopped)',
  );
});

test('lines that no test runs are named once for each function, and cost no run', async () => {
  const added = 'exports.refund = (total) => {\n  if (total < 0) return 0;\n  return total;\n};\n';
  const project = shop().edit('src/price.js', 'exports', `${added}exports`);
  const verdict = await project.edit('src/price.js', 'total - coupon', 'total in [] ? 7 : total - coupon').json(ONE);
  expect(verdict.findings.filter(({ rule }) => rule === 'change-not-covered')).toMatchObject([
    { line: 2, message: expect.stringContaining('2 changed lines in refund') },
    { line: 5, message: expect.stringContaining('1 changed line in afterCoupon') },
  ]);
});

function createTypedShop(log = '') {
  const tsc = path.join(ROOT, 'node_modules/typescript/bin/tsc');
  const project = shop({
    ...withScript(`${log}node "${tsc}" && mocha`),
    'tsconfig.json':
      '{ "compilerOptions": { "strict": true, "module": "node16", "types": [], "outDir": "out", "rootDir": "src" } }',
    'src/price.js': null,
    'src/price.ts': 'export const afterCoupon = (total: number, coupon: number) => total - coupon;\n',
    'src/index.ts':
      "import { afterCoupon } from './price';\nexport const free: number = afterCoupon.length || afterCoupon(1, 1);\n",
    'test/other.js': null,
  });
  return project.edit('test/price.js', '../src', '../out').commit();
}

test('TypeScript is built once for all wrong fixes, and none fails the type check', async () => {
  const builds = createLog();
  const project = createTypedShop(`echo built >> "${builds.file}" && `);
  const verdict = await project.edit('src/price.ts', 'total - coupon', '[total - coupon][0]!').json(['probe']);
  expect(finding(verdict, 'probed').message).toBe('3 wrong fixes: 3 caught');
  // With the switches, and without them for the type check.
  expect(builds.readLines()).toHaveLength(2);
});

test('the switches hide no type error of the change', async () => {
  const verdict = await createTypedShop()
    .edit('src/price.ts', 'total - coupon', '(total - coupon) * ("1" as string)')
    .json(ONE);
  expect([verdict.verdict, finding(verdict, 'probed')]).toEqual(['hold', undefined]);
});

test.each([
  ['a step of the script', { ...withScript('node lint.js && mocha'), 'lint.js': 'process.exit(Number(LONG));' }],
  ['a test', { 'test/other.js': "it('is short', () => require('node:assert').ok(!(LONG)));" }],
])('where %s refuses the instrumented text, the probe is made all the same', async (_, files) => {
  const isLong = "require('node:fs').statSync('src/price.js').size > 200";
  const project = shop(JSON.parse(JSON.stringify(files).replace('LONG', isLong)));
  const verdict = await fixed(project, SYMPTOM).json(['probe', '--max', '2']);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
  expect(finding(verdict, 'probed').message).toMatch(/^2 wrong fixes: 1 caught, 1 survived; 1 of 1/);
});

test('a command that is known only by its JUnit XML is probed by whole runs', async () => {
  const harness = `const left = require('./src/price').afterCoupon(5, 10);
    const failure = left < 0 ? '<failure/>' : '';
    require('node:fs').writeFileSync('out.xml', '<testsuite><testcase name="works">' + failure + '</testcase></testsuite>');
    process.exit(failure ? 1 : 0);`;
  const policy = JSON.stringify({ command: ['node', 'harness.js'], junit: ['out.xml'] });
  const project = shop({ 'harness.js': harness, 'test-receipt.json': policy, '.gitignore': 'node_modules\nout.xml\n' });
  const verdict = await project.edit('src/price.js', 'total - coupon', FIX).json(['probe', '--max', '3']);
  expect(finding(verdict, 'probed').message).toBe('3 wrong fixes: 1 caught, 2 survived');
});
