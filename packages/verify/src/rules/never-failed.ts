import { failsOnBase } from '../probe-report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { describeTests } from './reporting/tests.ts';

/** One new or edited test that fails on base's source is enough. */
export function* neverFailed({ probe }: RuleContext): Iterable<RawFinding> {
  const run = probe?.kind === 'finished' ? probe.newTests : undefined;
  if (!run || run.refusedEffect || failsOnBase(run)) return;
  if (run.notPassed.length === 0) {
    yield describeTests(run.tests, "green on base's source too");
  } else {
    const what = "cannot load or run on base's source, so no assertion was seen to fail there";
    yield { level: 'note', ...describeTests(run.notPassed, what) };
  }
}
