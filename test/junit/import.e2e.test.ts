import { expect, test } from 'vitest';
import { Project, rulesOf } from '../support/project.ts';
import { suite, testcase } from './reports.ts';

const GREEN = suite(testcase());
const withReports = (files: Record<string, string>) => new Project().write(files);

test('it takes files, folders and globs, each file once, and exits 0 on a red run', async () => {
  const project = withReports({ 'a.xml': GREEN, 'out/deep/b.XML': GREEN, 'x/[c].xml': suite(testcase('<failure/>')) });
  const { exit, stdout } = await project.cli(['import', 'a.xml', 'out', '*.xml', 'x/[c].xml', '--exit-code', '1']);
  expect([exit, stdout]).toEqual([
    0,
    expect.stringMatching(/^Imported 2 passed, 1 failed into test-receipts[\\/]import-/),
  ]);
  expect(await project.json(['show'])).toMatchObject({ exitCode: 1, completed: true, counts: { collected: 3 } });
});

test('the report is no part of the tree, and a run with no exit code is for review', async () => {
  const project = withReports({ 'a.xml': GREEN });
  await project.cli(['import', 'a.xml']);
  project.write({ 'a.xml': null });
  expect(rulesOf(await project.json(['verify']))).toEqual(['exit-unknown']);
});

test.each([
  [['a.xml', 'cut.xml'], 'cut.xml is cut off'],
  [['gone.xml'], 'gone.xml does not exist'],
  [['a.xml', 'out/*.xml'], 'No file matches out/*.xml'],
  [['a.xml', '--exit-code', 'True'], '--exit-code is "True"'],
])('a refusal of %j leaves no green receipt', async (args, message) => {
  const project = withReports({ 'a.xml': GREEN, 'cut.xml': GREEN.slice(0, -3) });
  await project.cli(['import', 'a.xml', '--exit-code', '0']);
  expect(await project.cli(['import', ...args])).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
  expect(rulesOf(await project.json(['verify']))).toEqual(['incomplete']);
});

test('names and shards keep receipts apart, and a missing shard holds', async () => {
  const project = withReports({ 'a.xml': GREEN, 'b.xml': suite('<testcase name="other"/>') });
  await project.cli(['import', 'a.xml', '--exit-code', '0', '--name', 'go']);
  await project.cli(['import', 'a.xml', '--exit-code', '0', '--shard', '1/2']);
  expect(rulesOf(await project.json(['verify']))).toEqual(['missing-shard']);
  await project.cli(['import', 'b.xml', '--exit-code', '0', '--shard', '2/2']);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear', head: { counts: { passed: 3 } } });
});
