import {
  checkRunnerVersion,
  type RecorderOptions,
  type Recording,
  recordNothing,
  startRecording,
} from '@test-receipt/record';
import type { Vitest } from 'vitest/node';
import { type Listener, createListener } from './listener.ts';
import { OLDEST_VERSION } from './version.ts';

/** Writes a receipt of the run, and prints nothing. Its parameters are untyped so that it fits every version of Vitest. */
export default class TestReceiptReporter {
  readonly #options?: RecorderOptions;
  #recording?: Recording;
  #listener?: Listener;

  /** `vitest list` builds reporters too, so nothing begins here. */
  constructor(options?: RecorderOptions) {
    this.#options = options;
  }

  onInit(context: unknown): void {
    const vitest = context as Vitest;
    if (vitest.config.watch) return recordNothing();
    // Vitest 1 does not tell a reporter its version.
    const tooOld = checkRunnerVersion('Vitest', vitest.version, OLDEST_VERSION);
    // Vitest 2 calls this for `vitest list` too.
    if (tooOld && process.argv[2] === 'list') return;
    const recording = startRecording({ runner: 'vitest', version: vitest.version }, this.#options);
    if (tooOld) recording?.refuse(tooOld);
    recording?.guard(() => (this.#listener = createListener(recording, vitest)));
    this.#recording ??= recording;
  }

  onTestRunStart(specifications: unknown): void {
    this.#recording?.guard(() => this.#listener?.onRunStart(specifications as never));
  }

  onTaskUpdate(_results: unknown, events: unknown = []): void {
    this.#recording?.guard(() => this.#listener?.onTaskUpdate(events as never));
  }

  onTestRunEnd(modules: unknown, unhandled: unknown, reason: unknown): void {
    this.#recording?.guard(() => this.#listener?.onRunEnd(modules as never, unhandled as never, reason as never));
  }
}
