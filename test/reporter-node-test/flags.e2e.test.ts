// Flags that Node 20 lacks.
import { expect, test } from 'vitest';
import { receiptOf, run } from '../launch/wrapped.ts';
import { inShell, LACKS } from '../support/platform.ts';
import { Project, rulesOf } from '../support/project.ts';

const FILES = {
  '.gitignore': 'node_modules\nstate.json\n',
  'a.test.js': `const { test } = require('node:test');
    test('adds', { tags: ['sums'] }, () => {});
    test('is skipped', { skip: true }, () => {});
    test('needs a service', () => require('node:assert').ok(process.env.SERVICE));`,
};

test.concurrent('a test that --test-rerun-failures takes from its state file has not run', async () => {
  const project = new Project(FILES, ['node-24']);
  const argv = ['node', '--test', '--test-rerun-failures=state.json'];
  await run(project, argv);
  expect(receiptOf(project).runs).toMatchObject([
    { disabledChecks: [], tests: [{ status: 'passed' }, { status: 'skipped' }, { status: 'failed' }] },
  ]);

  expect(await run(project, argv, { env: { SERVICE: 'up' } })).toMatchObject({ exit: 0 });
  expect(receiptOf(project).runs).toMatchObject([
    { tests: [{ status: 'notRun' }, { status: 'notRun' }, { status: 'passed', attempts: 2 }] },
  ]);
  expect(rulesOf(await project.json(['verify']))).toContain('checks-disabled');
});

const pattern = { test: { 'test-name-pattern': ['adds'] } };
const inOneProcess = { test: { 'test-name-pattern': 'adds', 'test-isolation': 'none' } };
const byVersion = {
  configs: [
    { nodeVersion: 22, config: {} },
    { nodeVersion: 24, config: pattern },
  ],
};

test.concurrent.for<[string, object | undefined, string]>([
  ['node --test --experimental-test-tag-filter=sums', undefined, '--experimental-test-tag-filter=sums'],
  ['NODE_OPTIONS=--test_name_pattern=adds node --test', undefined, '--test-name-pattern=adds'],
  ['node --experimental-config-file=node.config.json --test', byVersion, '--test-name-pattern=adds'],
  ['node --experimental-default-config-file', inOneProcess, '--test-name-pattern=adds'],
])('the filter of %s is in the receipt', async ([script, config, filter], { skip }) => {
  skip(script.startsWith('NODE_OPTIONS=') && LACKS.posixShell);
  const project = new Project({ ...FILES, 'node.config.json': JSON.stringify(config ?? {}) }, ['node-24']);
  expect(await run(project, inShell(script))).toMatchObject({ exit: 0 });

  const { runs, basis } = receiptOf(project);
  expect(runs).toMatchObject([{ completed: true, filters: [filter], tests: [{ title: ['adds'], status: 'passed' }] }]);
  if (config) expect(basis.files).toContainEqual(expect.objectContaining({ path: 'node.config.json', kind: 'config' }));
});
