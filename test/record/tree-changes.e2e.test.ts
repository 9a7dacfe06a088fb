// What a receipt says of files that were written while its command ran.
import fs from 'node:fs';
import type { Receipt } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { type Files, Project } from '../support/project.ts';
import { aTest } from '../support/receipts.ts';
import { isStale, record } from './recorded.ts';

const SNAPSHOT = 'test/__snapshots__/a.test.js.snap';
const FILES = {
  'src/a.js': 'source',
  'src/made.js': 'generated',
  'src/prices.json': '[]',
  'test/a.test.js': 'test',
  [SNAPSHOT]: 'snapshot',
  'coverage.svg': 'badge',
  'test-receipt.json': '{ "ignore": ["src/made.js", "test/a.test.js"] }',
};

const listChanges = ({ tree }: Receipt) =>
  (tree.changes ?? []).map(({ path, kind, fate }) => `${fate} ${kind} ${path}`);

describe.each(['in git', 'outside git'])('%s', (where) => {
  test.each<[string, Files, string[]]>([
    ['nothing', {}, []],
    ['an edit of a test, although the policy ignores it', { 'test/a.test.js': 'weak' }, ['edited test test/a.test.js']],
    ['an edit of source, to the same size', { 'src/a.js': 'SOURCE' }, ['edited code src/a.js']],
    ['a removal', { 'src/a.js': null }, ['removed code src/a.js']],
    ['an edit of a snapshot', { [SNAPSHOT]: 'more' }, [`edited snapshot ${SNAPSHOT}`]],
    ['the same bytes in a test', { 'test/a.test.js': 'test' }, ['rewritten test test/a.test.js']],
    ['the same bytes in data', { 'src/prices.json': '[]' }, []],
    ['a new test', { 'test/b.test.js': 'b' }, ['added test test/b.test.js']],
    ['a new set-up file', { 'conftest.py': 'patch' }, ['added setup conftest.py']],
    ['outputs', { 'test/__snapshots__/b.snap': 'b', 'out/a.js': 'a', 'test/tmp/c.js': 'c', 'a.log': 'log' }, []],
    ['what the policy ignores', { 'src/made.js': 'generated again' }, []],
    ['the accepted findings', { '.test-receipt-accepted.json': '{}' }, []],
  ])('writing %s', (_, written, expected) => {
    const project = new Project(FILES);
    if (where === 'outside git') fs.rmSync(project.path('.git'), { recursive: true });
    expect(listChanges(record(project, { during: () => project.write(written) }))).toEqual(expected);
  });
});

test('a test that is moved away and back was rewritten', () => {
  const project = new Project(FILES);
  const during = () => {
    fs.renameSync(project.path('test/a.test.js'), project.path('aside'));
    fs.renameSync(project.path('aside'), project.path('test/a.test.js'));
  };
  expect(listChanges(record(project, { during }))).toEqual(['rewritten test test/a.test.js']);
});

test('what was written before the first runner started counts only if its bytes differ', () => {
  const project = new Project(FILES);
  const during = () => project.write({ 'test/a.test.js': 'test', 'src/a.js': 'other' });
  const report = { startedAt: Number.MAX_SAFE_INTEGER };
  expect(listChanges(record(project, { during, report }))).toEqual(['edited code src/a.js']);
});

test('a file is not hidden by staging or committing it', () => {
  const project = new Project(FILES);
  const during = () => project.write({ 'src/a.js': 'other', 'src/new.js': 'new' }).commit();
  expect(listChanges(record(project, { during }))).toEqual(['edited code src/a.js', 'added code src/new.js']);
});

test('a loaded file that came and went was added, unless git ignores it or only JUnit XML names it', () => {
  const project = new Project({ ...FILES, '.gitignore': 'node_modules\ndist/\n' });
  const report = { setupFiles: ['boot.js', 'dist/boot.js'] };
  expect(listChanges(record(project, { report }))).toEqual(['added setup boot.js']);
  const tests = [aTest('adds', { file: 'com/shop/PriceTest.java' })];
  expect(listChanges(record(project, { tests, report: { runner: 'junit' } }))).toEqual([]);
});

test.each([
  ['coverage.svg', 'report', false],
  [SNAPSHOT, 'snapshot', false],
  ['src/prices.json', 'data', true],
  ['src/a.js', 'code', true],
])('a run that edits %s, a %s, has a stale receipt: %s', (file, kind, expected) => {
  const project = new Project(FILES);
  const receipt = record(project, { during: () => project.write({ [file]: 'by the run' }) });
  expect(listChanges(receipt)).toEqual([`edited ${kind} ${file}`]);
  expect(isStale(project, receipt)).toBe(expected);
  expect(isStale(project.write({ [file]: 'afterwards' }), receipt)).toBe(true);
});
