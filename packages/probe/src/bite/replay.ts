import { groupBy, nameOf, type Test } from '@test-receipt/receipt';
import { aboutAll, type ChangedTests, counted, linesOf, type Observation, titleOf } from '@test-receipt/verify';
import type { Trial } from './bench.ts';
import type { Outcome } from './outcome.ts';
import type { SortedChange } from './sort-change.ts';

export interface Replay extends Trial {
  /** The tests of head whose version in base passes. */
  agreed(): Test[];
  observe(): Observation[];
  summary(): string;
}

/** Base's version of the edited tests, on head's source. One that was not green on base has nothing to say. */
export function replay({ edited }: ChangedTests, change: SortedChange): Replay | undefined {
  const pairs = edited.filter(({ base }) => base.status === 'passed');
  if (pairs.length === 0) return undefined;
  /** For each pair, how base's test fared, if it ran. */
  const resultsIn = ({ tests }: Outcome): (Test | undefined)[] => {
    const byName = groupBy(tests, nameOf);
    return pairs.map(({ base }) => {
      const same = byName.get(nameOf(base)) ?? [];
      return same.find(({ status }) => status === 'failed') ?? same.find(({ status }) => status === 'passed');
    });
  };

  const trial: Replay = {
    title: "Base's version of the edited tests",
    files: change.baseTests,
    bail: false,
    keepsSource: true,
    isSettledBy: (outcome) => resultsIn(outcome).every(Boolean),
    agreed() {
      const results = resultsIn(trial.outcome!);
      return pairs.filter((_, at) => results[at]?.status === 'passed').map(({ head }) => head);
    },
    observe() {
      const { errors, result } = trial.outcome!;
      const results = resultsIn(trial.outcome!);
      const failures = pairs.flatMap(({ head }, at): Observation[] => {
        if (results[at]?.status !== 'failed') return [];
        const message = `${titleOf(head)}: base's version of it fails on the new source`;
        return [
          { rule: 'old-tests-fail', file: head.file, line: head.line, message, details: linesOf(results[at].failure) },
        ];
      });
      const absent = pairs.filter((_, at) => !results[at]).map(({ head }) => head);
      if (absent.length === 0 || (result === 'passed' && failures.length === 0)) return failures;
      const about = aboutAll(
        absent,
        `base's version ${result === 'hung' ? 'hangs' : 'does not load or run'} on the new source`,
      );
      const details = [...linesOf(errors[0]?.message), ...(about.details ?? [])];
      return [...failures, { rule: 'old-tests-fail', ...about, details }];
    },
    summary: () => `${trial.agreed().length} of ${counted(pairs.length, 'edited test')} passed as base had them`,
  };
  return trial;
}
