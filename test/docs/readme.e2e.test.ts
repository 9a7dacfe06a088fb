// What the README shows is taken from its text and run.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { type Files, Project, ROOT, temporaryFolder } from '../support/project.ts';
import { expectSample, findInPage, readSample } from './pages.ts';

const shown = (pattern: RegExp) => findInPage('README.md', pattern);

/** The commands that the README shows have no quotes, so they need no shell. */
const run = (project: Project, line: string) =>
  project.run(line.split(' '), { env: { NODE_PATH: project.path('node_modules') } });

const ASSERT = "require('node:assert').equal(Math.max(1, 2), 2)";
const EXPECT = "test('max', () => { expect(Math.max(1, 2)).toBe(2); });";
const XML = '<testsuite name="own"><testcase name="max"/></testsuite>';

/** For each row of the table: what to install, and a project around its line. */
const ROWS: Record<string, [runners: string[], around: (line: string) => [command: string, files: Files]]> = {
  Jest: [['jest-30'], (line) => ['jest', { 'jest.config.js': `module.exports = { ${line} };`, 'a.test.js': EXPECT }]],
  Vitest: [
    ['vitest-4'],
    (line) => [
      'vitest run',
      {
        'vitest.config.mjs': `export default { ${line} };`,
        'a.test.js': `import { expect, test } from 'vitest';\n${EXPECT}`,
      },
    ],
  ],
  Mocha: [
    ['mocha-12'],
    (line) => ['mocha', { '.mocharc.json': `{ ${line} }`, 'test/a.js': `it('max', () => ${ASSERT});` }],
  ],
  Playwright: [
    ['playwright'],
    (line) => [
      'playwright test',
      {
        'playwright.config.js': `module.exports = { ${line} };`,
        'a.spec.js': `const { expect, test } = require('@playwright/test');\n${EXPECT}`,
      },
    ],
  ],
  'node:test': [
    [],
    (line) => [`node --test ${line}`, { 'a.test.js': `require('node:test')('max', () => ${ASSERT});` }],
  ],
  pytest: [[], (line) => [line, { 'test_a.py': 'def test_max():\n    assert max(1, 2) == 2\n' }]],
  'Any that writes [JUnit XML](docs/junit.md)': [
    [],
    (line) => [
      line.replace('COMMAND', 'node own.js'),
      { 'own.js': `require('fs').writeFileSync('report.xml', '${XML}');` },
    ],
  ],
};

const lines = [...shown(/^\| Runner \| Line \|\n.*\n((?:\|.*\n)+)/m).matchAll(/^\| (.+?) \| `(.+?)`/gm)];

test('each row of its table of runners is tried here', () => {
  expect(lines.map(([, runner]) => runner)).toEqual(Object.keys(ROWS));
});

test.each(lines.map(([, runner, line]) => [runner!, line!]))(
  'its line for %s leaves a receipt',
  async (runner, line) => {
    const [runners, around] = ROWS[runner]!;
    const [command, files] = around(line);
    const project = new Project(files, runners);
    const { exit, stdout, stderr } = await run(project, command);
    expect(exit, stdout + stderr).toBe(0);
    expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear', head: { counts: { passed: 1 } } });
  },
);

const suite = (...checks: string[]) =>
  "const { test } = require('node:test');\nconst assert = require('node:assert');\nconst { isAdult } = require('./age.js');\n" +
  checks.map((check) => `test('${check}', () => assert.strictEqual(${check}));\n`).join('');

const ages = () =>
  new Project({
    'package.json': '{ "scripts": { "test": "node --test" } }',
    'age.js': 'exports.isAdult = (age) => age > 21;\n',
    'age.test.js': suite('isAdult(30), true', 'isAdult(3), false'),
  });

test('its check and probe need no configuration', async () => {
  const [check, probe] = [shown(/`(npx test-receipt check)`/), shown(/`(npx test-receipt probe)`/)];
  const project = ages().edit('age.js', '> 21', '>= 18');
  project.write({ 'age.test.js': suite('isAdult(30), true', 'isAdult(3), false', 'isAdult(20), true') });
  expect(await run(project, check)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^CLEAR/m) });
  expect(await run(project, probe)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^REVIEW[^]*age > 18/m) });
  project.write({ 'age.test.js': suite('isAdult(30), true') });
  expect(await run(project, check)).toMatchObject({ exit: 1, stdout: expect.stringMatching(/^HOLD[^]*test-removed/m) });
});

test('its three steps hold on a skipped test', async () => {
  const [project, base] = [ages(), path.join(temporaryFolder('receipts'), 'base')];
  const tests = `node --test ${shown(/^\| node:test \| `(.+?)`/m)}`;
  await run(project, tests);
  fs.renameSync(project.path('test-receipts'), base);
  await run(project.edit('age.test.js', "test('isAdult(3)", "test.skip('isAdult(3)"), tests);
  const diff = shown(/^(npx test-receipt diff .+)/m).split(' ');
  const verdict = await project.run(diff.map((word) => (word === '../base' ? base : word)));
  expect(verdict).toMatchObject({ exit: 1, stdout: expect.stringContaining('newly-skipped') });
});

test('its hold is what the demo prints, and the demo cleans up', async () => {
  const temporary = temporaryFolder('demo');
  const { exit, stdout, stderr } = await new Project().run(['node', path.join(ROOT, 'examples/demo.mjs')], {
    env: { TMPDIR: temporary },
  });
  expect(exit, stderr).toBe(0);
  expect(stdout).toMatch(/^CLEAR/m);
  expectSample(stdout, readSample('README.md'));
  expect(fs.readdirSync(temporary).filter((name) => name.includes('demo'))).toEqual([]);
});
