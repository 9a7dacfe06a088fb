import { expect, test } from 'vitest';
import { planCheck } from '@test-receipt/core';
import { LACKS } from '../support/platform.ts';
import { type Files, Project } from '../support/project.ts';

const withScripts = (scripts: object, more: object = {}) => JSON.stringify({ scripts, ...more });
const WORKSPACE = {
  'package.json': withScripts({}, { workspaces: ['a'] }),
  'a/package.json': withScripts({ test: 'jest' }),
};

test.for<[string, Files, RegExp]>([
  ['a script that runs once', { 'package.json': withScripts({ test: 'vitest' }) }, /^npm test$/],
  ['a watching Jest', { 'package.json': withScripts({ test: 'jest --watch' }) }, /^npm test -- --watch=false/],
  ['a watching Vitest', { 'package.json': withScripts({ test: 'vitest --watch' }) }, /^npm test -- --run$/],
  ['a watcher that is not last', { 'package.json': withScripts({ test: 'jest --watch && tsc' }) }, /^npm test$/],
  ['only test:unit', { 'package.json': withScripts({ 'test:unit': 'vitest' }) }, /^npm run test:unit$/],
  ['workspaces', { ...WORKSPACE, 'tools/test_a.py': '' }, /^npm test --workspaces --if-present$/],
  ['workspaces in a pytest project', { ...WORKSPACE, 'pytest.ini': '' }, /pytest$/],
  ["a manage.py that is not Django's", { 'manage.py': 'import flask', 'test_a.py': '' }, /pytest$/],
])('the command of a project with %s', ([, files, command]) => {
  expect(planCheck({ cwd: new Project(files).dir }).argv.join(' ')).toMatch(command);
});

test.for<[string, Files]>([
  ['Django', { 'manage.py': 'import django', 'shop/test_a.py': '' }],
  ['unittest', { 'tests.py': '' }],
])('a project of %s gets its recipe', ([runner, files]) => {
  const nextStep = expect.stringContaining(`${runner} is recorded through JUnit XML`);
  expect(() => planCheck({ cwd: new Project(files).dir })).toThrow(expect.objectContaining({ nextStep }));
});

test.skipIf(LACKS.terminal)("head's command gets no terminal to read from, on which Vitest would watch", async () => {
  const check = [
    'test-receipt',
    'check',
    '--',
    'node',
    '-p',
    '`in ${process.stdin.isTTY}, out ${process.stdout.isTTY}`',
  ];
  const { stdout } = await new Project().run(['python', '-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ...check]);
  expect(stdout).toContain('in undefined, out true');
});
