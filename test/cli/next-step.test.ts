import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { VERDICT_FORMATS, type VerdictFormat } from '../../packages/cli/src/formats/index.ts';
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

test('the command starts with npx where the project has installed the package', async () => {
  const root = temporaryFolder('installed');
  fs.mkdirSync(path.join(root, 'node_modules/.bin'), { recursive: true });
  fs.writeFileSync(path.join(root, 'node_modules/.bin/test-receipt'), '');
  expect(findCommand(await rendered('text', WEAKENED, { root }))).toBe('npx test-receipt accept 3fa1c2 c55d10');
});
