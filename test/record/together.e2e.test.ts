import { hasPassed } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { markingProject, receiptsIn, RECORDINGS, TESTS } from './recordings.ts';

test.for(['run', 'reporter'] as const)('recordings by %s that run at once leave one receipt a slot', async (way) => {
  const project = markingProject();
  // Two of each, and names that differ only in what a file name cannot hold.
  const names = ['a', 'a/b', 'a:b', 'ä', 'ö'];
  const results = await Promise.all(
    [...names, ...names].map((name) => project.run(RECORDINGS[way], { env: { TEST_RECEIPT_NAME: name } })),
  );
  expect(results.map(({ exit, stderr }) => [exit, stderr])).toEqual(results.map(() => [0, '']));
  const receipts = receiptsIn(project.path('test-receipts'));
  expect(
    receipts
      .filter(hasPassed)
      .map(({ name }) => name!)
      .sort(),
  ).toEqual(names);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear', head: { counts: { passed: 5 * TESTS } } });
});
