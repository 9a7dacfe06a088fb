import fs from 'node:fs';
import path from 'node:path';
import { isOneTree } from '@test-receipt/receipt';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toLegalName } from '../support/platform.ts';
import { type Files, Project, temporaryFolder } from '../support/project.ts';
import { isStale, record } from './recorded.ts';

const FILES = { 'src/a.js': 'one\n', 'test/a.test.js': 'test\n', 'data/b.json': '1\n' };

/** It stages everything, so call it last. */
function treeByGit(project: Project) {
  project.git('add', '--all');
  return project.git('write-tree').trim();
}

describe("the tree id is git's", () => {
  test('after any mix of edits, removals, links, modes, staging, and files that become folders', () => {
    const file = fc.constantFrom(
      'src',
      'src/a.js',
      'src/a.js/in',
      'data',
      'data/b.json',
      toLegalName('é "new"\n.txt'),
      'x/y/z',
    );
    const step = fc.tuple(fc.constantFrom('write', 'write', 'remove', 'link', 'chmod', 'stage', 'intend'), file);
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (steps) => {
      const project = new Project(FILES);
      for (const [index, [action, name]] of steps.entries()) {
        if (action === 'stage' || action === 'intend') {
          project.git('add', action === 'stage' ? '--all' : '--intent-to-add', '.');
          continue;
        }
        for (let above = path.dirname(name); above !== '.'; above = path.dirname(above)) {
          if (!isFolder(project.path(above))) tryToUnlink(project.path(above));
        }
        fs.rmSync(project.path(name), { recursive: true, force: true });
        if (action === 'remove') continue;
        fs.mkdirSync(path.dirname(project.path(name)), { recursive: true });
        if (action === 'link') fs.symlinkSync(project.path('test'), project.path(name));
        else fs.writeFileSync(project.path(name), `on${index}\n`, { mode: action === 'chmod' ? 0o755 : 0o644 });
      }
      expect(record(project).tree.gitTree).toBe(treeByGit(project));
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  test('when a folder has become a link', () => {
    const project = new Project(FILES);
    fs.renameSync(project.path('src'), project.path('lib'));
    fs.symlinkSync('data', project.path('src'));
    expect(record(project).tree.gitTree).toBe(treeByGit(project));
  });

  test('in the middle of a merge conflict', () => {
    const project = new Project(FILES);
    project.git('switch', '--quiet', '--create', 'other');
    project.write({ 'src/a.js': 'theirs\n' }).commit().git('switch', '--quiet', 'main');
    project.write({ 'src/a.js': 'ours\n' }).commit();
    expect(() => project.git('merge', 'other')).toThrow('merge');
    expect(record(project).tree.gitTree).toBe(treeByGit(project));
  });

  test('before the first commit', () => {
    const project = new Project(FILES);
    fs.rmSync(project.path('.git'), { recursive: true });
    project.git('init', '--quiet');
    const { tree } = record(project);
    expect(tree).toMatchObject({ commit: undefined, gitTree: treeByGit(project) });
  });

  test('in a sparse checkout', () => {
    const project = new Project(FILES);
    project.git('sparse-checkout', 'set', 'test');
    expect(record(project).tree.gitTree).toBe(project.git('rev-parse', 'HEAD^{tree}').trim());
  });

  test.each([
    ['--assume-unchanged', 'two\n'],
    ['--assume-unchanged', null],
    ['--skip-worktree', 'two\n'],
  ])('although %s hides a change to %j', (flag, text) => {
    const project = new Project(FILES);
    project.git('update-index', flag, 'src/a.js');
    const { gitTree } = record(project.write({ 'src/a.js': text })).tree;
    project.git('update-index', flag.replace('--', '--no-'), 'src/a.js');
    expect(gitTree).toBe(treeByGit(project));
  });
});

const isFolder = (file: string) => fs.existsSync(file) && fs.statSync(file).isDirectory();

function tryToUnlink(file: string) {
  try {
    fs.unlinkSync(file);
  } catch {
    // It is not there.
  }
}

test("reading the tree leaves the user's index and objects as they were", () => {
  const project = new Project(FILES).write({ 'src/a.js': 'two\n', 'new.js': 'new\n' });
  const state = () => [fs.readFileSync(project.path('.git/index')), project.git('count-objects')];
  const before = state();
  record(project);
  expect(state()).toEqual(before);
});

test('a worktree has a tree, a commit and receipts of its own', () => {
  const project = new Project(FILES);
  const dir = path.join(temporaryFolder(), 'work tree');
  project.git('worktree', 'add', '--quiet', '--detach', dir);
  const { tree } = record(project);
  expect(record({ dir }).tree).toEqual(tree);
  fs.writeFileSync(path.join(dir, 'src/a.js'), 'two\n');
  expect(isOneTree([tree, record({ dir }).tree])).toBe(false);
  expect(fs.readdirSync(path.join(dir, 'test-receipts'))).toHaveLength(2);
});

test('a folder reached through a link gives paths from the root', () => {
  const project = new Project(FILES);
  const dir = path.join(temporaryFolder(), 'link');
  fs.symlinkSync(project.path('test'), dir);
  const tests = [{ title: ['adds'], file: path.join(dir, 'a.test.js'), status: 'passed' as const }];
  const { command, runs, tree } = record({ dir }, { tests });
  expect([command.directory, runs[0]!.files]).toEqual(['test', ['test/a.test.js']]);
  expect(tree.gitTree).toBe(treeByGit(project));
});

describe.each(['in git', 'outside git'])('%s', (where) => {
  const projectWith = (files = {}) => {
    const project = new Project(FILES).write(files);
    if (where === 'outside git') fs.rmSync(project.path('.git'), { recursive: true });
    return project;
  };

  test.each<Files>([{ 'src/a.js': 'two\n' }, { 'src/a.js': null }, { 'src/new.js': '' }, { 'test/b.test.js': 'x' }])(
    'a receipt is stale after %j',
    (change) => {
      const project = projectWith();
      const receipt = record(project);
      expect(isStale(project, receipt)).toBe(false);
      expect(isStale(project.write(change), receipt)).toBe(true);
    },
  );

  test('what a run creates, makes again or removes never makes its receipt stale', () => {
    const project = projectWith();
    for (const n of [1, 2, 3]) {
      const outputs = { 'out.xml': `${n}`, 'gen/built.js': `${n}`, 'test/tmp/log.txt': `${n}`, [`gen/${n}.js`]: '.' };
      const receipt = record(project, { during: () => project.write({ ...outputs, [`gen/${n - 1}.js`]: null }) });
      expect(isStale(project, receipt), `run ${n}`).toBe(false);
      expect(Object.keys(receipt.code)).toEqual(['src/a.js']);
      expect(receipt.basis.files.map((file) => file.path)).toEqual(['test/a.test.js']);
    }
  });

  test("a new test of the user's that the run rewrites is no output", () => {
    const project = projectWith({ 'test/new.test.js': 'before' });
    const receipt = record(project, { during: () => project.write({ 'test/new.test.js': 'after' }) });
    expect(isStale(project, receipt)).toBe(true);
  });

  test("the policy's ignore leaves out generated files, but no collected test", () => {
    const project = projectWith({ 'test-receipt.json': '\uFEFF{ "ignore": ["src/**", "test/**"] }\r\n' });
    const receipt = record(project);
    expect(isStale(project.write({ 'src/a.js': 'two\n', 'test/made.js': '' }), receipt)).toBe(false);
    expect(isStale(project.write({ 'test/a.test.js': 'other\n' }), receipt)).toBe(true);
  });

  test('a protected path cannot be ignored', () => {
    const project = projectWith({
      'test-receipt.json': '{ "protect": ["acc"], "ignore": ["acc", "src"] }',
      'acc/b.js': '1',
    });
    const receipt = record(project, { policy: { protect: ['src'] } });
    expect(receipt.basis.files.map((file) => file.path)).toEqual(expect.arrayContaining(['acc/b.js', 'src/a.js']));
    expect(isStale(project, receipt)).toBe(false);
    expect(isStale(project.write({ 'acc/new.js': '2' }), receipt)).toBe(true);
  });

  test('accepting a finding leaves a receipt fresh', () => {
    const project = projectWith();
    const receipt = record(project);
    expect(isStale(project.write({ '.test-receipt-accepted.json': '{}' }), receipt)).toBe(false);
  });
});

test('committing what was tested leaves a receipt fresh', () => {
  const project = new Project(FILES).write({ 'src/a.js': 'two\n', 'src/new.js': 'new\n' });
  const receipt = record(project, { during: () => project.write({ 'out.xml': '<a/>' }) });
  expect(isStale(project.commit(), receipt)).toBe(false);
});

test("git's id of the tree is from before the command", () => {
  const edited = () => new Project(FILES).write({ 'src/a.js': 'edited', 'new.js': 'new' });
  const project = edited();
  const during = () => project.write({ 'src/a.js': 'edited again' }).git('add', '--all');
  expect(record(project, { during }).tree.gitTree).toBe(treeByGit(edited()));
});
