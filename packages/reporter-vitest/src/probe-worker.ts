// A setup file that tells a probe which test is running, and skips those that it does without. It lies outside the
// project, so it imports nothing, and takes Vitest from the worker's private globals.
import type { Probe, PROBE_KEY, Scope } from '@test-receipt/record';
import type { RunnerTask } from 'vitest';

const { __vitest_index__: vitest, __vitest_worker__: worker } = globalThis as unknown as {
  __vitest_index__?: typeof import('vitest');
  __vitest_worker__?: { filepath: string; current?: RunnerTask };
};
const found = (process as { [PROBE_KEY]?: Probe }).__testReceiptProbe;
if (found && vitest && worker) followTests(found, vitest, worker.filepath);

function followTests(probe: Probe, { beforeAll, beforeEach }: typeof import('vitest'), file: string): void {
  const leaveFile = probe.enter({ file });
  const locate = (test: RunnerTask): Scope => ({ file, title: listTitles(test) });
  /** A suite with nothing left to run is skipped too, and so are its hooks. */
  const markSkipped = (task: RunnerTask): boolean => {
    const isSkipped = 'tasks' in task ? task.tasks.map(markSkipped).every(Boolean) : probe.skips(locate(task));
    if (task.result) return false;
    if (isSkipped) task.mode = 'skip';
    return isSkipped;
  };

  // The arguments of this hook differ between versions. What it gives back runs after each `afterAll`.
  beforeAll(() => {
    if (worker?.current) markSkipped(worker.current);
    return () => leaveFile();
  });
  beforeEach(({ task, onTestFinished }) => {
    const leave = probe.enter(locate(task));
    onTestFinished(() => {
      const hasFailed = task.result?.state === 'fail' && !task.retry && !task.fails;
      leave(hasFailed);
      if (hasFailed) markSkipped(task.file);
    });
  });
}

function listTitles({ name, suite }: RunnerTask): string[] {
  return suite && !('filepath' in suite) ? [...listTitles(suite), name] : [name];
}
