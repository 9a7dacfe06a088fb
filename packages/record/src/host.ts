import type { EventEmitter } from 'node:events';
import type { RunReport } from './report.ts';

/**
 * What `run` offers, in every Node process of its command, to the code that attaches a reporter. That code must load
 * nothing else until its runner shows up. A fault in a listener is printed, and never reaches the process.
 */
export interface Host {
  /** The absolute path of a file in dist/. */
  shipped(name: string): string;
  /** Calls `listener` when a CommonJS module has loaded whose path, written with `/`, fits. */
  onLoad<Exports>(path: RegExp, listener: (exports: Exports) => void): void;
  /** Calls `listener` as each emitter of a class of this name is built. */
  onEmitter<Emitter extends EventEmitter>(className: string, listener: (emitter: Emitter) => void): void;
  /** Says that this process is a runner. `known` stands for its run if no reporter gives a better account. */
  started(known: Partial<RunReport> & Pick<RunReport, 'runner'>): void;
  /** Says that something will go unrecorded. */
  readonly warn: (cause: unknown) => void;
}
