// Decides which runs a replay needs, and what they say of each old test. Where all pass, one run is enough.
import type { OldTest, ReplayedTest } from '@test-receipt/verify';
import { isSameFailure, type Observation, type Result } from './observation.ts';

/**
 * `old`: base's tests and runner settings on head's source. `old-in-new-setting`: the same, with head's settings and
 * the helpers that head added. `base` and `head` are the controls, in which each side's tests run on its own source.
 */
export type Version = 'old' | 'old-in-new-setting' | 'base' | 'head';

/** One way to start the tests. `unloadable` are tests whose files are to be kept out of the run. */
export type Way = (version: Version, tests: OldTest[], unloadable?: OldTest[]) => Promise<Observation>;

export interface Stage {
  /** From the quickest to the one that is most like the user's own run. */
  ways: Way[];
  /** Whether `old-in-new-setting` differs from `old`. */
  hasNewSetting: boolean;
}

type Verdict = Pick<ReplayedTest, 'outcome' | 'error'>;

interface Trial extends Verdict {
  /** No other way of starting the test would say more. */
  isFinal: boolean;
}

/** Mocha tells of one file that cannot load, and then stops. */
const MAX_RETRIES_PAST_UNLOADABLE = 10;

export async function settleTests(tests: OldTest[], { ways, hasNewSetting }: Stage): Promise<ReplayedTest[]> {
  const verdicts = new Map<OldTest, Verdict>();
  const tryEachWay = async (version: Version, wanted: OldTest[]): Promise<void> => {
    let open = wanted;
    for (const way of ways) {
      if (open.length === 0) return;
      const trials = await tryWay(way, version, open, way === ways.at(-1));
      for (const [test, { outcome, error }] of trials) {
        // A way in which a test does not even run says nothing against what an earlier one saw.
        if (hasRun(outcome) || !verdicts.has(test)) verdicts.set(test, { outcome, error });
      }
      open = open.filter((test) => !trials.get(test)?.isFinal);
    }
  };

  await tryEachWay('old', tests);
  // Head's source may need a new alias or transform, without which no test loads.
  const unrun = tests.filter((test) => !hasRun(verdicts.get(test)!.outcome));
  if (hasNewSetting) await tryEachWay('old-in-new-setting', unrun);
  return tests.map((old) => ({ test: old.test, causes: old.causes, ...verdicts.get(old)! }));
}

function hasRun(outcome: Verdict['outcome']): boolean {
  return outcome !== 'not-loaded' && outcome !== 'not-run';
}

async function tryWay(way: Way, version: Version, tests: OldTest[], isLast: boolean): Promise<Map<OldTest, Trial>> {
  const { results, runAgain } = await runPastUnloadable(way, version, tests);
  const listWith = (...outcomes: Result['outcome'][]): OldTest[] =>
    tests.filter((test) => outcomes.includes(results.get(test)!.outcome));

  const second = listWith('failed').length > 0 ? await runAgain() : undefined;
  const failedTwice = listWith('failed').filter((test) => second?.find(test).outcome !== 'passed');
  const isInDoubt = failedTwice.length > 0 || (!isLast && listWith('not-loaded', 'not-run').length > 0);
  const onBase = isInDoubt ? await way('base', tests) : undefined;
  const onHead = failedTwice.length > 0 ? await way('head', failedTwice) : undefined;

  const decide = (test: OldTest): Trial => {
    const result = results.get(test)!;
    if (result.outcome === 'passed' || result.outcome === 'flaky') return { ...result, isFinal: true };
    const control = onBase?.find(test);
    // A test that does not pass on base's source either may need what only a fuller run gives it.
    const isFinal = control?.outcome === 'passed';
    if (result.outcome !== 'failed') return { ...result, isFinal };
    if (!failedTwice.includes(test)) return { ...result, outcome: 'flaky', isFinal: true };

    const controls = [control, onHead?.find(test), ...(onHead?.failures ?? [])].filter(
      (other): other is Result => other?.outcome === 'failed',
    );
    // An edit could make head's test fail in a sandbox on purpose, so only the same failure explains this one.
    const isSandboxes = controls.some((other) => isSameFailure(result, other));
    return isSandboxes ? { ...result, outcome: 'sandbox-fault', isFinal: false } : { ...result, isFinal };
  };
  return new Map(tests.map((test) => [test, decide(test)]));
}

/** One file that cannot load ends a whole run of Mocha or pytest, and must not shield the others. */
async function runPastUnloadable(
  way: Way,
  version: Version,
  tests: OldTest[],
): Promise<{ results: Map<OldTest, Result>; runAgain: () => Promise<Observation> }> {
  const results = new Map<OldTest, Result>();
  let [open, unloadable]: [OldTest[], OldTest[]] = [tests, []];
  const run = (): Promise<Observation> => way(version, open, unloadable);
  for (let retries = 0; ; retries += 1) {
    const seen = await run();
    for (const test of open) results.set(test, seen.find(test));
    const stuck = new Set(open.filter((test) => seen.hasLoadError(test)));
    const rest = open.filter((test) => !stuck.has(test));
    const isAnyBlocked = stuck.size > 0 && rest.some((test) => !hasRun(seen.find(test).outcome));
    // A file that fails an assertion as it loads is a failure, and must stay in for the second run.
    const hasFailed = [...stuck].some((test) => seen.find(test).outcome === 'failed');
    if (!isAnyBlocked || hasFailed || retries === MAX_RETRIES_PAST_UNLOADABLE) return { results, runAgain: run };
    [open, unloadable] = [rest, [...unloadable, ...stuck]];
  }
}
