import type { EventEmitter } from 'node:events';
import type { Refusal, RunReport } from '@test-receipt/receipt';

/**
 * What `run` offers, in every Node process of its command, to the code that attaches a reporter. That code must load
 * nothing else until its runner shows up. A fault in a listener becomes a refusal, and never reaches the process.
 */
export interface Host {
  /** The absolute path of a file in dist/. */
  shipped(name: string): string;
  /** Calls `listener` when a CommonJS module has loaded whose path, written with `/`, fits. */
  onLoad<Exports>(path: RegExp, listener: (exports: Exports) => void): void;
  /** Calls `listener` as each emitter of a class of this name is built. */
  onEmitter<Emitter extends EventEmitter>(className: string, listener: (emitter: Emitter) => void): void;
  /** Calls `listener` as a child process starts, with its command line and its variables as `NAME=value`. */
  onSpawn(listener: (child: { args: string[]; envPairs: string[] }) => void): void;
  /**
   * Says that this process is a runner. `known` stands for its run if no reporter gives a better account. Gives false
   * if the run is refused already, so that no reporter is to be added.
   */
  started(known: Partial<RunReport> & Pick<RunReport, 'runner'>): boolean;
  /**
   * Says why no reporter could be added. The first refusal stands. It counts only if this process turns out to be a
   * runner, and no reporter from the user's config records it.
   */
  refuse(refusal: Refusal): void;
  /** Refuses for what our own code threw. */
  readonly fail: (error: unknown) => void;
}
