import fs from 'node:fs';
import { expect, test } from 'vitest';
import { type Files, Project, temporaryFolder } from '../support/project.ts';

const PRINT_CACHE = "require('node:module').getCompileCacheDir()";

/** On a Node that has such a cache, for a user who has named no folder for it. */
function createProject(files: Files = {}) {
  const project = new Project(files, ['node-24']);
  delete project.env.NODE_COMPILE_CACHE;
  return project;
}

test("Node's cache of compiled code serves the command line, and is not handed to the user's command", async () => {
  const project = createProject();
  const env = { TMPDIR: temporaryFolder() };
  const result = await project.cli(['run', '--', 'node', '-p', PRINT_CACHE], { env });
  expect(result).toEqual({ exit: 0, stdout: 'undefined\n', stderr: '' });
  expect(fs.readdirSync(env.TMPDIR)).toEqual(['node-compile-cache']);
  expect(fs.readdirSync(project.env.HOME!)).toEqual([]);
});

test('a temporary folder inside the checkout gets no cache, and does not make a receipt stale', async () => {
  const project = createProject({ 'a.test.js': "require('node:test')('passes', () => {});", 'tmp/kept': '' });
  const env = { TMPDIR: project.path('tmp') };
  await project.cli(['run', '--', 'node', '--test'], { env });
  expect(await project.json(['verify'], { env })).toMatchObject({ verdict: 'clear' });
  expect(project.git('status', '--porcelain')).toBe('');
});
