import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, ROOT } from '../support/project.ts';

test('the story of a wrong fix runs as it is told', async () => {
  const { exit, stdout } = await new Project().run(['node', path.join(ROOT, 'examples/wrong-fix/story.mjs')]);
  expect(stdout.match(/^(CLEAR|REVIEW|HOLD)/gm)).toEqual(['CLEAR', 'REVIEW', 'HOLD', 'CLEAR']);
  expect(stdout).toContain('+ return Math.max(1, total - coupon);');
  expect(stdout).toContain('return Math.abs(total - coupon);');
  expect(exit).toBe(0);
});
