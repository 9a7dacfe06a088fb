import { recordNothing, type RecorderOptions, type Recording, startRecording } from '@test-receipt/record';
import { type Listener, createListener } from './listener.ts';
import { readRunSettings } from './settings.ts';

/** Writes a receipt of the run, and prints nothing. Its parameters are Jest's, whose types users need not have. */
export default class TestReceiptReporter {
  #recording?: Recording;
  #listener?: Listener;

  constructor(globalConfig: object, options?: RecorderOptions) {
    const global = globalConfig as Parameters<typeof readRunSettings>[0];
    if (global.watch || global.watchAll) recordNothing();
    else this.#recording = startRecording({ runner: 'jest' }, options);
    if (!this.#recording) return;
    const { report, guard } = this.#recording;
    guard(() => Object.assign(report, readRunSettings(global, report.args)));
    this.#listener = createListener(report, global);
    this.#recording.beforeExit(() => this.#listener?.onExit());
  }

  // These are the older names of Jest's calls, which every version makes.
  onRunStart(): void {}

  onTestStart(file: unknown): void {
    this.#recording?.guard(() => this.#listener?.onFileStart(file as never));
  }

  onTestCaseResult(file: unknown, result: unknown): void {
    this.#recording?.guard(() => this.#listener?.onTestEnd(file as never, result as never));
  }

  onTestResult(file: unknown, result: unknown): void {
    this.#recording?.guard(() => this.#listener?.onFileEnd(file as never, result as never));
  }

  onRunComplete(_contexts: unknown, results: unknown): void {
    this.#recording?.guard(() => this.#listener?.onRunEnd(results as never));
  }
}
