import fs from 'node:fs';
import { type Receipt, createTextReader } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { type Files, Project } from '../support/project.ts';
import { aTest } from '../support/receipts.ts';
import { record } from './recorded.ts';

const FILES = {
  'package.json': '{ "version": "1.0.0", "scripts": { "test": "jest", "lint": "a" }, "jest": { "bail": 1 } }',
  'pyproject.toml': '[project]\nversion = "1"\n\n[tool.pytest.ini_options]\naddopts = "-q"\n',
  'jest.config.js': 'config\n',
  'test-receipt.json': '{ "protect": ["docs/spec.md"] }\n',
  'docs/spec.md': 'spec\n',
  'src/a.js': 'source\n',
  'src/__mocks__/a.js': 'mock\n',
  'test/a.test.js': 'test a\nline two\n',
  'test/uncollected.test.js': 'lying there\n',
  'test/server.js': 'helper\n',
  'test/fixtures/input.js': 'fixture\n',
  'test/__snapshots__/a.test.js.snap': 'snapshot\n',
  'test/README.md': 'words\n',
  'conftest.py': 'setup\n',
};

/** Each basis file as its kind, and its text if that travels. */
function basisOf({ basis }: Receipt) {
  const textOf = createTextReader(basis, 'receipt');
  return Object.fromEntries(basis.files.map(({ path, kind }) => [path, [kind, textOf(path)].join(' ').trim()]));
}

function changedBy(change: Files) {
  const project = new Project(FILES);
  const before = new Set(record(project).basis.files.map(({ digest }) => digest));
  const { files } = record(project.write(change)).basis;
  return files.filter(({ digest }) => !before.has(digest)).map(({ path }) => path);
}

test('test code, snapshots and the policy travel as text, and the rest as digests', () => {
  const receipt = record(new Project(FILES));
  expect(basisOf(receipt)).toEqual({
    'conftest.py': 'setup setup',
    'docs/spec.md': 'protected',
    'jest.config.js': 'config',
    'package.json': 'config',
    'pyproject.toml': 'config',
    'src/__mocks__/a.js': 'mock mock',
    'test-receipt.json': 'policy { "protect": ["docs/spec.md"] }',
    'test/__snapshots__/a.test.js.snap': 'snapshot snapshot',
    'test/a.test.js': 'test test a\nline two',
    'test/fixtures/input.js': 'fixture',
    'test/server.js': 'helper helper',
    'test/uncollected.test.js': 'test lying there',
  });
  expect(Object.keys(receipt.code)).toEqual(['src/a.js']);
});

test('without sources, only the policy travels', () => {
  const { basis } = record(new Project(FILES), { sources: false });
  expect(basis.files.filter(({ length }) => length !== undefined).map(({ path }) => path)).toEqual([
    'test-receipt.json',
  ]);
});

test('a file counts as what the runner used it for, and a git-ignored one keeps its text to itself', () => {
  const files = { 'checks/a.js': 'odd name', 'boot.js': 'boot', 'base.js': 'base', 'local.test.js': 'private' };
  const project = new Project({ ...files, '.gitignore': 'node_modules\nlocal.*\n' });
  const tests = [aTest('a', { file: 'checks/a.js' }), aTest('b', { file: 'local.test.js' })];
  const report = { setupFiles: ['boot.js', 'node_modules/test-receipt/package.json'], configFiles: ['base.js'] };
  expect(basisOf(record(project, { tests, report }))).toEqual({
    'base.js': 'config',
    'boot.js': 'setup boot',
    'checks/a.js': 'test odd name',
    'local.test.js': 'test',
  });
});

test('a snapshot counts as it was before the run rewrote it', () => {
  const project = new Project(FILES);
  const file = 'test/__snapshots__/a.test.js.snap';
  expect(basisOf(record(project, { during: () => project.write({ [file]: 'new' }) }))[file]).toBe('snapshot snapshot');
});

test('the policy that will judge adds what it protects', () => {
  expect(basisOf(record(new Project(FILES), { policy: { protect: ['src/*.js'] } }))['src/a.js']).toBe('protected');
});

test('line ends, layout, and settings that are not about tests change nothing', () => {
  expect(
    changedBy({
      'test/a.test.js': 'test a\r\nline two\r\n',
      'package.json': '\uFEFF{\r\n"jest":{"bail":1},"version":"2.0.0","scripts":{"lint":"b","test":"jest"}}',
      'pyproject.toml': '[tool.pytest.ini_options]\r\naddopts = \'-q\' # quiet\r\n[project]\r\nversion = "2"\r\n',
    }),
  ).toEqual([]);
});

test('test settings in shared files count', () => {
  expect(
    changedBy({
      'package.json': FILES['package.json'].replace('"jest",', '"jest || true",'),
      'pyproject.toml': FILES['pyproject.toml'].replace('-q', '-k one'),
    }),
  ).toEqual(['package.json', 'pyproject.toml']);
});

test('a very large test file travels as a digest, and so does a link to what is not code', () => {
  const project = new Project({ 'test/big.test.js': 'x'.repeat(3e6), 'a.txt': 'secret', 'b.txt': 'secret' });
  const digestWith = (target: string) => {
    fs.rmSync(project.path('test/a.test.js'), { force: true });
    fs.symlinkSync(target, project.path('test/a.test.js'));
    const receipt = record(project);
    expect(basisOf(receipt)).toEqual({ 'test/a.test.js': 'test', 'test/big.test.js': 'test' });
    return receipt.basis.files[0]!.digest;
  };
  expect(digestWith('../a.txt')).not.toBe(digestWith('../b.txt'));
});

test('a link brings code of the checkout into the basis, and of an ignored file only a digest', () => {
  const project = new Project({
    '.gitignore': 'node_modules\nlocal.js',
    'shared/a.js': 'shared',
    'test/README.md': '',
  });
  fs.symlinkSync('../shared/a.js', project.path('test/a.test.js'));
  fs.symlinkSync('../local.js', project.path('test/b.test.js'));
  const [one, other] = ['one', 'other'].map((text) => record(project.write({ 'local.js': text })));
  expect(basisOf(one!)).toEqual({ 'shared/a.js': 'test shared', 'test/a.test.js': 'test', 'test/b.test.js': 'test' });
  expect(one!.basis.files.map(({ target }) => target)).toEqual([undefined, 'shared/a.js', undefined]);
  expect(one!.basis.files[2]!.digest).not.toBe(other!.basis.files[2]!.digest);
});

test('the packages are those of each package.json above a test, and unknown if one is broken', () => {
  const project = new Project({
    'package.json': '\uFEFF{ "devDependencies": { "jest": "30" } }',
    'shop/package.json': '{ "dependencies": { "@prisma/client": "6" } }',
    'shop/test/a.test.js': 'test a\n',
    'site/package.json': '{ "dependencies": { "next": "15" } }',
  });
  expect(record(project).basis.packages).toEqual(['@prisma/client', 'jest']);
  expect(record(project.write({ 'shop/package.json': '{' })).basis.packages).toBeUndefined();
});
