import { expect, test } from 'vitest';
import { withVariables } from '../support/platform.ts';
import { Project, rulesOf } from '../support/project.ts';
import { manifest, PRICE, testsOf } from './checked-project.ts';

/** Like the real task runners, it asks git for a branch that a scratch checkout lacks. */
const AFFECTED = `const { execSync } = require('node:child_process');
const changed = execSync('git diff --name-only main -- packages').toString().match(/^packages.\\w+/gm) ?? [];
for (const cwd of new Set(changed)) execSync('npm run ' + process.argv[2], { cwd, stdio: 'inherit' });
`;

function aWorkspace() {
  const packages = ['a', 'b'].flatMap((name) => [
    [`packages/${name}/package.json`, manifest({ name, scripts: { test: withVariables({ RATE: 'on' }, 'mocha') } })],
    [`packages/${name}/src/price.js`, `if (!process.env.RATE) throw new Error('no rate');\n${PRICE}`],
    [`packages/${name}/test/price.js`, testsOf('../src/price')],
  ]);
  return new Project({ 'affected.js': AFFECTED, ...Object.fromEntries(packages) }, ['mocha-11']);
}

const checkAffected = (project: Project) => project.json(['check', '--partial', '--', 'node', 'affected.js', 'test']);

test('base runs the script of each package that head ran, and a test that its config leaves out holds', async () => {
  const project = aWorkspace().edit('packages/a/src/price.js', 'net * 1.2', '1.2 * net');
  const harmless = await checkAffected(project);
  expect([harmless.verdict, harmless.base.counts.passed]).toEqual(['clear', 2]);

  project.write({ 'packages/a/.mocharc.json': '{ "grep": "adds" }' });
  expect((await checkAffected(project)).findings[0]).toMatchObject({ rule: 'test-not-run', level: 'hold' });
});

test('a command that picks no package is clear for prose, and a review for code', async () => {
  const project = aWorkspace().write({ 'README.md': 'A shop.\n' });
  expect(await checkAffected(project)).toMatchObject({ verdict: 'clear', exit: 0 });
  const verdict = await checkAffected(project.write({ 'shared.js': 'exports.rate = 1.2;\n' }));
  expect([verdict.verdict, rulesOf(verdict)]).toEqual(['review', ['zero-executed']]);
});
