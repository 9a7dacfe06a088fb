import { nameOf } from '@test-receipt/receipt';
import { type Side, testsOf } from '@test-receipt/verify';
import type { Files } from '../scratch/rewrite.ts';
import { attemptAll, type Invocation } from './attempt.ts';
import { failedIn, type Outcome, outcomeOf, type Reach } from './outcome.ts';
import type { ProbePlan } from './plan.ts';
import { Doubts } from './warm/doubts.ts';
import { keeperIn } from './warm/keeper.ts';

/** Some files to write over head, and what came of running the tests on them. */
export interface Trial {
  title: string;
  files: Files;
  /** Whether to stop at the first failure. */
  bail: boolean;
  /** Its files hold code that a runner may load only as it starts. */
  needsStart?: boolean;
  /** Whether a shortcut's outcome is final. If not, the whole command decides. */
  isSettledBy(outcome: Outcome): boolean;
  outcome?: Outcome;
}

type Setup = Pick<Trial, 'files' | 'bail' | 'needsStart'>;

/** Where trials run, one at a time, since tests may share ports and files. */
export interface Bench {
  hasShortcut(): boolean;
  /** Goes on to the next shortcut, if there is one. */
  dropShortcut(): void;
  /** How many tests needed a retry on head. Their failures count for nothing. */
  flaky: number;
  /** Runs the tests on head's own source. That sets how long a trial may take. */
  control(reach: Reach): Promise<Outcome>;
  /** Runs each trial that has no outcome yet. */
  run(trials: Trial[], reach: Reach): Promise<void>;
  /** Each failure in a warm runner that no pass of the same process has borne out is tried again in a new one. */
  settleDoubts(): Promise<void>;
  /**
   * A failure counts only if the same tests pass again after it. Unless a later trial has shown that, head's own source
   * must. Gives the outcome if it does not.
   */
  confirm(reach: Reach): Promise<Outcome | undefined>;
  /** Ends a runner that has stayed. From here on, each run starts its own. */
  cool(): Promise<void>;
}

/** A run hangs if it takes this much longer than on head. */
const PATIENCE = { times: 3, plusMs: 5000 };
/** For head's own source, which is known to end. The first run may build, and finds every cache empty. */
const CONTROL_MS = 600_000;

export function benchFor({ scratch, argv, junit, progress }: ProbePlan, head: Side, shortcuts: Invocation[][]): Bench {
  let dropped = 0;
  const invocationsAt = (reach: Reach): Invocation[] => (reach === 'whole' ? [{ argv, junit }] : shortcuts[dropped]!);
  const retried = testsOf(head).filter(({ attempts = 1 }) => attempts > 1);
  const flaky = new Set(retried.map(nameOf));
  const headMs = Math.max(...head.intact.map(({ receipt }) => receipt.command.durationMs));
  const measuredMs = new Map<Reach, number>();
  const usualMs = (reach: Reach): number => measuredMs.get(reach) ?? headMs + (measuredMs.get('shortcut') ?? 0);
  const limitMs = (reach: Reach): number => usualMs(reach) * PATIENCE.times + PATIENCE.plusMs;
  const unconfirmed = new Set<Reach>();
  const keeper = keeperIn(scratch);
  const doubts = new Doubts<Trial>();
  let latest: Outcome | undefined;

  const outcomeOn = async ({ files, bail, needsStart }: Setup, reach: Reach, timeoutMs: number): Promise<Outcome> => {
    const options = { bail, timeoutMs, flaky };
    latest = needsStart ? undefined : await keeper.outcomeOn(files, invocationsAt(reach), options);
    if (latest) return latest;
    // It may hold a port that the tests need.
    await keeper.release();
    return outcomeOf(await attemptAll(scratch, files, invocationsAt(reach), options), reach, flaky);
  };

  const control = async (reach: Reach, patienceMs = CONTROL_MS): Promise<Outcome> => {
    progress?.(`Running ${reach === 'whole' ? 'all tests' : 'the tests near the change'} on head's own source`);
    const start = performance.now();
    const waiting = keeper.waiting();
    const outcome = await outcomeOn({ files: {}, bail: false }, reach, limitMs(reach) + patienceMs);
    if (outcome.result !== 'passed') await keeper.release();
    // A trial may have to start its runner.
    else if (waiting === undefined || outcome.warm !== waiting) measuredMs.set(reach, performance.now() - start);
    return outcome;
  };
  // A machine that has become busy would make a survivor look like a hang, and so like a catch.
  const tryOut = async (trial: Trial, reach: Reach): Promise<Outcome> => {
    const limit = limitMs(reach);
    const outcome = await outcomeOn(trial, reach, limit);
    if (!outcome.stopped || outcome.warm !== undefined) return outcome;
    await control(reach);
    return usualMs(reach) * 2 > limit ? outcomeOn(trial, reach, limitMs(reach)) : outcome;
  };

  const run = async (trials: Trial[], reach: Reach): Promise<void> => {
    const open = trials.filter(({ outcome }) => !outcome);
    const start = performance.now();
    for (const [done, trial] of open.entries()) {
      const eachMs = done > 0 ? (performance.now() - start) / done : usualMs(reach);
      const seconds = Math.ceil(((open.length - done) * eachMs) / 1000);
      const extent = reach === 'whole' ? ', with all tests' : '';
      progress?.(`${done + 1}/${open.length} ${trial.title}${extent} (about ${seconds} s left)`);
      const outcome = await tryOut(trial, reach);
      if (reach === 'whole' || trial.isSettledBy(outcome)) {
        trial.outcome = outcome;
        doubts.add(trial, outcome);
      }
      if (outcome.result !== 'passed') unconfirmed.add(reach);
      // A trial that does not bail may have run base's tests in the place of head's.
      else if (trial.bail) {
        unconfirmed.delete(reach);
        doubts.clearBy(outcome);
      }
    }
  };

  return {
    hasShortcut: () => dropped < shortcuts.length,
    dropShortcut: () => void (dropped += 1),
    flaky: flaky.size,
    async control(reach) {
      const outcome = await control(reach);
      if (outcome.warm === undefined || outcome.result === 'passed' || failedIn(outcome).length > 0) return outcome;
      // This runner may not be one that can stay.
      await keeper.close();
      return control(reach);
    },
    run,
    async settleDoubts() {
      if (doubts.awaiting(keeper.waiting()).length > 0) doubts.clearBy(await control('shortcut', 0));
      const doubted = doubts.takeAll();
      if (doubted.length === 0) return;
      await keeper.close();
      for (const trial of doubted) delete trial.outcome;
      await run(doubted, 'shortcut');
    },
    async confirm(reach) {
      if (!unconfirmed.has(reach)) return undefined;
      // Only in a process that has just passed is a failure the tests' own.
      if (latest?.result !== 'passed' || keeper.waiting() === undefined) await keeper.close();
      const outcome = await control(reach);
      return outcome.result === 'passed' ? undefined : outcome;
    },
    cool: () => keeper.close(),
  };
}
