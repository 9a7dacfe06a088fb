import { groupBy } from '@test-receipt/receipt';
import {
  type FinishedProbe,
  type MutantResult,
  type MutantStatus,
  nameMutant,
  type NewTestsOnBase,
} from '../probe-report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCount, formatTitle } from '../wording.ts';

/** In the order in which they are counted up. */
const STATUS_WORDS: Record<MutantStatus, string> = {
  killed: 'caught',
  timeout: 'caught',
  survived: 'survived',
  'compile-error': 'did not compile, load or lint',
  refused: 'stopped by the guard',
  'no-coverage': 'in code that no test runs',
};
const UNLOADED = 'in a file that no test loads';

const describeStatus = ({ status, isLoaded }: MutantResult): string =>
  status === 'no-coverage' && !isLoaded ? UNLOADED : STATUS_WORDS[status];

/** The note on what a probe tried, and how that ended. */
export function* probed({ probe }: RuleContext): Iterable<RawFinding> {
  if (probe?.kind !== 'finished') return;
  const { mutants, newTests, protection, flakyTests, spared } = probe;
  const parts = [
    countMutants(probe),
    newTests && describeNewTests(newTests),
    protection &&
      `base's version of the edited or removed tests caught ${protection.killed} of ${formatCount(protection.tried, 'fault')}, ` +
        `of which head's tests miss ${protection.lost.length}`,
    flakyTests > 0 && `${formatCount(flakyTests, 'flaky test')} did not count`,
  ];
  const details = [
    ...mutants.map((mutant) => `${nameMutant(mutant)}: ${describeStatus(mutant)}${explainStatus(mutant)}`),
    ...spared.map((path) => `${path}: left alone, as no part of the product`),
  ];
  yield { message: parts.filter(Boolean).join('; '), details };
}

function countMutants({ mutants, changesSource }: FinishedProbe): string {
  if (mutants.length === 0) {
    return changesSource ? 'No wrong fix was made of the changed lines' : 'No source changed, so no wrong fix was made';
  }
  const byWords = groupBy(mutants, describeStatus);
  const counts = [...new Set(Object.values(STATUS_WORDS)), UNLOADED].flatMap((words) => {
    const count = byWords.get(words)?.length;
    return count ? `${count} ${words}` : [];
  });
  return `${mutants.length} wrong ${mutants.length === 1 ? 'fix' : 'fixes'}: ${counts.join(', ')}`;
}

function explainStatus({ status, killedBy, refusedEffect }: MutantResult): string {
  if (status === 'refused') return ` (it tried to ${refusedEffect})`;
  if (status === 'timeout') return ' (it hung, and was stopped)';
  if (status !== 'killed') return '';
  return killedBy ? ` by ${formatTitle(killedBy)}` : ' (the run failed)';
}

function describeNewTests({ tests, refusedEffect, hasTimedOut, notPassed, failedAssertions }: NewTestsOnBase): string {
  if (refusedEffect) return `base's source was stopped under the new tests, as it tried to ${refusedEffect}`;
  if (hasTimedOut) return "the new tests hang on base's source";
  const unloaded = notPassed.length - failedAssertions;
  const rest = unloaded > 0 ? `, ${unloaded} did not load or run` : '';
  return `${failedAssertions} of ${formatCount(tests.length, 'new or edited test')} failed on base's source${rest}`;
}
