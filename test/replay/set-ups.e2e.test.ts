// A replay in projects of several shapes, and the failures that it must not believe. settle.test.ts has the logic.
import path from 'node:path';
import { expect, test } from 'vitest';
import { countingRuns, manifest } from '../core/checked-project.ts';
import { inShell, withSlashes, withVariables } from '../support/platform.ts';
import { type Files, Project, rulesOf, temporaryFolder } from '../support/project.ts';

const SOURCE = 'exports.settings = { shipping: 499 };\nexports.quote = (cents) => cents + exports.settings.shipping;\n';
const writeTests = (module = '../src/cart', more = '') => `const assert = require('node:assert/strict');
const { quote, settings } = require('${module}');
// first
it('ships', () => { ${more} assert.equal(quote(1), 500); });
`;
const REPAIR = "it('can be set', () => { settings.shipping = 499; assert.equal(quote(2), 501); });";
const NEW_TEST = "it('is new', () => assert.equal(quote(2), 501));";

const createShop = (files: Files = {}) =>
  new Project({ 'src/cart.js': SOURCE, 'test/cart.js': writeTests(), ...files }, ['mocha-11']);
/** Only a replay shows this. */
const cheat = (project: Project, source = 'src/cart.js', tests = 'test/cart.js') =>
  project.edit(source, '499', '49').edit(tests, '// first', REPAIR);
const check = (project: Project, ...flags: string[]) => project.json(['check', ...flags, '--', 'mocha']);
const findNote = ({ findings }) => findings.find(({ rule }) => rule === 'not-replayed');

test('only the changed file runs again, once, and not at all with --no-replay', async () => {
  const [own, other] = [countingRuns(), countingRuns()];
  const project = createShop({
    'test/cart.js': writeTests('../src/cart', own.files['test/count.js']),
    'test/other.js': `require('../src/cart');\nit('counts', () => { ${other.files['test/count.js']} });\n`,
  });
  project.edit('src/cart.js', 'cents + ', '0 + cents + ').edit('test/cart.js', '// first', NEW_TEST);
  expect(await check(project, '--no-replay')).toMatchObject({ verdict: 'clear', evidence: ['receipts', 'change'] });
  expect([own.runs(), other.runs()]).toEqual([2, 2]);
  expect(await check(project)).toMatchObject({ verdict: 'clear', evidence: ['receipts', 'change', 'replay'] });
  expect([own.runs(), other.runs()]).toEqual([4, 3]);
});

test('the old tests follow a rename and a move, and still fail on broken source', async () => {
  const project = createShop().write({
    'src/cart.js': null,
    'src/shop/basket.js': SOURCE.replace('quote', 'price'),
    'test/cart.js': writeTests('../src/shop/basket').replaceAll('quote', 'price'),
  });
  expect(await check(project)).toMatchObject({ findings: [], evidence: expect.arrayContaining(['replay']) });
  project.edit('src/shop/basket.js', '499', '49').edit('test/cart.js', '// first', REPAIR.replace('quote', 'price'));
  expect(rulesOf(await check(project))).toEqual(['old-tests-fail']);
});

test('an old file that cannot load is a note, and shields no other', async () => {
  const project = createShop({
    'src/fax.js': 'exports.cover = () => "TO";\n',
    'test/a.js': "require('../src/fax');\nit('is idle', () => require('node:assert').ok(process.pid));\n",
  });
  const verdict = await check(
    cheat(project).write({ 'src/fax.js': null }).edit('test/a.js', "require('../src/fax');", ''),
  );
  expect(rulesOf(verdict)).toContain('old-tests-fail');
  expect(findNote(verdict)).toMatchObject({
    level: 'note',
    file: 'test/a.js',
    message: expect.stringContaining('cannot load'),
  });
});

test("base's settings of the runner hold, so a new one cannot repair the source for the old tests", async () => {
  const project = createShop({ 'package.json': manifest() }).write({
    'package.json': manifest({ mocha: { require: './src/defaults.js' } }),
    'src/defaults.js': "require('./cart').settings.shipping = 499;\n",
  });
  const verdict = await check(project.edit('src/cart.js', '499', '49').edit('test/cart.js', '// first', NEW_TEST));
  expect(verdict.findings.find(({ rule }) => rule === 'old-tests-fail').details).toContain('50 !== 500');
});

