// The output that the guides show is made again here, mostly from the Mocha example.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { LACKS } from '../support/platform.ts';
import { copyFolder, Project, ROOT, temporaryFolder } from '../support/project.ts';
import { expectSample, listCodeBlocks, readSample } from './pages.ts';

function copyMochaExample(): Project {
  const project = new Project({}, ['mocha-12']);
  // Mocha is linked from elsewhere, and would not find the reporter from there.
  project.env.NODE_PATH = project.path('node_modules');
  copyFolder(path.join(ROOT, 'examples/mocha'), project.dir);
  return commit(project, 'Count the pages', '--amend');
}

function commit(project: Project, subject: string, ...flags: string[]): Project {
  project.git('add', '--all');
  project.git('commit', '--quiet', `--message=${subject}`, ...flags);
  return project;
}

const breakSource = (project: Project) => project.edit('pages.js', '>= items.length', '> items.length');
const skipTest = (project: Project) => project.edit('test/pages.js', "it('is the last", "it.skip('is the last");

test('check.md shows what check says of a skipped test', async () => {
  const { exit, stdout, stderr } = await skipTest(breakSource(copyMochaExample())).cli(['check']);
  expect(exit).toBe(1);
  // On a terminal, the progress comes between the tests' output and the verdict.
  expectSample(stderr + stdout.slice(stdout.indexOf('HOLD')), readSample('docs/check.md'));
});

test('agents.md shows what an agent is sent back with', async () => {
  const project = copyMochaExample();
  const send = (event: string) =>
    project.cli(['hook'], { input: JSON.stringify({ hook_event_name: event, session_id: 'one' }) });
  await send('SessionStart');
  skipTest(breakSource(project));
  const { exit, stderr } = await send('Stop');
  expect(exit).toBe(2);
  expectSample(stderr, readSample('docs/agents.md'));
});

test('audit.md shows the audit of three commits', async () => {
  const project = commit(breakSource(copyMochaExample()), 'Simplify isLast');
  commit(skipTest(project), 'Get CI green again');
  const { exit, stdout } = await project.cli(['audit']);
  expect(exit).toBe(0);
  expectSample(stdout, readSample('docs/audit.md'));
});

test('run.md shows what show says of a rerun', async () => {
  const project = breakSource(copyMochaExample());
  await project.cli(['run', '--', 'mocha']);
  project.git('restore', '.');
  await project.cli(['run', '--', 'mocha']);
  expectSample((await project.cli(['show'])).stdout, readSample('docs/run.md'));
});

test('trust.md shows the verdict on a receipt that a trusted key signed', async () => {
  const [project, keys] = [copyMochaExample(), temporaryFolder('keys')];
  await project.cli(['keygen', keys]);
  const env = { TEST_RECEIPT_SIGNING_KEY: fs.readFileSync(path.join(keys, 'private.pem'), 'utf8') };
  await project.cli(['run', '--', 'mocha'], { env });
  const { stdout } = await project.cli(['verify', '--public-key', path.join(keys, 'public.pem')]);
  expectSample(stdout, readSample('docs/trust.md'));
});

test('runners.md shows the refusal of a runner that is too old', async () => {
  const project = new Project({ 'a.test.js': "import { test } from 'vitest';\ntest('runs', () => {});\n" }, [
    'too-old',
  ]);
  await project.cli(['run', '--', 'vitest', 'run']);
  expectSample((await project.cli(['verify'])).stdout, readSample('docs/runners.md'));
});

// The page gives these commands for a POSIX shell.
test.skipIf(LACKS.posixShell)("junit.md's import takes the runner's exit code", async () => {
  const { text } = listCodeBlocks('docs/junit.md').find((block) => block.text.includes('test-receipt import'))!;
  const project = new Project({ 'test_a.py': 'def test_max():\n    assert max(1, 2) == 2\n' });
  const { exit, stdout } = await project.run(['sh', '-c', text]);
  expect({ exit, stdout }).toEqual({ exit: 0, stdout: expect.stringMatching(/^CLEAR .* exit 0 · 1 passed/m) });
});
