import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { inShell, LACKS, toLegalName, withVariables } from '../support/platform.ts';
import { copyPackage, type Files, Project, rulesOf, temporaryFolder } from '../support/project.ts';
import { JEST, MOCHA, NODE_TEST, PYTEST } from './one-test.ts';
import { receiptOf, run, runsOf } from './wrapped.ts';

const scripted = (script: string, more = {}): Files => ({
  'package.json': JSON.stringify({ name: 'a', private: true, scripts: { test: script }, ...more }),
});

describe.concurrent('a script', () => {
  const mochaByPath = `"${process.execPath}" node_modules/mocha/bin/mocha.js`;
  const seesFlag = { 'test/a.js': "it('has the flag', () => void gc());\n" };

  test.for([
    ['starts several runners', 'mocha && node --test a.test.js && mocha -g sums', ['mocha', 'node-test', 'mocha']],
    ['names the reporter too', 'mocha --require ./node_modules/test-receipt/dist/mocha.js', ['mocha']],
    ['names the node:test reporter too', 'node --test --test-reporter=test-receipt/node-test a.test.js', ['node-test']],
    ['calls run itself', 'test-receipt run -- mocha', ['mocha']],
    ['runs Mocha from a program', `node -e "new (require('mocha'))().addFile('test/a.js').run()"`, ['mocha']],
    ['keeps only PATH', 'env -i PATH="$PATH" mocha', ['mocha']],
    ['goes on to pytest', 'mocha && pytest', ['mocha', 'pytest']],
  ] as const)('that %s', async ([, script, runners], { skip }) => {
    skip(script.startsWith('env ') && LACKS.posixShell);
    const project = new Project({ ...MOCHA, ...NODE_TEST, ...PYTEST, ...scripted(script) }, ['mocha-11']);
    expect(await run(project, ['npm', 'test'])).toMatchObject({ exit: 0, stderr: '' });
    expect(runsOf(project)).toEqual(runners.map((runner) => `${runner} passed`));
  });

  test.for([
    ['NODE_OPTIONS=--expose-gc mocha', 'npm', {}],
    ['NODE_OPTIONS=--expose-gc mocha', 'npm', { 'odd-name': '1' }],
    ['NODE_OPTIONS=--expose-gc mocha', 'pnpm', {}],
    [`cross-env NODE_OPTIONS=--expose-gc ${mochaByPath}`, 'npm', {}],
  ] as const)('that sets its own options: %s, by %s, with %j', async ([script, manager, env], { skip }) => {
    skip(!script.startsWith('cross-env ') && LACKS.posixShell);
    const project = new Project({ ...seesFlag, ...scripted(script) }, ['mocha-11', 'wrappers']);
    expect(await run(project, [manager, 'test'], { env })).toMatchObject({ exit: 0 });
    expect(runsOf(project)).toEqual(['mocha passed']);
  });
});

test.concurrent("tests get the user's variables, and a runner that they start is not recorded", async () => {
  const text = `it('starts another', () => {
    require('assert').deepEqual([process.env.NODE_OPTIONS, process.env['odd-name']], ['--no-warnings', 'kept']);
    require('child_process').execSync('node a.test.js');
    require('child_process').execSync('node a.test.js', { env: { PATH: process.env.PATH } });
  }).timeout(0);`;
  const project = new Project({ 'test/a.js': text, ...NODE_TEST }, ['mocha-11']);
  await run(project, ['mocha'], { env: { NODE_OPTIONS: '--no-warnings', 'odd-name': 'kept' } });
  expect(runsOf(project)).toEqual(['mocha passed']);
});

test.concurrent('a run that a test starts is recorded on its own account', async () => {
  const project = new Project(NODE_TEST);
  await run(project, ['node', '--test'], { env: { TEST_RECEIPT_INSIDE: '1', NODE_TEST_CONTEXT: 'child-v8' } });
  expect(runsOf(project)).toEqual(['node-test passed']);
});

