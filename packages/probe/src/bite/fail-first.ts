import { nameOf, type Test } from '@test-receipt/receipt';
import { aboutAll, type ChangedTests, counted, type Observation } from '@test-receipt/verify';
import type { Trial } from './bench.ts';
import { failedIn, type Outcome } from './outcome.ts';
import type { SortedChange } from './sort-change.ts';

/** The test did not get as far as an assertion: what it calls does not exist yet. */
const MISSING_CODE =
  /^.{0,40}(Cannot find (module|package)|is not a (function|constructor)|ImportError|ModuleNotFoundError|AttributeError: module )/m;

export interface FailFirst extends Trial {
  /** Whether a new or edited test is known to fail on base's source. */
  hasFailed(): boolean;
  observe(): Observation[];
  summary(): string;
}

/** Head's new and edited tests, on base's source. Nothing, if the change lacks either. */
export function failFirst({ added, edited }: ChangedTests, change: SortedChange): FailFirst | undefined {
  const tests = [...added, ...edited.map(({ head }) => head)].filter(({ status }) => status === 'passed');
  if (tests.length === 0 || !change.changesSource) return undefined;

  const trial: FailFirst = {
    title: "The new tests on base's source",
    files: change.baseSource,
    bail: false,
    isSettledBy: (outcome) =>
      outcome.result === 'hung' || (outcome.result !== 'passed' && notPassed(tests, outcome).length > 0),
    hasFailed: () =>
      trial.outcome !== undefined &&
      !trial.outcome.refused &&
      (trial.outcome.result === 'hung' || failedAnAssertion(tests, trial.outcome) > 0),
    observe() {
      if (trial.hasFailed() || trial.outcome!.refused) return [];
      const unloaded = notPassed(tests, trial.outcome!);
      if (unloaded.length === 0) return [{ rule: 'never-failed', ...aboutAll(tests, "green on base's source too") }];
      const what = "cannot load or run on base's source, so no assertion was seen to fail there";
      return [{ rule: 'never-failed', level: 'note', ...aboutAll(unloaded, what) }];
    },
    summary() {
      const outcome = trial.outcome!;
      if (outcome.refused) return `base's source was stopped under the new tests, as it tried to ${outcome.refused}`;
      if (outcome.result === 'hung') return "the new tests hang on base's source";
      const failed = failedAnAssertion(tests, outcome);
      const unloaded = notPassed(tests, outcome).length - failed;
      const rest = unloaded > 0 ? `, ${unloaded} did not load or run` : '';
      return `${failed} of ${counted(tests.length, 'new or edited test')} failed on base's source${rest}`;
    },
  };
  return trial;
}

function notPassed(tests: Test[], outcome: Outcome): Test[] {
  const passed = new Set(outcome.tests.filter(({ status }) => status === 'passed').map(nameOf));
  return tests.filter((test) => !passed.has(nameOf(test)));
}

/** How many of `tests` did. A title that is made from the source may be another on base's, so a place counts too. */
function failedAnAssertion(tests: Test[], outcome: Outcome): number {
  const placeOf = ({ file, line }: Test): string => `${file}:${line}`;
  const names = new Set(tests.map(nameOf));
  const places = new Set(
    notPassed(tests, outcome)
      .filter(({ line }) => line !== undefined)
      .map(placeOf),
  );
  return failedIn(outcome)
    .filter((test) => names.has(nameOf(test)) || places.has(placeOf(test)))
    .filter(({ failure = '' }) => !MISSING_CODE.test(failure)).length;
}
