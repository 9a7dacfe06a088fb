// A limit on the size of files fails a write part-way, as a full disk does, and needs no privileges.
import fs from 'node:fs';
import { hasPassed } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { markingProject, receiptsIn, RECORDINGS } from './recordings.ts';
import { LACKS } from '../support/platform.ts';

describe.skipIf(LACKS.resourceLimits).concurrent.for([
  ['run', 2],
  ['reporter', 0],
] as const)('a recording by %s', ([way, exitCode]) => {
  test.for([
    ['nothing', 0],
    ['less than an unfinished receipt', 1],
    ['less than the finished one', 16],
  ] as const)('that can write %s says so, and leaves no green receipt', async ([, blocks]) => {
    const project = markingProject();
    await project.run(RECORDINGS[way], { env: { TEST_RECEIPT_NAME: 'other' } });
    await project.run(RECORDINGS[way]);

    const { exit, stderr } = await project.run([
      'sh',
      '-c',
      `ulimit -f ${blocks}; exec "$@"`,
      'sh',
      ...RECORDINGS[way],
    ]);
    expect(stderr).toMatch(/^test-receipt: .*(EFBIG|too large|git \S+ failed)/m);
    expect(stderr).not.toMatch(/^\s+at /m);
    // Under `run`, it is the runner's report that no longer fits, and the receipt says that it is unfinished.
    expect(exit).toBe(blocks === 16 ? 0 : exitCode);
    const green = receiptsIn(project.path('test-receipts')).filter(hasPassed);
    expect(green.map(({ name }) => name)).toEqual(['other']);
    expect(fs.readdirSync(project.path('test-receipts')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
});
