// A checkout that git cannot read is never taken for a plain folder in silence.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, temporaryFolder } from '../support/project.ts';

const FILES = { 'a.test.js': "require('node:test')('passes', () => {});", 'sub/kept': '' };
const OTHER_OWNER = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
const WITH_REPORTER = [
  'node',
  '--test',
  '--test-reporter=test-receipt/node-test',
  '--test-reporter-destination=stdout',
];

/** A PATH with Node and the project's programs alone. */
function withoutGit(project: Project) {
  const folder = temporaryFolder('bin');
  fs.symlinkSync(process.execPath, path.join(folder, path.basename(process.execPath)));
  return { PATH: [folder, project.path('node_modules/.bin')].join(path.delimiter) };
}

const damage = (file: string, text: string) => (project: Project) => {
  project.write({ [file]: text });
  return {};
};

test.for<[string, (project: Project) => Record<string, string>, RegExp]>([
  ['belongs to another user', () => OTHER_OWNER, /dubious ownership[^]*--add safe\.directory[^]*If you trust/],
  ['has a broken config', damage('.git/config', '[core'), /bad config line[^]*"git status"/],
  ['has a broken HEAD', damage('.git/HEAD', 'junk'), /not a git repository[^]*Mend its \.git folder/],
  ['has a broken branch', damage('.git/refs/heads/main', 'junk'), /fatal: [^]*"git log"/],
  ['has lost its commit', damage('.git/refs/heads/main', '1'.repeat(40)), /bad object[^]*"git log"/],
  ['is on a machine with no git', withoutGit, /git could not be started[^]*Install git/],
])(
  'in a checkout that %s, run and a reporter give the cause and the cure, and record it as a plain folder',
  async ([, prepare, message]) => {
    const project = new Project(FILES);
    const env = prepare(project);
    const said = expect.stringMatching(message);
    expect(await project.cli(['run', '--', 'node', '-p', '1'], { env, cwd: 'sub' })).toEqual({
      exit: 0,
      stdout: '1\n',
      stderr: said,
    });
    expect(await project.run(WITH_REPORTER, { env })).toMatchObject({ exit: 0, stderr: said });
    const { verdict, head } = await project.json(['diff', 'test-receipts', 'test-receipts'], { env });
    expect([verdict, head.commit]).toEqual(['clear', undefined]);
  },
);

test('a broken index stops run, and not a reporter', async () => {
  const project = new Project(FILES).write({ '.git/index': 'junk' });
  const said = expect.stringMatching(/index file[^]*"git status"/);
  expect(await project.cli(['run', '--', 'node', '-p', '1'])).toEqual({ exit: 2, stdout: '', stderr: said });
  expect(await project.run(WITH_REPORTER)).toMatchObject({ exit: 0, stderr: said });
});

test('the other commands say so too, and the hook lets the agent go', async () => {
  const project = new Project(FILES);
  const said = expect.stringContaining('safe.directory');
  for (const command of ['check', 'probe', 'audit', 'diff a b', 'show', 'import a.xml', 'accept a --reason=b']) {
    expect(await project.cli(command.split(' '), { env: OTHER_OWNER }), command).toMatchObject({
      exit: 2,
      stderr: said,
    });
  }
  expect(await project.cli(['verify'], { env: OTHER_OWNER })).toMatchObject({ stderr: said });
  expect(await project.cli(['hook'], { env: OTHER_OWNER })).toMatchObject({ exit: 0, stdout: said });
});

const replaceDotGit = (files: Record<string, string>) => (project: Project) => {
  fs.rmSync(project.path('.git'), { recursive: true });
  project.write(files);
  return {};
};

test.for<[string, (project: Project) => Record<string, string>]>([
  ['is in no checkout, with no git', (project) => ({ ...replaceDotGit({})(project), ...withoutGit(project) })],
  ['has a .git with no repository in it', replaceDotGit({ '.git/hooks/pre-commit': '' })],
  ['is a copy of a worktree', replaceDotGit({ '.git': 'gitdir: ../gone/.git/worktrees/a' })],
  ['lies below GIT_CEILING_DIRECTORIES', (project) => ({ GIT_CEILING_DIRECTORIES: project.dir })],
])('a folder that %s is recorded and verified', async ([, prepare]) => {
  const project = new Project({ 'sub/a.test.js': FILES['a.test.js'] });
  const where = { env: prepare(project), cwd: 'sub' };
  expect(await project.cli(['run', '--', 'node', 'a.test.js'], where)).toMatchObject({ exit: 0, stderr: '' });
  const { verdict, head } = await project.json(['verify'], where);
  expect([verdict, head.commit]).toEqual(['clear', undefined]);
});
