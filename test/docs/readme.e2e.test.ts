// What the README shows is taken from its text and run.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { type Files, Project, ROOT, temporaryFolder } from '../support/project.ts';

const README = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8');

/** The first match in the README, which must have one. */
function shown(pattern: RegExp) {
  const found = pattern.exec(README)?.[1];
  if (!found) throw new Error(`The README has nothing like ${pattern}`);
  return found;
}

const sh = (project: Project, line: string) =>
  project.run(['sh', '-c', line], { env: { NODE_PATH: project.path('node_modules'), TMPDIR: temporaryFolder('tmp') } });

const ASSERT = "require('node:assert').equal(Math.max(1, 2), 2)";
const EXPECT = "test('max', () => { expect(Math.max(1, 2)).toBe(2); });";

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
  'pytest, or any JUnit XML': [[], (line) => [line, { 'test_a.py': 'def test_max():\n    assert max(1, 2) == 2\n' }]],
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
    const { exit, stdout, stderr } = await sh(project, command);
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
  const [check, probe] = [shown(/^(npx test-receipt check) /m), shown(/^(npx test-receipt probe) /m)];
  const project = ages().edit('age.js', '> 21', '>= 18');
  project.write({ 'age.test.js': suite('isAdult(30), true', 'isAdult(3), false', 'isAdult(20), true') });
  expect(await sh(project, check)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^CLEAR/m) });
  expect(await sh(project, probe)).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^REVIEW[^]*age > 18/m) });
  project.write({ 'age.test.js': suite('isAdult(30), true') });
  expect(await sh(project, check)).toMatchObject({ exit: 1, stdout: expect.stringMatching(/^HOLD[^]*test-removed/m) });
});

test('its run and diff hold on a skipped test', async () => {
  const [project, base] = [ages(), path.join(temporaryFolder('receipts'), 'base')];
  const run = `${shown(/`(npx test-receipt run --)`/)} npm test`;
  await sh(project, `${run} && mv test-receipts "${base}"`);
  await sh(project.edit('age.test.js', "test('isAdult(3)", "test.skip('isAdult(3)"), run);
  const diff = shown(/`(npx test-receipt diff BASE HEAD)`/).replace('BASE HEAD', `"${base}" test-receipts`);
  expect(await sh(project, diff)).toMatchObject({ exit: 1, stdout: expect.stringContaining('newly-skipped') });
});

test('its hold is what the demo prints, and the demo cleans up', async () => {
  const temporary = temporaryFolder('demo');
  const { exit, stdout, stderr } = await new Project().run(['node', path.join(ROOT, 'examples/demo.mjs')], {
    env: { TMPDIR: temporary },
  });
  expect(exit, stderr).toBe(0);
  expect(stdout).toMatch(/^CLEAR/m);
  expect(stdout).toContain(shown(/^```\n(HOLD[^`]+)```/m));
  expect(fs.readdirSync(temporary).filter((name) => name.includes('demo'))).toEqual([]);
});
