import path from 'node:path';
import { nameOf } from '@test-receipt/receipt';
import { type ChangedTests, type Side, testsOf } from '@test-receipt/verify';
import type { Files } from '../scratch/rewrite.ts';
import type { RunOptions, ScratchRun } from '../scratch/scratch.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import type { ProbePlan } from './plan.ts';
import { filesNear, type Invocation, shortcutTo } from './shortcut.ts';
import type { SortedChange } from './sort-change.ts';

/** Some files to write over head, and what came of running the tests on them. */
export interface Trial {
  title: string;
  files: Files;
  /** Whether to stop at the first failure. */
  bail: boolean;
  /** Whether a shortcut's outcome is final. If not, the whole command decides. */
  isSettledBy(outcome: Outcome): boolean;
  outcome?: Outcome;
}

/** The runner alone, on the test files near the change; or the user's command. */
export type Reach = 'shortcut' | 'whole';

export interface Bench {
  hasShortcut: boolean;
  /** How many tests needed a retry on head. Their failures count for nothing. */
  flaky: number;
  /** Runs the tests on head's own source. That sets how long a trial may take. */
  control(reach: Reach): Promise<Outcome>;
  /** Runs each trial that has no outcome yet. */
  run(trials: Trial[], reach: Reach): Promise<void>;
  /** If a trial did not pass at this reach, head's own source must. Gives the outcome if it does not. */
  confirm(reach: Reach): Promise<Outcome | undefined>;
}

/** A run hangs if it takes this much longer than on head. */
const PATIENCE = { times: 3, plusMs: 5000 };
/** For head's own source, which is known to end. The first run may build, and finds every cache empty. */
const CONTROL_MS = 600_000;
const BAIL: RunOptions = {
  preloads: [path.join(import.meta.dirname, 'probe-bail.cjs')],
  variables: { PYTEST_ADDOPTS: `${process.env.PYTEST_ADDOPTS ?? ''} -x` },
};

export function benchFor(plan: ProbePlan, head: Side, tests: ChangedTests, change: SortedChange): Bench {
  const { scratch, argv: command, junit, progress } = plan;
  const receipts = head.intact.map(({ receipt }) => receipt);
  const shortcut = shortcutTo(filesNear(tests, change, head), receipts, command, scratch.root);
  const flaky = new Set(
    testsOf(head)
      .filter(({ attempts = 1 }) => attempts > 1)
      .map(nameOf),
  );
  const headMs = Math.max(...receipts.map((receipt) => receipt.command.durationMs));
  const measuredMs = new Map<Reach, number>();
  const usualMs = (reach: Reach): number => measuredMs.get(reach) ?? headMs + (measuredMs.get('shortcut') ?? 0);
  const limitMs = (reach: Reach): number => usualMs(reach) * PATIENCE.times + PATIENCE.plusMs;
  const doubted = new Set<Reach>();

  const attempt = async (files: Files, reach: Reach, bail: boolean, timeoutMs: number): Promise<Outcome> => {
    const options = { ...(bail && BAIL), timeoutMs };
    const invocations: (Partial<Invocation> & RunOptions)[] = reach === 'whole' ? [{ junit }] : shortcut;
    const undo = scratch.write(files);
    try {
      const ran: ScratchRun[] = [];
      for (const { argv = command, ...own } of invocations) {
        ran.push(
          await scratch.run(argv, { ...own, ...options, variables: { ...own.variables, ...options.variables } }),
        );
        if (bail && outcomeOf(ran, false, flaky).result !== 'passed') break;
      }
      return outcomeOf(ran, reach === 'whole', flaky);
    } finally {
      undo();
    }
  };
  const control = async (reach: Reach): Promise<Outcome> => {
    progress?.(`Running ${reach === 'whole' ? 'all tests' : 'the tests near the change'} on head's own source`);
    const start = performance.now();
    const outcome = await attempt({}, reach, false, limitMs(reach) + CONTROL_MS);
    if (outcome.result === 'passed') measuredMs.set(reach, performance.now() - start);
    return outcome;
  };
  // A machine that has become busy would make a survivor look like a hang, and so like a catch.
  const tryOut = async ({ files, bail }: Trial, reach: Reach): Promise<Outcome> => {
    const limit = limitMs(reach);
    const outcome = await attempt(files, reach, bail, limit);
    if (!outcome.stopped) return outcome;
    await control(reach);
    return usualMs(reach) * 2 > limit ? attempt(files, reach, bail, limitMs(reach)) : outcome;
  };

  return {
    hasShortcut: shortcut.length > 0,
    flaky: flaky.size,
    control,
    async run(trials, reach) {
      const open = trials.filter(({ outcome }) => !outcome);
      for (const [done, trial] of open.entries()) {
        const seconds = Math.ceil(((open.length - done) * usualMs(reach)) / 1000);
        const extent = reach === 'whole' ? ', with all tests' : '';
        progress?.(`${done + 1}/${open.length} ${trial.title}${extent} (about ${seconds} s left)`);
        const outcome = await tryOut(trial, reach);
        if (reach === 'whole' || trial.isSettledBy(outcome)) trial.outcome = outcome;
        if (outcome.result !== 'passed') doubted.add(reach);
      }
    },
    async confirm(reach) {
      const outcome = doubted.has(reach) ? await control(reach) : undefined;
      return outcome?.result === 'passed' ? undefined : outcome;
    },
  };
}
