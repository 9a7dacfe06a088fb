import { type Recording, recordNothing, startRecording } from '@test-receipt/record';
import { loadCommandLineOptions, type Instance, type MochaClass, type Options } from './internals.ts';
import { keepLines } from './lines.ts';
import { findConfigFile, readRecorderOptions } from './settings.ts';
import { watchLoading, watchRun, watchWorkerRun } from './watch-run.ts';

/** `run` and the user's config may load two copies of this module, of which only one may speak for a worker. */
const INSTALLED = Symbol.for('test-receipt.mocha');

/** Records the runs of this Mocha, whichever reporter they have. */
export function install(Mocha: MochaClass): void {
  const { prototype } = Mocha;
  const start = (options: Options): Recording | undefined =>
    startRecording(
      { runner: 'mocha', version: prototype.version, config: findConfigFile() },
      readRecorderOptions(options),
    );

  const isWorker = process.env.MOCHA_WORKER_ID !== undefined && process.send !== undefined;
  const given = isWorker ? undefined : loadCommandLineOptions();
  if (given?.watch) return recordNothing();
  // The recording starts at once, since Mocha may exit before it loads any file.
  let unclaimed = given && start(given);
  if (INSTALLED in prototype || (given && !unclaimed)) return;
  Object.defineProperty(prototype, INSTALLED, { value: true });

  // A Mocha that a test builds gets no recording, because the outer one is still under way.
  const recordings = new WeakMap<Instance, Recording | undefined>();
  const claimRecording = (mocha: Instance): Recording | undefined => {
    if (!recordings.has(mocha)) recordings.set(mocha, given || isWorker ? unclaimed : start(mocha.options));
    unclaimed = undefined;
    return recordings.get(mocha);
  };

  if (unclaimed) unclaimed.guard(() => keepLines(Mocha));
  else keepLines(Mocha);
  const { loadFilesAsync, run } = prototype;
  if (loadFilesAsync)
    prototype.loadFilesAsync = function (...args) {
      const recording = claimRecording(this);
      const load = (): Promise<void> => loadFilesAsync.apply(this, args);
      return recording ? watchLoading(this, recording, load) : load();
    };
  prototype.run = function (done) {
    if (this.isWorker) {
      const send = watchWorkerRun(this);
      return run.call(this, (result) => {
        send(result);
        done?.(result);
      });
    }
    const recording = claimRecording(this);
    recordings.delete(this);
    recording?.guard(() => watchRun(this, recording));
    return run.call(this, done);
  };
}
