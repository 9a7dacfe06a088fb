import fs from 'node:fs';
import { open } from '@test-receipt/receipt';
import { describe, expect, test, vi } from 'vitest';
import { Project } from '../support/project.ts';
import { aTest } from '../support/receipts.ts';
import { begin, configured, record } from './recorded.ts';

const newProject = () => new Project({ 'src/a.js': 'one\n', 'test/a.test.js': 'test\n' });
const edit = (project: Project) => project.write({ 'src/a.js': `${project.read('src/a.js')}more\n` });

function receiptsOf(project: Project) {
  const names = fs.readdirSync(project.path('test-receipts')).filter((name) => name !== '.gitignore');
  return names.map((name) => open(project.read(`test-receipts/${name}`), name).receipt!);
}

const commandsOf = (project: Project) =>
  receiptsOf(project)
    .map(({ command }) => command.argv.join(' '))
    .sort();

test('the folder keeps itself out of git, and comes back if the command removes it', () => {
  const project = newProject();
  record(project, { during: () => project.git('clean', '-dfxq', 'test-receipts') });
  expect(receiptsOf(project)).toMatchObject([{ command: { completed: true } }]);
  expect(project.git('status', '--porcelain')).toBe('');
});

test("a folder that holds the user's files gets no .gitignore", () => {
  const project = newProject();
  record(project, { settings: { dir: project.path('src'), name: undefined, sources: true } });
  expect(fs.readdirSync(project.path('src')).sort()).toEqual(['a.js', expect.stringMatching(/^run-.*\.json$/)]);
});

test.each([{}, configured()])('an unfinished receipt takes the place of the old one at once (%j)', (recipe) => {
  const project = newProject();
  record(project, recipe);
  begin(project, recipe);
  expect(receiptsOf(project)).toMatchObject([{ command: { completed: false, exitCode: null } }]);
});

test('the old receipt goes even if no new one can be sealed', () => {
  const project = newProject();
  record(project);
  vi.stubEnv('TEST_RECEIPT_SIGNING_KEY', 'no key');
  expect(() => begin(project)).toThrow('TEST_RECEIPT_SIGNING_KEY');
  vi.unstubAllEnvs();
  expect(receiptsOf(project)).toEqual([]);
});

test('run removes every receipt of its directory, name and shard, and no other', () => {
  const project = newProject();
  record(project, { argv: ['old'], report: { runner: 'mocha' } });
  record(project, configured('a'));
  record(project, { argv: ['named'], name: 'leg-2/é' });
  record(project, { argv: ['below'], directory: project.path('test') });
  record(project, { argv: ['jest', '--shard=1/2'] });
  record(project, { argv: ['new'] });
  expect(commandsOf(project)).toEqual(['below', 'jest --shard=1/2', 'named', 'new']);
});

test('shards that only the runner knows of, and runtimes, get file names of their own', () => {
  const nameWith = (report: object) => {
    const project = newProject();
    record(project, { report });
    return fs.readdirSync(project.path('test-receipts')).join();
  };
  const shards = [1, 2].map((index) => nameWith({ shard: { index, total: 2 } }));
  const runtimes = ['20.1.0', '24.1.0'].map((version) => nameWith({ runtime: { name: 'node', version } }));
  expect(new Set([...shards, ...runtimes]).size).toBe(4);
});

test('a configured reporter keeps runs of the same tree beside its own, and those of another slot', () => {
  const project = newProject();
  record(project, { ...configured('a'), during: () => project.write({ 'out.xml': 'a' }) });
  record(project, { ...configured('b'), during: () => project.write({ 'out.xml': 'b' }) });
  record(project, { ...configured('e2e'), report: { config: 'e2e.config.js' } });
  expect(commandsOf(project)).toEqual(['jest a', 'jest b', 'jest e2e']);
  record(edit(project), configured('c'));
  expect(commandsOf(project)).toEqual(['jest c', 'jest e2e']);
});

describe('a rerun', () => {
  const red = [aTest('adds', { status: 'failed' }), aTest('rounds', { status: 'failed' }), aTest('sums')];
  const mended = [aTest('adds'), aTest('rounds', { status: 'skipped' }), aTest('sums')];

  test.each([
    ['run', {}, {}],
    ['a configured reporter', configured(), configured()],
    ['a configured reporter with other arguments', configured('a'), configured()],
  ])('by %s tells of the red run, and of the tests that pass now', (_by, first, second) => {
    const project = newProject();
    expect(record(project, { ...first, tests: red }).replaced).toBeUndefined();
    expect(record(edit(project), { ...second, tests: mended }).replaced).toMatchObject({
      passed: false,
      exitCode: 1,
      sameTree: false,
      counts: { failed: 2 },
      fixed: [{ title: ['adds'] }],
    });
  });

  test('tells of a red run although a green one came after it', () => {
    const project = newProject();
    record(project, { ...configured('a'), tests: red });
    record(project, configured('b'));
    expect(record(project).replaced).toMatchObject({ passed: false, sameTree: true });
  });

  test('does not call a test mended while its namesake fails', () => {
    const project = newProject();
    const tests = [aTest('adds'), aTest('adds', { status: 'failed' })];
    record(project, { tests });
    expect(record(project, { tests }).replaced?.fixed).toEqual([]);
  });

  test('is shown, if it replaced a red run', async () => {
    const project = newProject();
    record(project, { tests: red });
    record(edit(project), { tests: mended });
    expect((await project.cli(['show'])).stdout).toMatch(
      /red run before a change.*2 failed.*\n.*failed, then passed.*adds/,
    );
    record(project, { tests: mended });
    expect((await project.cli(['show'])).stdout).not.toMatch(/failed/);
  });
});