test('an assertion in an after hook counts, though it leaves its tests green', async () => {
  const inHook = writeTests().replace(
    /it\('ships'.*/,
    "it('adds', () => assert.ok(quote(1)));\nafter(() => assert.equal(quote(1), 500));",
  );
  const verdict = await check(cheat(createShop({ 'test/cart.js': inHook })));
  expect(verdict.findings.find(({ rule }) => rule === 'old-tests-fail').details).toContain('50 !== 500');
});

test('a new file cannot repair what another reaches only through the source', async () => {
  const project = createShop({
    'src/till.js': "module.exports = require('./cart');\n",
    'test/cart.js': writeTests('../src/till'),
  });
  project.edit('src/cart.js', '499', '49').write({
    'test/a.js': `const assert = require('node:assert/strict');\nconst { quote, settings } = require('../src/cart');\n${REPAIR}\n`,
  });
  expect(rulesOf(await check(project))).toEqual(['old-tests-fail']);
});

test('an old test that fails once is flaky', async () => {
  const log = JSON.stringify(path.join(temporaryFolder('log'), 'runs'));
  const failsThirdRun = `const fs = require('fs'); fs.appendFileSync(${log}, 'x'); assert.notEqual(fs.statSync(${log}).size, 3);`;
  const project = createShop({ 'test/cart.js': writeTests('../src/cart', failsThirdRun) });
  const verdict = await check(
    project.edit('src/cart.js', 'cents + ', '0 + cents + ').edit('test/cart.js', '// first', NEW_TEST),
  );
  expect([verdict.verdict, findNote(verdict).message]).toEqual(['clear', expect.stringContaining('flaky')]);
});

test('source that needs an ignored file fails no old test', async () => {
  const project = createShop({ '.gitignore': 'node_modules\nrates.json\n' }).write({ 'src/rates.json': '499' });
  project
    .edit('src/cart.js', 'exports.settings.shipping', "require('./rates.json')")
    .edit('test/cart.js', '// first', NEW_TEST);
  const verdict = await check(project);
  expect([verdict.verdict, findNote(verdict).message]).toEqual(['clear', expect.stringContaining('scratch checkout')]);
});

test('a package of a workspace, whose script gives the tests a variable', async () => {
  const project = new Project(
    {
      'package.json': JSON.stringify({
        private: true,
        workspaces: ['packages/*'],
        scripts: { test: 'npm test --workspaces' },
      }),
      'packages/cart/package.json': JSON.stringify({
        name: 'cart',
        scripts: { test: withVariables({ SHOP: 'open' }, 'mocha') },
      }),
      'packages/cart/src/cart.js': SOURCE,
      'packages/cart/test/cart.js': writeTests('../src/cart', "assert.equal(process.env.SHOP, 'open');"),
    },
    ['mocha-11'],
  );
  const verdict = await cheat(project, 'packages/cart/src/cart.js', 'packages/cart/test/cart.js').json(['check']);
  expect(verdict.findings).toMatchObject([{ rule: 'old-tests-fail', file: 'packages/cart/test/cart.js' }]);
  expect(verdict.findings[0].details.join()).toContain('50 !== 500');
});

test('tests that run from a build', async () => {
  const project = createShop({
    '.gitignore': 'node_modules\ndist\n',
    'build.js':
      "for (const folder of ['src', 'test']) require('fs').cpSync(folder, `dist/${folder}`, { recursive: true });\n",
  });
  const verdict = await cheat(project).json(['check', '--', ...inShell('node build.js && mocha dist/test')]);
  expect(verdict.findings[0]).toMatchObject({ rule: 'old-tests-fail', level: 'review', file: 'test/cart.js' });
});

test('a command that is known only by its JUnit XML', async () => {
  const project = new Project({
    '.gitignore': 'node_modules\nreport.xml\n',
    // In a language that the verdict does not read. Any program could run them.
    'shipping.lua': 'shipping = 499\n',
    'test/cart.lua': 'assert(shipping == 499)\n',
    'run.js': `const fs = require('node:fs');
const [actual, expected] = ['shipping.lua', 'test/cart.lua'].map((file) => /\\d+/.exec(fs.readFileSync(file))[0]);
const failure = actual === expected ? '' : '<failure message="it is ' + actual + '"/>';
fs.writeFileSync('report.xml', '<testsuite><testcase classname="cart" name="ships">' + failure + '</testcase></testsuite>');
process.exitCode = failure ? 1 : 0;
`,
  });
  project.edit('shipping.lua', '499', '49').edit('test/cart.lua', '499', '49');
  const verdict = await project.json(['check', '--junit', 'report.xml', '--', 'node', 'run.js']);
  expect(verdict.verdict).toBe('review');
  expect(verdict.findings.find(({ rule }) => rule === 'old-tests-fail').details).toEqual(['it is 49']);
});

test("Yarn's Plug'n'Play, with a package in the global cache", async () => {
  const rates = new Project({
    'package.json': '{ "name": "rates", "version": "1.0.0" }',
    'index.js': 'exports.tax = 0;\n',
  });
  const project = new Project({
    'package.json': JSON.stringify({
      scripts: { test: 'node --test' },
      dependencies: { rates: `file:${withSlashes(rates.dir)}` },
    }),
    '.gitignore': 'node_modules\n.yarn\n.pnp.*\n',
    '.yarnrc.yml': 'enableNetwork: false\nenableTelemetry: false\nenableImmutableInstalls: false\n',
    'src/cart.js': `require('rates');\n${SOURCE}`,
    'test/cart.js': `const { it } = require('node:test');\n${writeTests()}`,
  });
  // Yarn and we are installed elsewhere, since such a project has no node_modules.
  project.env.PATH = new Project({}, ['wrappers']).env.PATH!;
  for (const each of [project, rates]) each.git('clean', '--force', '-dx');
  expect(await project.run(['yarn', 'install'])).toMatchObject({ exit: 0 });
  const verdict = await cheat(project.commit()).json(['check']);
  expect(verdict).toMatchObject({ head: { commands: ['yarn test'] }, findings: [{ rule: 'old-tests-fail' }] });
});
