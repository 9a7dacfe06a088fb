import type { MutantRun } from '../mutants.ts';
import { isUnloaded, planLoadCanaries } from './load-canaries.ts';
import type { MutantRunner } from './mutant-runner.ts';
import type { RunRequest } from './request.ts';
import type { RunResult, RunScope } from './result.ts';

export type Ending =
  /** A mutant with no result is in files that no test loads. */
  | { kind: 'finished'; mutants: MutantRun[] }
  /** A run on head's own source did not pass, so no other result means anything. */
  | { kind: 'flaky-baseline'; result: RunResult }
  /** The guard cannot enter the tests' process, so nothing was tried. */
  | { kind: 'unguarded' };

/**
 * Gives each request its result: from the tests near the change where that settles it, and else from the whole command.
 * All near runs come first, since they need no build of the user's command. The mutants are planned
 * after the first of the `crossRuns`, whose result decides whether a hunk may be reverted.
 */
export async function runAll(
  runner: MutantRunner,
  crossRuns: RunRequest[],
  planMutants: () => MutantRun[],
  root: string,
): Promise<Ending> {
  if (crossRuns.length === 0 && planMutants().length === 0) return { kind: 'finished', mutants: [] };
  const scope = await selectScope(runner);
  if (typeof scope !== 'string') return { kind: 'flaky-baseline', result: scope };
  const isAnyMade = (): boolean => planMutants().some(({ description }) => description.origin.kind === 'mutator');
  if (!runner.isGuarded && isAnyMade()) return { kind: 'unguarded' };

  await runner.run(crossRuns, scope);
  const mutants = planMutants();
  if (scope === 'near') await runner.run(mutants, scope);
  const canaries = planLoadCanaries(mutants, root);
  if (scope === 'near') {
    await runner.run(canaries, scope);
    const result = await runner.confirm(scope);
    if (result) return { kind: 'flaky-baseline', result };
  }

  await runner.run([...crossRuns, ...canaries], 'whole');
  const loaded = mutants.filter((mutant) => !isUnloaded(mutant, canaries));
  await runner.run(loaded, 'whole');
  const result = await runner.confirm('whole');
  return result ? { kind: 'flaky-baseline', result } : { kind: 'finished', mutants };
}

/** The least scope in which head is green in the sandbox. Or else the run in which it was not. */
async function selectScope(runner: MutantRunner): Promise<RunScope | RunResult> {
  while (runner.hasSelection) {
    const first = await runner.dryRun('near');
    if (first.status === 'passed') return 'near';
    // Tests that fail twice need something that only a longer run gives them. Those that then pass are flaky.
    if (first.status !== 'compile-error' && (await runner.dryRun('near')).status === 'passed') return first;
    runner.dropSelection();
  }
  const whole = await runner.dryRun('whole');
  return whole.status === 'passed' ? 'whole' : whole;
}
