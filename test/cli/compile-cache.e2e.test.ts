import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Project, temporaryFolder } from '../support/project.ts';

const PRINT_CACHE = "require('node:module').getCompileCacheDir()";

test("Node's cache of compiled code serves the command line, and is not handed to the user's command", async () => {
  const project = new Project({}, ['node-24']);
  const env = { TMPDIR: temporaryFolder() };
  const result = await project.cli(['run', '--', 'node', '-p', PRINT_CACHE], { env });
  expect(result).toEqual({ exit: 0, stdout: 'undefined\n', stderr: '' });
  expect(fs.readdirSync(env.TMPDIR)).toEqual(['node-compile-cache']);
  expect(fs.readdirSync(project.env.HOME!)).toEqual([]);
});

test('a temporary folder inside the checkout gets no cache, and does not make a receipt stale', async () => {
  const project = new Project({ 'a.test.js': "require('node:test')('passes', () => {});", 'tmp/kept': '' }, [
    'node-24',
  ]);
  const env = { TMPDIR: project.path('tmp') };
  await project.cli(['run', '--', 'node', '--test'], { env });
  expect(await project.json(['verify'], { env })).toMatchObject({ verdict: 'clear' });
  expect(project.git('status', '--porcelain')).toBe('');
});
