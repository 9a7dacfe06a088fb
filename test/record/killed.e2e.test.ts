import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { hasPassed } from '@test-receipt/receipt';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { killGroup } from '../support/processes.ts';
import { temporaryFolder } from '../support/project.ts';
import { markingProject, receiptsIn, RECORDINGS, takeMark, TESTS } from './recordings.ts';

/** More kills, for a run by hand: `KILLS=500 node test/run.mjs killed`. */
const KILLS = Number(process.env.KILLS ?? 12);

test.concurrent.for(['run', 'reporter'] as const)(
  'a recording by %s that is killed at any moment leaves no green receipt of an unfinished run, and tears or loses none',
  { timeout: 30_000 * KILLS },
  async (way) => {
    const project = markingProject();
    await project.run(RECORDINGS[way], { env: { TEST_RECEIPT_NAME: 'other' } });
    const started = Date.now();
    await project.run(RECORDINGS[way]);
    const duration = Date.now() - started;
    const env = { TMPDIR: temporaryFolder('killed') };

    const jitters = fc.sample(fc.integer({ min: 0, max: 999 }), { seed: 7, numRuns: KILLS, unbiased: true });
    for (const [n, jitter] of jitters.entries()) {
      for (const mark of ['began', 'ended'] as const) takeMark(project, mark);
      const since = new Date().toISOString();
      const child = project.startGroup(RECORDINGS[way], { env });
      const exited = once(child, 'exit');
      await Promise.race([exited, setTimeout((duration * (n + jitter / 1000)) / KILLS)]);
      if (child.exitCode === null) killGroup(child.pid!);
      await exited;

      const receipts = receiptsIn(project.path('test-receipts'));
      expect(receipts.filter(({ name }) => name === 'other').map(hasPassed)).toEqual([true]);
      const own = receipts.filter(({ name }) => name === undefined);
      const [began, ended] = [takeMark(project, 'began'), takeMark(project, 'ended')];
      expect(own).not.toEqual([]);
      for (const { command, counts } of own.filter(hasPassed)) {
        // A green one is of this run, which reached its end, or of an earlier one, if no test has run since.
        expect(command.startedAt >= since ? ended : !began).toBe(true);
        expect(counts.passed).toBe(TESTS);
      }
    }
  },
);
