import type { Bench, Trial } from './bench.ts';
import { isRed, type Outcome, type Reach } from './outcome.ts';
import { isUnloaded, tripwiresFor } from './tripwires.ts';
import type { WrongFix } from './wrong-fixes.ts';

export interface Tried {
  fixes: WrongFix[];
  /** A run on head's own source that did not pass. Then no other outcome means anything. */
  unsteady?: Outcome | undefined;
  /** The guard cannot enter the tests' process, so nothing was tried. */
  isUnguarded?: boolean;
}

/**
 * Gives each trial its outcome: by the shortcut where that settles it, and else by the whole command. Every shortcut
 * comes first, since a command that builds leaves the build of a wrong fix behind. `crossings` run one side's tests on
 * the other's source, and the fixes are chosen after their first run.
 */
export async function runTrials(
  bench: Bench,
  crossings: Trial[],
  chooseFixes: () => WrongFix[],
  root: string,
): Promise<Tried> {
  if (crossings.length === 0 && chooseFixes().length === 0) return { fixes: [] };
  const start = await warmUp(bench);
  if (typeof start !== 'string') return { fixes: [], unsteady: start };

  if (!bench.isGuarded() && chooseFixes().some(({ patch }) => !patch)) return { fixes: [], isUnguarded: true };

  await bench.run(crossings, start);
  const fixes = chooseFixes();
  if (start === 'shortcut') await bench.run(fixes, start);
  const tripwires = tripwiresFor(fixes, root);
  if (start === 'shortcut') {
    await bench.run(tripwires, start);
    const unsteady = await bench.confirm(start);
    if (unsteady) return { fixes, unsteady };
  }

  await bench.run([...crossings, ...tripwires], 'whole');
  const loaded = fixes.filter((fix) => !isUnloaded(fix, tripwires));
  await bench.run(loaded, 'whole');
  return { fixes, unsteady: await bench.confirm('whole') };
}

/** The least reach at which head is green here. Or else the run in which it was not. */
async function warmUp(bench: Bench): Promise<Reach | Outcome> {
  while (bench.hasShortcut()) {
    const first = await bench.control('shortcut');
    if (first.result === 'passed') return 'shortcut';
    // Tests that fail twice need something that only a longer run gives them.
    if (isRed(first) && (await bench.control('shortcut')).result === 'passed') return first;
    bench.dropShortcut();
  }
  const whole = await bench.control('whole');
  return whole.result === 'passed' ? 'whole' : whole;
}
