import { nameOf } from '@test-receipt/receipt';
import { type Side, testsOf } from '@test-receipt/verify';
import type { Files } from '../scratch/rewrite.ts';
import { attemptAll, type Invocation } from './attempt.ts';
import { EffectGuard, type GuardOptions } from './guard/guard.ts';
import { type Outcome, outcomeOf, type Reach } from './outcome.ts';
import type { ProbePlan } from './plan.ts';

/** Some files to write over head, and what came of running the tests on them. */
export interface Trial {
  title: string;
  files: Files;
  /** Whether to stop at the first failure. */
  bail: boolean;
  /** Its source is head's own, so it needs no guard. */
  keepsSource?: boolean;
  /** Whether a shortcut's outcome is final. If not, the whole command decides. */
  isSettledBy(outcome: Outcome): boolean;
  outcome?: Outcome;
}

type Setup = Pick<Trial, 'files' | 'bail'>;

/** Where trials run, one at a time, since tests may share ports and files. */
export interface Bench {
  hasShortcut(): boolean;
  /** Goes on to the next shortcut, if there is one. */
  dropShortcut(): void;
  /** How many tests needed a retry on head. Their failures count for nothing. */
  flaky: number;
  /** Whether the tests run in a process whose effects can be guarded. Known after a `control`. */
  isGuarded(): boolean;
  /** Runs the tests on head's own source. That sets how long a trial may take. */
  control(reach: Reach): Promise<Outcome>;
  /** Runs each trial that has no outcome yet. */
  run(trials: Trial[], reach: Reach): Promise<void>;
  /**
   * A failure counts only if the same tests pass again after it. Unless a later trial has shown that, head's own source
   * must. Gives the outcome if it does not.
   */
  confirm(reach: Reach): Promise<Outcome | undefined>;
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

  const guard = new EffectGuard(scratch);
  const rechecked = new Set<Reach>();

  const attempt = async (setup: Setup, reach: Reach, timeoutMs: number, guarding?: GuardOptions): Promise<Outcome> => {
    const options = { bail: setup.bail, timeoutMs, flaky, guard: guarding };
    return outcomeOf(await attemptAll(scratch, setup.files, invocationsAt(reach), options), reach, flaky);
  };
  const outcomeOn = async (trial: Trial, reach: Reach): Promise<Outcome> => {
    if (trial.keepsSource) return attempt(trial, reach, limitMs(reach));
    const { result, refused } = await guard.enforce((guarding) => attempt(trial, reach, limitMs(reach), guarding));
    if (!refused) return result;
    if (rechecked.has(reach)) return { ...result, result: 'refused', refused };
    // No dry run so far may have been of this reach, or have included the build.
    rechecked.add(reach);
    await control(reach);
    return outcomeOn(trial, reach);
  };

  const control = async (reach: Reach): Promise<Outcome> => {
    progress?.(`Running ${reach === 'whole' ? 'all tests' : 'the tests near the change'} on head's own source`);
    const start = performance.now();
    const outcome = await guard.record((guarding) =>
      attempt({ files: {}, bail: false }, reach, limitMs(reach) + CONTROL_MS, guarding),
    );
    if (outcome.result === 'passed') measuredMs.set(reach, performance.now() - start);
    return outcome;
  };
  // A machine that has become busy would make a survivor look like a hang, and so like a catch.
  const tryOut = async (trial: Trial, reach: Reach): Promise<Outcome> => {
    const limit = limitMs(reach);
    const outcome = await outcomeOn(trial, reach);
    if (!outcome.stopped) return outcome;
    await control(reach);
    return usualMs(reach) * 2 > limit ? outcomeOn(trial, reach) : outcome;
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
      if (reach === 'whole' || outcome.refused || trial.isSettledBy(outcome)) trial.outcome = outcome;
      if (outcome.result !== 'passed') unconfirmed.add(reach);
      // A trial that does not bail may have run base's tests in the place of head's.
      else if (trial.bail) unconfirmed.delete(reach);
    }
  };

  return {
    hasShortcut: () => dropped < shortcuts.length,
    dropShortcut: () => void (dropped += 1),
    flaky: flaky.size,
    isGuarded: () => guard.isAttached,
    control,
    run,
    async confirm(reach) {
      if (!unconfirmed.has(reach)) return undefined;
      const outcome = await control(reach);
      return outcome.result === 'passed' ? undefined : outcome;
    },
  };
}
