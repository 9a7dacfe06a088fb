import { describe, expect, test } from 'vitest';
import { receiptOf } from '../launch/wrapped.ts';
import { Project } from '../support/project.ts';
import { pickVersions } from '../support/versions.ts';

const HEADER = "const { after, before, describe, it } = require('node:test');\n";
const wait = 'await new Promise((resolve) => setTimeout(resolve, 50))';

const CASES = pickVersions({ usual: ['node-24'], matrix: ['this Node'] }).flatMap((node) => [
  [node, 'configured'] as const,
  [node, 'under run'] as const,
]);

describe.concurrent.for(CASES)('%s, %s', ([node, attached]) => {
  const isNew = node === 'node-24' || parseInt(process.versions.node) >= 24;

  async function recorded(files: Record<string, string>, args = ['--test'], env = {}) {
    const texts = Object.entries(files).map(([name, text]) => [name, HEADER + text]);
    const project = new Project(Object.fromEntries(texts), node === 'node-24' ? [node] : []);
    const configured = ['node', '--test-reporter=test-receipt/node-test', ...args];
    const argv = attached === 'configured' ? configured : ['test-receipt', 'run', '--', 'node', ...args];
    const { exit, stderr } = await project.run(argv, { env });
    const { runs, command, basis } = receiptOf(project);
    expect([stderr, runs.length, command.exitCode, runs[0]!.exitCode]).toEqual(['', 1, exit, exit]);
    const statuses = runs[0]!.tests.map(({ title, status }) => `${title.join(' > ')}: ${status}`);
    return { ...runs[0]!, statuses, basis };
  }

  test('each test has its titles, place and status, and a suite is no test', async () => {
    const run = await recorded({
      'a.test.js': `describe('outer', { concurrency: true }, () => {
          it('slow', async () => { ${wait}; });
          describe('inner', () => it('fails', () => { throw new Error('wrong sum'); }));
          it('skipped', { skip: 'too slow' });
          it('skips itself', (t) => t.skip());
          it('todo', { todo: true }, () => { throw new Error('later'); });
        });
        it('parent', async (t) => { await t.test('child', () => {}); });`,
      'b.test.js': "it('same', () => {}); it('same', () => {});",
    });
    expect(run.statuses).toEqual([
      'outer > slow: passed',
      'outer > inner > fails: failed',
      'outer > skipped: skipped',
      'outer > skips itself: skipped',
      'outer > todo: todo',
      'parent > child: passed',
      'parent: passed',
      'same: passed',
      'same: passed',
    ]);
    expect(run.tests[1]).toMatchObject({ file: 'a.test.js', line: 4, failure: expect.stringContaining('wrong sum') });
    expect(run.tests[2]!.reason).toBe('too slow');
    expect(run).toMatchObject({ runner: 'node-test', completed: true, exitCode: 1, errors: [] });
  });

  test('a file that is run without --test reaches its end', async () => {
    const run = await recorded({ 'a.test.js': "it('a', () => {}); it('b', () => {});" }, ['a.test.js']);
    expect(run).toMatchObject({ statuses: ['a: passed', 'b: passed'], completed: true, exitCode: 0 });
  });

  test('a file with no test is no test, and one that fails to load is an error', async () => {
    const run = await recorded({ 'empty.test.js': '', 'broken.test.js': "require('./gone');" });
    expect(run).toMatchObject({ tests: [], files: ['broken.test.js', 'empty.test.js'], completed: true });
    expect(run.errors).toMatchObject([
      { kind: 'load', file: 'broken.test.js', message: expect.stringContaining("Cannot find module './gone'") },
    ]);
  });

  test('a hook that fails is an error, and the tests that it blocks did not run', async () => {
    const run = await recorded({
      'a.test.js': "describe('s', () => { before(() => { throw new Error('no db'); }); it('a', () => {}); });",
      'b.test.js': "after(() => { throw new Error('still open'); }); it('b', () => {});",
    });
    expect(run.statuses).toEqual(['s > a: notRun', 'b: passed']);
    expect(run.errors.map(({ file, message }) => `${file} ${message}`)).toEqual([
      expect.stringMatching(/^a.test.js .*no db/),
      expect.stringMatching(/^b.test.js .*still open/s),
    ]);
  });

  test.for([[['--test']], [['a.test.js']]])('an exit with 0 in mid-file leaves %j unfinished', async ([args]) => {
    const text = `it('a', () => {}); it('b', async () => { ${wait}; process.exit(0); });`;
    expect(await recorded({ 'a.test.js': text }, args)).toMatchObject({ exitCode: 0, completed: false });
  });

  test('what a filter leaves out has not run, and is not skipped', async () => {
    const files = { 'a.test.js': "it('a b', () => {}); it('c', () => {}); describe('s', () => it('d', () => {}));" };
    const run = await recorded(files, ['--test'], { NODE_OPTIONS: '--no-warnings' });
    const narrowed = await recorded(files, ['--test', '--test-name-pattern', 'a b', '--test-shard=1/1']);
    expect(run.filters).toEqual([]);
    expect(narrowed).toMatchObject({ filters: ['--test-name-pattern=a b'], shard: { total: 1 }, completed: true });
    expect(narrowed.statuses.filter((each) => !each.endsWith('notRun'))).toEqual(['a b: passed']);
  });

  test('--test-only focuses', async () => {
    const run = await recorded({ 'a.test.js': "it.only('a', () => {}); it('b', () => {});" }, [
      '--test',
      '--test-only',
    ]);
    expect(run).toMatchObject({ focused: ['a.test.js'], completed: true });
  });

  test('a module that is loaded first is part of the basis', async () => {
    const files = { 'a.test.js': "it('a', () => {});", 'boot.js': '' };
    const { basis } = await recorded(files, ['--test', '--import', './boot.js']);
    expect(basis.files).toContainEqual(expect.objectContaining({ path: 'boot.js', kind: 'setup' }));
  });

  test.runIf(isNew)('expected failures, rewritten snapshots, and files in one process', async () => {
    const files = {
      'a.test.js': "it('known', { expectFailure: true }, () => { throw new Error('bug'); });",
      'b.test.js': "it('mended', { expectFailure: true }, () => {});",
    };
    const run = await recorded(files, ['--test', '--test-isolation=none', '--test-update-snapshots']);
    expect(run.statuses).toEqual(['known: xfail', 'mended: failed']);
    expect(run.tests[1]!.unexpectedPass).toBe(true);
    expect(run).toMatchObject({ completed: true, disabledChecks: [expect.stringContaining('snapshots')] });
  });
});