test.concurrent('turbo runs the tests again although it has a result in its cache', async () => {
  const root = { name: 'root', private: true, packageManager: 'npm@10.0.0', workspaces: ['packages/*'] };
  const project = new Project(
    {
      '.gitignore': 'node_modules\n.turbo\n',
      'package.json': JSON.stringify(root),
      'package-lock.json': '{ "lockfileVersion": 3, "packages": {} }',
      'turbo.json': '{ "tasks": { "test": {} } }',
      'packages/a/package.json': scripted('mocha')['package.json']!,
      'packages/a/test/a.js': MOCHA['test/a.js'],
    },
    ['mocha-11', 'wrappers'],
  );
  const env = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
  expect(await project.run(['turbo', 'test'], { env })).toMatchObject({ exit: 0 });
  expect(await run(project, ['turbo', 'test'], { env })).toMatchObject({ exit: 0 });
  expect(receiptOf(project).runs).toMatchObject([{ directory: 'packages/a', tests: [{ status: 'passed' }] }]);
});

test.concurrent('from a git hook, the receipt is of the working tree and the commit is as it was staged', async () => {
  const project = new Project({ ...MOCHA, 'b.js': '' }, ['mocha-11']);
  project.writeGitHook('pre-commit', 'test-receipt run -- mocha >/dev/null');
  project.write({ 'b.js': 'staged\n', 'c.js': 'untracked\n' }).git('commit', '--quiet', '--message=m', 'b.js');
  expect(project.git('status', '--porcelain')).toBe('?? c.js\n');
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear' });
});

test.concurrent('spaces and quotes in the paths of the package, the project and the temporary folder', async () => {
  const odd = path.join(temporaryFolder(), toLegalName(`it's a "folder" $HOME`));
  copyPackage(odd);
  const files = { 'my app/test/a.js': MOCHA['test/a.js'] };
  const project = new Project(files, ['mocha-11']);
  // Only the shim on the PATH can attach to a runner whose options were cleared.
  const second = LACKS.posixShell ? 'mocha' : withVariables({ NODE_OPTIONS: '' }, 'mocha');
  const argv = ['node', path.join(odd, 'dist/bin.cjs'), 'run', '--', ...inShell(`mocha && ${second}`)];
  expect(await project.run(argv, { cwd: 'my app', env: { TMPDIR: odd } })).toMatchObject({ exit: 0, stderr: '' });
  expect(runsOf(project)).toEqual(['mocha passed', 'mocha passed']);
  // Node 22 and later keep their own cache in the temporary folder.
  expect(fs.readdirSync(odd).filter((name) => name !== 'node-compile-cache')).toEqual(['dist', 'package.json']);
});

describe.concurrent('beside a runner that passed', () => {
  const files = { ...JEST, ...NODE_TEST, 'never.js': 'module.exports = () => new Promise(() => {});\n' };

  test.for([
    ['--globalSetup=./never.js', ['jest unfinished'], ['incomplete']],
    ['--listTests', ['jest'], []],
    ['--version', [], []],
  ] as const)('jest %s', async ([flag, runs, rules]) => {
    const project = new Project(files, ['jest-30']);
    expect(await run(project, inShell(`node a.test.js && jest ${flag}`))).toMatchObject({ exit: 0 });
    expect(runsOf(project)).toEqual(['node-test passed', ...runs]);
    expect(rulesOf(await project.json(['verify']))).toEqual(rules);
  });

  test('a node --test that fails before its first test, and is masked', async () => {
    const project = new Project(files);
    await run(project, inShell('node a.test.js && node --test no-such-file.js || exit 0'));
    expect(receiptOf(project).runs.map(({ exitCode }) => exitCode)).toEqual([0, 1]);
    expect(rulesOf(await project.json(['verify']))).toContain('exit-masked');
  });
});

test.concurrent('Jest still picks its terse reporter for a coding agent', async () => {
  const project = new Project(JEST, ['jest-30']);
  const { stderr } = await run(project, ['jest'], { env: { AI_AGENT: '1' } });
  expect([stderr.includes('1 passed'), stderr.includes('PASS')]).toEqual([true, false]);
  expect(runsOf(project)).toEqual(['jest passed']);
});

test.concurrent('where nothing can attach, the verdict names the line to add', async () => {
  const project = new Project(NODE_TEST);
  // Node does not start on Windows without SYSTEMROOT.
  const withoutVariables = `import os, subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], env={k: v for k, v in os.environ.items() if k == "SYSTEMROOT"}))`;
  expect(await run(project, ['python', '-I', '-c', withoutVariables, process.execPath, '--test'])).toMatchObject({
    exit: 0,
  });
  expect(await project.cli(['verify', '--verbose'])).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining('--test-reporter=test-receipt/node-test'),
  });
});
