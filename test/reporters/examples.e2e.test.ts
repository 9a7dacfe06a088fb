import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, ROOT, temporaryFolder } from '../support/project.ts';

const EXAMPLES = path.join(ROOT, 'examples');
const TABLE: [name: string, runners: string[], passed: number][] = [
  ['jest', ['jest-30'], 4],
  ['mocha', ['mocha-12'], 3],
  ['node-test', [], 2],
  ['playwright', ['playwright'], 2],
  ['pytest', [], 4],
  ['vitest', ['vitest-4'], 4],
];

test.each(TABLE)('the %s example leaves a clear receipt', async (name, runners, passed) => {
  const project = new Project({}, runners);
  fs.cpSync(path.join(EXAMPLES, name), project.dir, { recursive: true });
  const env = { NODE_PATH: project.path('node_modules'), TMPDIR: temporaryFolder('cache') };
  const { exit, stdout, stderr } = await project.commit().run(['npm', 'test'], { env });
  expect(exit, stdout + stderr).toBe(0);
  expect(await project.json(['verify'])).toMatchObject({
    verdict: 'clear',
    head: { counts: { collected: passed, passed } },
  });
});

test('every example is in the table, but for the story that test/mutation plays', () => {
  const folders = fs.readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name)).toEqual([...TABLE.map(([name]) => name), 'wrong-fix']);
});
