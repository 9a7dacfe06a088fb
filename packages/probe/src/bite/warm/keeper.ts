import type { Files } from '../../scratch/rewrite.ts';
import type { Scratch } from '../../scratch/scratch.ts';
import type { AttemptOptions, Invocation } from '../attempt.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { canStayFor, startWarm, type WarmRunner } from './warm.ts';

/** Keeps a warm runner for a shortcut, and starts another when that has ended. */
export interface Keeper {
  /** Nothing, if the run needs a process of its own. */
  outcomeOn(files: Files, shortcut: Invocation[], options: AttemptOptions): Promise<Outcome | undefined>;
  /** The number of the process that waits for a run, if one does. */
  waiting(): number | undefined;
  release(): Promise<void>;
  /** Ends the process, and starts no other. */
  close(): Promise<void>;
}

export function keeperIn(scratch: Scratch): Keeper {
  let runner: WarmRunner | undefined;
  let starts = 0;
  let isClosed = false;
  const release = async (): Promise<void> => {
    const ending = runner?.end();
    runner = undefined;
    await ending;
  };
  return {
    async outcomeOn(files, [invocation, ...more], { bail = false, timeoutMs, flaky }) {
      if (isClosed || !invocation?.mayStay || more.length > 0 || !canStayFor(files, scratch)) return undefined;
      const undo = scratch.write(files);
      try {
        if (!runner || runner.hasEnded()) {
          await release();
          runner = startWarm(scratch, invocation);
          starts += 1;
        }
        const attempt = await runner.attempt(bail, timeoutMs);
        // What drove this process out is likely to drive out the next.
        if (runner.hasEnded() && !attempt.stopped) isClosed = true;
        return { ...outcomeOf([attempt], 'shortcut', flaky), warm: starts };
      } finally {
        undo();
      }
    },
    waiting: () => (runner && !runner.hasEnded() ? starts : undefined),
    release,
    close() {
      isClosed = true;
      return release();
    },
  };
}
