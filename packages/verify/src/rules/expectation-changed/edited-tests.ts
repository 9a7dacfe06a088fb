import { buildNameKey } from '@test-receipt/receipt';
import type { AssertionChange } from '../../assertions/pairing-state.ts';
import { listAgreeingTests } from '../../probe-report.ts';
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

/** Reports the tests that expect, are given or do something else. */
export function reportEditedTests({ assertionChanges, stepChanges, probe, base, head }: Comparison): RawFinding[] {
  const values = assertionChanges.filter(({ kind }) => kind === 'changed').map(showChangedValue);
  const steps = stepChanges.filter((change) => !changesSetup(change)).map(showStepChange);

  // An edit that the old test agrees with on the new source did not bend the test to the code.
  const agreeing = new Set(listAgreeingTests(probe).map(buildNameKey));
  return groupByCause([...values, ...steps], { base, head }).map((finding) => {
    const isAgreed = finding.tests?.every((test) => agreeing.has(buildNameKey(test)));
    return isAgreed ? { ...finding, level: 'note' } : finding;
  });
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
