// A runner that is started once, and then runs test files for one mutant after another.
import { setTimeout } from 'node:timers/promises';
import { normalizeRuns } from '@test-receipt/record';
import type { Attempt, Invocation, Sandbox } from '@test-receipt/sandbox';
import type { GuardedRun } from '../guard/guard.ts';
import { POLL_MS, type TraceEntry, type Trial } from '../switches/protocol.ts';
import { DRY_RUN_LIMIT_MS, type Ended } from './result.ts';

/** How long a runner may take to end. One in which a mutant left a server open never does. */
const TEARDOWN_MS = { usual: 10_000, spoiled: 1000 };

export class StayingRunner {
  readonly guarded: GuardedRun;
  readonly #sandbox: Sandbox;
  readonly #invocation: Invocation;
  readonly #stopper = new AbortController();
  #ending: Promise<Attempt> | undefined;
  #hasEnded = false;

  constructor(sandbox: Sandbox, invocation: Invocation, guarded: GuardedRun) {
    this.#sandbox = sandbox;
    this.#invocation = invocation;
    this.guarded = guarded;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  async run(trial: Trial, timeoutMs: number): Promise<Ended & { trace: TraceEntry[] }> {
    const { trials, options } = this.guarded;
    const { argv, variables, ...own } = this.#invocation;
    trials.begin({ ...trial, staysWhile: process.pid });
    this.#ending ??= this.#sandbox
      .attempt(argv, {
        ...own,
        ...options,
        variables: { ...variables, ...options.variables },
        abort: this.#stopper.signal,
      })
      .finally(() => (this.#hasEnded = true));

    let deadline = performance.now() + DRY_RUN_LIMIT_MS;
    let hasBegun = false;
    while (!this.#hasEnded && performance.now() < deadline) {
      await Promise.race([setTimeout(POLL_MS), this.#ending]);
      // A build, or the runner's own start, is no part of a trial's time.
      if (!hasBegun && (hasBegun = trials.readTrace().length > 0)) deadline = performance.now() + timeoutMs;
      const answer = trials.readAnswer();
      if (!answer) continue;
      const trace = trials.readTrace();
      if (answer.isSpoiled) await this.stop(TEARDOWN_MS.spoiled);
      return { runs: normalizeRuns([answer.report], this.#sandbox.root, argv), stopped: false, exitCode: 0, trace };
    }
    this.#stopper.abort();
    return { ...(await this.#ending), trace: trials.readTrace() };
  }

  /** Lets the runner end as it would after a run, so that its global teardown is done. */
  async stop(limitMs: number = TEARDOWN_MS.usual): Promise<void> {
    if (!this.#ending) return;
    this.guarded.trials.begin({});
    const timer = globalThis.setTimeout(() => this.#stopper.abort(), limitMs);
    await this.#ending.finally(() => clearTimeout(timer));
  }
}
