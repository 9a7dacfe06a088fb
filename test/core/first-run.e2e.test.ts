import { expect, test } from 'vitest';
import { isFirstRun } from '../../packages/core/src/ci/first-run.ts';
import { tipOf } from '../cli/sample-project.ts';
import { type Files, Project } from '../support/project.ts';

const WORKFLOW = '.github/workflows/test.yml';
const ADOPTED = { [WORKFLOW]: 'uses: ./node_modules/test-receipt' };

test.each<[string, Files, Files, boolean]>([
  ['the change adds the job', { [WORKFLOW]: 'run: npm test', 'pnpm-lock.yaml': 'test-receipt' }, ADOPTED, true],
  ['base has the job, and the change moves it', ADOPTED, { [WORKFLOW]: null, 'ci.yaml': 'test-receipt' }, false],
  ['base has it in an included file', { 'ci/jobs/verdict.yml': 'test-receipt gitlab' }, ADOPTED, false],
  ['base has a policy', { 'test-receipt.json': '{}' }, ADOPTED, false],
  ["the job is in another repository's file", { [WORKFLOW]: 'uses: org/shared/test.yml@v1' }, {}, false],
])('whether it is a first run, where %s', (_, base, change, expected) => {
  const project = new Project(base);
  const commit = tipOf(project);
  expect(isFirstRun({ root: project.write(change).commit().dir }, commit)).toBe(expected);
});
