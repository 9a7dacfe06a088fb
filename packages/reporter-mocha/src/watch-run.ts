import path from 'node:path';
import { formatThrown, type Recording } from '@test-receipt/record';
import type Mocha from 'mocha';
import {
  interceptRunner,
  type Instance,
  isParallel,
  onDroppedRejection,
  onWorkerMessage,
  sendFromWorker,
} from './internals.ts';
import { readRunSettings } from './settings.ts';
import { type Results, watchTests } from './watch-tests.ts';

type ErrorKind = 'load' | 'hook' | 'teardown' | 'unhandled';

/** Mocha builds no runner and no reporter if a file fails to load. */
export function watchLoading(mocha: Instance, recording: Recording, load: () => Promise<void>): Promise<void> {
  const { report, guard } = recording;
  let file: string | undefined;
  guard(() => {
    Object.assign(report, readRunSettings(mocha, report.config));
    mocha.suite.on('pre-require', (_globals, next) => (file = next));
  });
  // No await, which would put this function in the stack that Mocha prints.
  const loading = load();
  loading.catch((error: unknown) =>
    guard(() => report.errors.push({ kind: 'load', message: formatThrown(error), file })),
  );
  return loading;
}

/** Records the run that `mocha.run()` is about to start. */
export function watchRun(mocha: Instance, recording: Recording): void {
  const { report, guard } = recording;
  const recorded = new Set<unknown>();
  const addError = (error: unknown, kind: ErrorKind, more: { tolerated?: boolean; file?: string } = {}): void =>
    guard(() => {
      if (!recorded.has(error)) report.errors.push({ kind, message: formatThrown(error), ...more });
      recorded.add(error);
    });

  Object.assign(report, readRunSettings(mocha, report.config));
  for (const [fixtures, kind] of [
    ['runGlobalSetup', 'hook'],
    ['runGlobalTeardown', 'teardown'],
  ] as const) {
    const original = mocha[fixtures]?.bind(mocha);
    if (!original) continue;
    mocha[fixtures] = (...args) =>
      original(...args).catch((error: unknown) => {
        addError(error, kind);
        throw error;
      });
  }

  const watchWorkers = (runner: Mocha.Runner): void => {
    mocha.options.require = [...(mocha.options.require ?? []), path.join(import.meta.dirname, 'mocha.js')];
    onWorkerMessage<Results>(runner, (read) =>
      guard(() => {
        const { tests, errors } = read();
        for (const test of tests) report.tests.push(test);
        report.errors.push(...errors);
      }),
    );
    // A file that does not load, or whose worker dies, comes back as the failure of neither a test nor a hook.
    runner.on('fail', ({ type, file }: Partial<Mocha.Test>, error: unknown) => {
      if (!type) addError(error, 'load', { file });
    });
  };

  interceptRunner(mocha, (runner) =>
    guard(() => {
      if (isParallel(runner)) watchWorkers(runner);
      else watchTests(runner, mocha.options, report, guard);
      onDroppedRejection(runner, (reason) => addError(reason, 'unhandled', { tolerated: true }));
      runner.once('end', () => {
        report.completed = true;
        // From here on Mocha throws such an error again, and Node then runs no exit listener.
        process.once('uncaughtExceptionMonitor', (error) => {
          addError(error, 'unhandled');
          recording.save();
        });
      });
    }),
  );
}

/** Only a worker of `--parallel` sees its file's tree of tests. Gives what to call with the result of `mocha.run()`. */
export function watchWorkerRun(mocha: Instance): (result: unknown) => void {
  const results: Results = { tests: [], errors: [], focused: [] };
  const guard = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      results.errors.push({ kind: 'report', message: `test-receipt failed in a worker: ${formatThrown(error)}` });
    }
  };
  interceptRunner(mocha, (runner) =>
    guard(() => {
      watchTests(runner, mocha.options, results, guard);
      onDroppedRejection(runner, (reason) =>
        guard(() => results.errors.push({ kind: 'unhandled', message: formatThrown(reason), tolerated: true })),
      );
    }),
  );
  return (result) => guard(() => sendFromWorker(result, results));
}
