import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { VERDICT_FORMATS, type VerdictFormat } from '../../packages/cli/src/formats/index.ts';
import { spellAdvisedCommands } from '../../packages/cli/src/formats/next-step.ts';
import { formatProgram, spellCommands } from '../../packages/cli/src/invocation.ts';
import { temporaryFolder } from '../support/project.ts';
import { aFinding, aVerdict, numbered, rendered, WEAKENED } from './verdicts.ts';

test.each(Object.keys(VERDICT_FORMATS) as VerdictFormat[])('%s gives the advice of each finding', async (format) => {
  const output = await rendered(format, WEAKENED);
  for (const advice of ['Restore the test.', 'Restore the check.', 'Find why the first attempt failed.']) {
    expect(output).toContain(advice);
  }
});

const findCommand = (text: string) => /Intended\? (.*)/.exec(text)?.[1];

test('the command accepts what fails the check, and nothing that cannot be accepted', async () => {
  const judged = aVerdict([
    aFinding('run-failed', 'red', { id: 'aaaaaa' }),
    aFinding('newly-skipped', 'skipped', { id: 'bbbbbb' }),
    aFinding('mock-added', 'mocked', { id: 'cccccc' }),
    aFinding('test-removed', 'gone', { id: 'dddddd', level: 'review', accepted: 'Retired' }),
  ]);
  expect(findCommand(await rendered('text', judged))).toBe('test-receipt accept bbbbbb');
  expect(findCommand(await rendered('text', judged, { failOn: 'unaccepted' }))).toBe(
    'test-receipt accept bbbbbb cccccc',
  );
  const many = aVerdict(numbered(9, 'id').map((id) => aFinding('newly-skipped', 'skipped', { id })));
  expect(findCommand(await rendered('text', many))).toBe('test-receipt accept --all');
  expect(findCommand(await rendered('github', judged, { isInCi: true }))).toBe('test-receipt accept bbbbbb --from-ci');
});

function createInstalledFolder() {
  const root = temporaryFolder('installed');
  fs.mkdirSync(path.join(root, 'node_modules/.bin'), { recursive: true });
  fs.writeFileSync(path.join(root, 'node_modules/.bin/test-receipt'), '');
  return root;
}

afterEach(() => void vi.unstubAllEnvs());

test('the command starts with npx where the project has installed the package, or with yarn in a job for Yarn 2', async () => {
  const root = createInstalledFolder();
  expect(findCommand(await rendered('text', WEAKENED, { root }))).toBe('npx test-receipt accept 3fa1c2 c55d10');
  expect(formatProgram(path.join(root, 'packages/a'))).toBe('npx test-receipt');
  vi.stubEnv('YARN_NODE_LINKER', 'node-modules');
  expect(formatProgram(root)).toBe('yarn test-receipt');
});

test.each([
  ['Use "test-receipt run", then "test-receipt diff".', 'Use "npx test-receipt run", then "npx test-receipt diff".'],
  ['Record a run first: test-receipt run -- npm test', 'Record a run first: npx test-receipt run -- npm test'],
  ['Through XML:\n  test-receipt check --junit a.xml', 'Through XML:\n  npx test-receipt check --junit a.xml'],
  ['Upgrade test-receipt, or edit "test-receipt.json".', 'Upgrade test-receipt, or edit "test-receipt.json".'],
  ['Run "npx test-receipt check".', 'Run "npx test-receipt check".'],
])('the commands in the next step %j work as pasted', (advice, expected) => {
  expect(spellCommands(advice, createInstalledFolder())).toBe(expected);
});

test("a recipe's command works as pasted, and a test's own failure stays as it is", () => {
  const details = ['  test-receipt check --junit junit.xml -- bun test'];
  const judged = aVerdict([aFinding('no-receipt', 'none', { details }), aFinding('run-failed', 'red', { details })]);
  const { findings } = spellAdvisedCommands(judged, createInstalledFolder()).verdict;
  expect(findings.map((finding) => finding.details)).toEqual([
    ['  npx test-receipt check --junit junit.xml -- bun test'],
    details,
  ]);
});
