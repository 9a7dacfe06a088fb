// Silence would read as a replay that passed, so whatever it could not settle is said.
import { groupBy } from '@test-receipt/receipt';
import type { ReplayOutcome } from '../replay/report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { splitMessage } from '../wording.ts';
import { describeTests } from './reporting/tests.ts';

const MAX_ERROR_LINES = 5;

const UNSETTLED: Partial<Record<ReplayOutcome, string>> = {
  'not-loaded': "the replay was not made, since base's version cannot load on the new source",
  'not-run': "the replay was not made, since base's version did not run on the new source",
  'sandbox-fault': 'the replay shows nothing, since the same failure comes with unedited tests in a scratch checkout',
  flaky: "the replay shows nothing, since base's version is flaky: it failed, and then passed",
};

export function* notReplayed({ replay }: RuleContext): Iterable<RawFinding> {
  if (replay?.fault) {
    const { message, nextStep } = replay.fault;
    yield { message: 'The replay of the old tests was not made', observed: [...splitMessage(message), nextStep] };
  }
  for (const [outcome, replayed] of groupBy(replay?.tests ?? [], (each) => each.outcome)) {
    const what = UNSETTLED[outcome];
    if (what === undefined) continue;
    const tests = replayed.map(({ test }) => test);
    const error = replayed.find((each) => each.error)?.error;
    // A list of files says as much as one of all their tests.
    const files = [...new Set(tests.flatMap(({ file }) => file ?? []))].sort();
    const details = outcome === 'not-loaded' ? { details: files.length > 1 ? files : undefined } : {};
    yield { ...describeTests(tests, what), ...details, observed: splitMessage(error).slice(0, MAX_ERROR_LINES) };
  }
}
