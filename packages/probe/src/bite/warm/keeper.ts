import type { Files } from '../../scratch/rewrite.ts';
import type { Scratch } from '../../scratch/scratch.ts';
import type { AttemptOptions, Invocation } from '../attempt.ts';
import { failedIn, type Outcome, outcomeOf } from '../outcome.ts';
import { canStayFor, startWarm, type WarmRunner } from './warm.ts';

/** Keeps a warm runner for a shortcut, and decides when to believe it. */
export interface Keeper {
  /** Nothing, if a fresh process must tell. */
  outcomeOn(files: Files, shortcut: Invocation[], options: AttemptOptions): Promise<Outcome | undefined>;
  /** Ends the process. The next trial starts another. */
  release(): Promise<void>;
}

export function keeperIn(scratch: Scratch): Keeper {
  let runner: WarmRunner | undefined;
  return {
    async outcomeOn(files, [invocation, ...more], { bail = false, timeoutMs, flaky }) {
      if (!invocation?.mayStay || more.length > 0 || !canStayFor(files, scratch)) return undefined;
      const undo = scratch.write(files);
      try {
        if (runner?.hasEnded()) await this.release();
        runner ??= startWarm(scratch, invocation);
        const isReused = runner.rounds() > 0;
        const outcome = outcomeOf([await runner.attempt(bail, timeoutMs)], 'shortcut', flaky);
        // A compiler may remember an earlier trial's types, and a crash may be of the process's age.
        const isPlain = outcome.result === 'passed' || outcome.result === 'hung' || failedIn(outcome).length > 0;
        return isPlain ? { ...outcome, isReused } : undefined;
      } finally {
        undo();
      }
    },
    async release() {
      const ending = runner?.end();
      runner = undefined;
      await ending;
    },
  };
}
