// A receipt is of the tree as the command began, although `run` does some of its reading after it has started that.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { textReader } from '@test-receipt/receipt';
import { describe, expect, test, vi } from 'vitest';
import { Project, temporaryFolder } from '../support/project.ts';
import { receiptOf, run } from './wrapped.ts';

const GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
const FILES = ['tests/kept.test.js', 'tests/edited.test.js', 'tests/new.test.js'];
const SCRIPT = `for file in ${FILES.join(' ')}; do printf after >$file; done`;

/** Each overwrites the files with the first code of the project's that it runs. */
const COMMANDS = {
  node: ['node', '-e', `for (const file of ${JSON.stringify(FILES)}) fs.writeFileSync(file, 'after')`],
  npm: ['npm', 'test'],
  pytest: ['pytest'],
  sh: ['sh', '-c', SCRIPT],
};

function aProject() {
  const conftest = `for file in ${JSON.stringify(FILES)}:\n    with open(file, 'w') as out:\n        out.write('after')\n`;
  const project = new Project({
    [FILES[0]!]: 'before',
    [FILES[1]!]: 'committed',
    'conftest.py': conftest,
    'package.json': JSON.stringify({ scripts: { test: SCRIPT } }),
  });
  return project.write({ [FILES[1]!]: 'before', [FILES[2]!]: 'before' });
}

/** The variables under which `script` runs ahead of each git command. */
function beforeGit(project: Project, script: string) {
  const folder = temporaryFolder('git');
  fs.writeFileSync(path.join(folder, 'git'), `#!/bin/sh\n${script}\nexec ${GIT} "$@"\n`, { mode: 0o755 });
  return { PATH: `${folder}:${project.env.PATH}`, TMPDIR: folder };
}

describe.concurrent.for(['node', 'npm', 'pytest', 'sh'] as const)('%s', (name) => {
  test('cannot change a test file before it is read, however slow git is', async () => {
    const project = aProject();
    await run(project, COMMANDS[name], { env: beforeGit(project, 'case "$*" in *rev-parse*) sleep 5 ;; esac') });
    expect(FILES.map((file) => project.read(file))).toEqual(['after', 'after', 'after']);
    expect(FILES.map(textReader(receiptOf(project).basis, 'receipt'))).toEqual(['before', 'before', 'before']);
  });

  test('does nothing if no receipt can be written', async () => {
    const project = aProject();
    const { exit, stdout } = await run(project, COMMANDS[name], { env: { TEST_RECEIPT_SIGNING_KEY: 'none' } });
    expect([exit, stdout, project.read(FILES[0]!)]).toEqual([2, '', 'before']);
  });
});

test.concurrent.for(['node', 'npm', 'pytest'] as const)(
  '%s does nothing if run is killed as it begins',
  async (name) => {
    const project = aProject();
    const env = beforeGit(
      project,
      "ps -A -o pid=,ppid= | awk -v run=$PPID '$2 == run { print $1 }' >pids; kill -9 $PPID",
    );
    expect((await run(project, COMMANDS[name], { env })).exit).toBe('SIGKILL');
    const pids = project.read('pids').trim().split('\n');
    expect(pids).toHaveLength(2);
    const states = () => spawnSync('ps', ['-o', 'stat=', '-p', pids.join()]).stdout.toString();
    await vi.waitUntil(() => !/^\s*[^Z\s]/m.test(states()), { timeout: 200_000 });
    expect(project.read(FILES[0]!)).toBe('before');
  },
);

test('the earlier receipt goes although the command never starts', async () => {
  const project = new Project({ 'a.test.js': "require('node:test')('passes', () => {});" });
  await run(project, ['node', 'a.test.js']);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear' });
  expect((await run(project, ['node', 'a.test.js'], { env: { TMPDIR: project.path('missing') } })).exit).toBe(2);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'hold' });
});

test('a script that is only named like a runner starts after the tree is read', async () => {
  const project = new Project({ 'a.test.js': "require('node:test')('passes', () => {});" });
  project.write({ 'scripts/pytest': '#!/bin/sh\necho 1 >settings.js; node --test; rm settings.js\n' });
  fs.chmodSync(project.path('scripts/pytest'), 0o755);
  await run(project, ['scripts/pytest'], { env: beforeGit(project, 'case "$*" in *rev-parse*) sleep 1 ;; esac') });
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear' });
});

test('git is asked once for all the files that the command has touched', async () => {
  const names = Array.from({ length: 30 }, (_, n) => `tests/ü ${n}.test.js`);
  const project = new Project(Object.fromEntries(names.map((name) => [name, name])));
  const log = path.join(temporaryFolder('log'), 'calls');
  await run(project, ['sh', '-c', 'rm -r tests'], { env: beforeGit(project, `echo "$*" >>${log}`) });
  expect(names.map(textReader(receiptOf(project).basis, 'receipt'))).toEqual(names);
  expect(fs.readFileSync(log, 'utf8').split('\n').length).toBeLessThan(10);
});

test.for(['TMPDIR', 'XDG_CACHE_HOME'])(
  'our own files do not make a receipt stale when %s is in the checkout',
  async (name) => {
    const project = new Project({ 'a.test.js': "require('node:test')('passes', () => {});", 'ours/kept': '' });
    const env = { [name]: project.path('ours') };
    await run(project, ['node', '--test'], { env });
    expect(await project.json(['verify'], { env })).toMatchObject({ verdict: 'clear' });
  },
);
