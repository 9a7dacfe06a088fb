import fs from 'node:fs';
import { findCheckout, listFiles } from '@test-receipt/record';
import { afterEach, expect, test, vi } from 'vitest';
import { Project } from '../support/project.ts';

const STORE = '.git/test-receipt-large-files.json';
const LONG_AGO = 1_000_000_000;

afterEach(() => void vi.restoreAllMocks());

function aProjectWithDump() {
  const project = new Project({ 'a.js': '' }).write({ 'dump.sql': Buffer.alloc(8 * 2 ** 20, 'a') });
  fs.utimesSync(project.path('dump.sql'), LONG_AGO, LONG_AGO);
  const listLater = () => {
    vi.spyOn(Date, 'now').mockReturnValue(new Date().getTime() + 60_000);
    return listFiles(findCheckout(project.dir));
  };
  return { project, listLater, hash: () => project.git('hash-object', 'dump.sql').trim() };
}

test("a large untracked file is read once, and the tree is still git's", () => {
  const { project, listLater, hash } = aProjectWithDump();
  const first = listLater();
  expect(first.files.get('dump.sql')).toBe(hash());
  expect(listLater()).toEqual(first);

  // Only a listing that does not read the file can give this id.
  const marked = '1'.repeat(40);
  project.edit(STORE, hash(), marked);
  expect(listLater().files.get('dump.sql')).toBe(marked);
});

test('an edit that keeps its size and its time of modification is seen', () => {
  const { project, listLater, hash } = aProjectWithDump();
  const before = listLater();
  fs.writeFileSync(project.path('dump.sql'), 'b', { flag: 'r+' });
  fs.utimesSync(project.path('dump.sql'), LONG_AGO, LONG_AGO);
  const after = listLater();
  expect(after.files.get('dump.sql')).toBe(hash());
  expect(after.gitTree).not.toBe(before.gitTree);
});

test('a file is not remembered while its time of modification is recent, whatever its time of change', () => {
  const { project, listLater } = aProjectWithDump();
  const later = new Date(Date.now() + 59_000);
  fs.utimesSync(project.path('dump.sql'), later, later);
  expect(listLater().untracked).toContain('dump.sql');
  expect(fs.existsSync(project.path(STORE))).toBe(false);
});

test('a file that was written a moment ago is not remembered', () => {
  const { project } = aProjectWithDump();
  vi.spyOn(Date, 'now').mockReturnValue(fs.statSync(project.path('dump.sql')).ctimeMs + 2000);
  expect(listFiles(findCheckout(project.dir)).untracked).toContain('dump.sql');
  expect(fs.existsSync(project.path(STORE))).toBe(false);
});

test('a damaged store is left aside', () => {
  const { project, listLater, hash } = aProjectWithDump();
  listLater();
  project.edit(STORE, hash(), 'no id');
  expect(listLater().files.get('dump.sql')).toBe(hash());
  project.write({ [STORE]: '[nul' });
  expect(listLater().files.get('dump.sql')).toBe(hash());
});
