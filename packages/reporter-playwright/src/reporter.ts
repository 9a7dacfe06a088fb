import { type RecorderOptions, type Recording, recordNothing, startRecording } from '@test-receipt/record';
import { isInteractive, isListing } from './internals.ts';
import { type Listener, createListener } from './listener.ts';

/** Writes a receipt of the run, and prints nothing. Its parameters are untyped so that it fits every version of Playwright. */
export default class TestReceiptReporter {
  readonly #recording?: Recording;
  readonly #listener?: Listener;

  /** Recording begins here: a global set-up that never settles ends the process before any other call. */
  constructor(options: RecorderOptions = {}) {
    if (isInteractive(process.argv.slice(2))) recordNothing();
    else this.#recording = startRecording({ runner: 'playwright' }, options);
    this.#listener = this.#recording && createListener(this.#recording, isListing(options));
  }

  /** With false, Playwright still adds its own reporter when this is the only one. */
  printsToStdio(): boolean {
    return false;
  }

  preprocess({ config, suite }: { config: unknown; suite: unknown }): Promise<void> {
    this.onBegin(config, suite);
    return Promise.resolve();
  }

  onBegin(config: unknown, suite: unknown): void {
    this.#recording?.guard(() => this.#listener?.onCollected(config as never, suite as never));
  }

  onError(error: unknown): void {
    this.#recording?.guard(() => this.#listener?.onError(error as never));
  }

  onEnd(result: unknown): void {
    this.#recording?.guard(() => this.#listener?.onRunEnd(result as never));
  }
}
