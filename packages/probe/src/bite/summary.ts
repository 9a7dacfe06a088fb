import { groupBy } from '@test-receipt/receipt';
import { counted, type Observation, titleOf } from '@test-receipt/verify';
import { failedIn, type Outcome } from './outcome.ts';
import type { SortedChange } from './sort-change.ts';
import type { WrongFix } from './wrong-fixes.ts';

/** In the order in which they are told. A wrong fix with no outcome is `unloaded`. */
const FATES: Record<Outcome['result'] | 'unloaded', string> = {
  failed: 'caught',
  hung: 'caught',
  passed: 'survived',
  broken: 'did not compile, load or lint',
  refused: 'stopped by the guard',
  unloaded: 'in a file that no test loads',
};

const fateOf = ({ outcome }: WrongFix): string => FATES[outcome?.result ?? 'unloaded'];

/** The note on what was tried. `others` tell of the runs on base's source and of base's tests. */
export function summaryOf(fixes: WrongFix[], others: string[], flaky: number, change: SortedChange): Observation {
  const uncounted = flaky > 0 ? [`${counted(flaky, 'flaky test')} did not count`] : [];
  const details = [
    ...fixes.map((fix) => `${fix.title}: ${fateOf(fix)}${catcherOf(fix.outcome)}`),
    ...change.beside.map((path) => `${path}: left alone, as no part of the product`),
  ];
  return { rule: 'probed', message: [tallyOf(fixes, change), ...others, ...uncounted].join('; '), details };
}

function tallyOf(fixes: WrongFix[], { changesSource }: SortedChange): string {
  if (fixes.length === 0)
    return changesSource ? 'No wrong fix was made of the changed lines' : 'No source changed, so no wrong fix was made';
  const byFate = groupBy(fixes, fateOf);
  const fates = [...new Set(Object.values(FATES))].filter((fate) => byFate.has(fate));
  const tally = fates.map((fate) => `${byFate.get(fate)!.length} ${fate}`).join(', ');
  return `${fixes.length} wrong ${fixes.length === 1 ? 'fix' : 'fixes'}: ${tally}`;
}

function catcherOf(outcome: Outcome | undefined): string {
  if (outcome?.refused) return ` (it tried to ${outcome.refused})`;
  if (outcome?.result === 'hung') return ' (it hung, and was stopped)';
  if (outcome?.result !== 'failed') return '';
  const [test] = failedIn(outcome);
  return test ? ` by ${titleOf(test)}` : ' (the run failed)';
}
