// Each runner obeys the command that picks tests by title. nearest.test.ts tests which titles are picked.
import { selectFiles } from '@test-receipt/sandbox';
import { expect, test } from 'vitest';
import type { ProbePlan } from '../../packages/mutation/src/plan.ts';
import { receiptOf, run } from '../launch/wrapped.ts';
import { createProject, DIALECTS } from './runner-projects.ts';

test.each([
  ['jest', 'jest-30'],
  ['vitest', 'vitest-5 node-24'],
  ['mocha', 'mocha-12'],
  ['playwright', 'playwright node-24'],
  ['pytest', ''],
] as const)('%s tells how long each test took, and runs one title of one file', async (runner, installed) => {
  const dialect = DIALECTS[runner];
  const [picked, other] = [dialect.oddTitle, 'other'].map((title) =>
    dialect.writeTest(title, 'afterCoupon(9, 1) == 8'),
  );
  const project = createProject(dialect, installed, { coupon: other! + picked!, far: picked! });
  const listPassed = () => receiptOf(project).runs[0]!.tests.filter(({ status }) => status === 'passed');

  await run(project, dialect.command);
  expect(listPassed()).toMatchObject(Array(3).fill({ durationMs: expect.any(Number) }));

  const file = dialect.locateTests('coupon');
  const plan = { argv: dialect.command, sandbox: { root: project.dir, tempDir: project.env.TMPDIR } } as ProbePlan;
  const [invocation] = selectFiles(new Set([file]), [receiptOf(project)], plan, [dialect.oddTitle]);
  expect(await run(project, invocation!.argv)).toMatchObject({ exit: 0 });
  expect(listPassed()).toMatchObject([{ file, title: [dialect.oddTitle] }]);
});
