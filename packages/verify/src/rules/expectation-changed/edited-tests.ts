import type { AssertionChange } from '../../assertions/pairing-state.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import {
  changesSetup,
  type FindingText,
  groupByCause,
  identifyReplacement,
  showAssertionChange,
  showStepChange,
} from '../reporting/edits.ts';
import { describeRenaming } from '../reporting/renaming.ts';
import { createExampleCheck } from './other-example.ts';

/** Reports the tests that expect, are given or do something else. */
export function reportEditedTests(comparison: Comparison): RawFinding[] {
  const { assertionChanges, stepChanges, explanations, base, head } = comparison;
  const isOtherExample = createExampleCheck(comparison);
  const explained = new Set([...explanations.values()].flatMap((each) => (each.kind === 'new-result' ? each.old : [])));
  const values = assertionChanges
    .filter((change) => change.kind === 'changed' && !explained.has(change.base))
    .map((change): FindingText => ({ ...showChangedValue(change), ...(isOtherExample(change) && { level: 'note' }) }));
  const steps = stepChanges.filter((change) => !changesSetup(change)).map(showStepChange);
  return groupByCause([...values, ...steps], { base, head });
}

function showChangedValue(change: AssertionChange): FindingText {
  const { base, head = base, declarationPair } = change;
  const what = base.subject.key === head.subject.key ? 'expects another value' : 'checks another input or subject';

  const isAlike = base.check === head.check && base.negated === head.negated && base.mode === head.mode;
  const renaming = isAlike && describeRenaming([base.subject, ...base.expected], [head.subject, ...head.expected]);
  const isSameOutcome = isAlike && base.expected.every(({ key }, n) => key === head.expected[n]?.key);
  const cause = isSameOutcome ? identifyReplacement(base.subject, head.subject) : undefined;
  return { what, tests: declarationPair.tests, ...showAssertionChange(change), cause, ...renaming };
}
