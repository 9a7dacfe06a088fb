import fs from 'node:fs';
import { openAll } from '../../packages/core/src/receipt-files.ts';
import { afterEach, expect, test, vi } from 'vitest';
import { judge } from '../support/judge.ts';
import { Project } from '../support/project.ts';
import { configured, record } from './recorded.ts';

afterEach(() => void vi.restoreAllMocks());

test.each([
  ['a reporter', configured()],
  ['run', {}],
])('a green receipt of %s that cannot be removed does not stay as the last word', async (_, recipe) => {
  const project = new Project({ 'test/a.test.js': "test('adds', () => expect(add(1, 2)).toBe(3));" });
  const verify = async () => (await judge({ head: openAll(project.path('test-receipts')), location: '.' })).verdict;
  record(project, recipe);
  expect(await verify()).toBe('clear');

  const [name] = fs.readdirSync(project.path('test-receipts')).filter((file) => file.endsWith('.json'));
  const { unlinkSync, renameSync } = fs;
  const refuse = (file: fs.PathLike) => {
    if (String(file).endsWith(name!)) throw Object.assign(new Error('held open'), { code: 'EBUSY' });
  };
  vi.spyOn(fs, 'unlinkSync').mockImplementation((file) => (refuse(file), unlinkSync(file)));
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => (refuse(to), renameSync(from, to)));
  expect(() => record(project, recipe)).toThrow('held open');
  expect(await verify()).toBe('hold');

  vi.restoreAllMocks();
  record(project, recipe);
  expect(await verify()).toBe('clear');
});
