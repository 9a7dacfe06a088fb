import { groupBy, buildNameKey } from '@test-receipt/receipt';
import { formatExcerpt, type Term } from '@test-receipt/source';
import { findRenaming } from '../reporting/renaming.ts';
import {
  groupByCause,
  identifyReplacement,
  type FindingText,
  showAssertionChange,
  pickTexts,
} from '../reporting/edits.ts';
import { type StepChange, findStepChanges } from '../../assertions/steps.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { listAgreeingTests } from '../../probe-report.ts';

/** `expectation-changed` for what a test expects or is given, and `basis-changed` for a change in its hooks. */
export function expectationChanged({ changes, declarationPairs, tests, probe }: Comparison): RawFinding[] {
  const values = changes
    .filter(({ kind }) => kind === 'changed')
    .map((change): FindingText => {
      const { base, head = base, declarationPair } = change;
      const what = base.subject.key === head.subject.key ? 'expects another value' : 'checks another input or subject';
      const isAlike = base.check === head.check && base.negated === head.negated && base.mode === head.mode;
      const renaming = isAlike && describeRenaming([base.subject, ...base.expected], [head.subject, ...head.expected]);
      const isSameOutcome = isAlike && base.expected.every(({ key }, n) => key === head.expected[n]?.key);
      const cause = isSameOutcome ? identifyReplacement(base.subject, head.subject) : undefined;
      return {
        rule: 'expectation-changed',
        what,
        tests: declarationPair.tests,
        ...showAssertionChange(change),
        cause,
        ...renaming,
      };
    });

  // A test with a changed assertion is shown already, and its steps mostly changed for the same cause.
  const shown = new Set(changes.map(({ declarationPair }) => declarationPair));
  const predecessors = groupBy(
    declarationPairs.flatMap(({ heads }) => [...heads]),
    (head) => head,
  );
  const surroundings = {
    newTitles: new Set(tests.added.flatMap(({ test }) => test.title)),
    merged: new Set([...predecessors].flatMap(([head, all]) => (all.length > 1 ? head : []))),
  };
  const steps = declarationPairs
    .filter((declarationPair) => !shown.has(declarationPair) && !declarationPair.hasLostRows)
    .flatMap((declarationPair) => findStepChanges(declarationPair, surroundings));

  // An edit that the old test agrees with on the new source did not bend the test to the code.
  const agreeing = new Set(listAgreeingTests(probe).map(buildNameKey));
  return groupByCause([...values, ...steps.map(showStepChange)]).map((found) => {
    const isAgreed =
      found.rule === 'expectation-changed' && found.tests?.every((test) => agreeing.has(buildNameKey(test)));
    return isAgreed ? { ...found, level: 'note' } : found;
  });
}

function showStepChange({ declarationPair, base, head }: StepChange): FindingText {
  const { range, isSetup } = (head ?? base)!;
  const texts =
    base && head
      ? pickTexts({ range: base.range, terms: [base.term] }, { range, terms: [head.term] })
      : { [head ? 'after' : 'before']: formatExcerpt(range) };
  const cause =
    base &&
    head &&
    (describeRenaming([base.term], [head.term]) ?? { cause: identifyReplacement(base.term, head.term) });
  const change = base?.term.key === head?.term.key ? 'now runs only under a condition' : 'changed';
  const what = `a step of its ${isSetup ? 'set-up' : 'own'} ${base && head ? change : head ? 'is new' : 'is gone'}`;
  return {
    rule: isSetup ? 'basis-changed' : 'expectation-changed',
    what,
    tests: declarationPair.tests,
    range,
    ...texts,
    ...cause,
  };
}

/** A name that changed in many tests is one cause. */
function describeRenaming(base: Term[], head: Term[]): Pick<FindingText, 'rule' | 'what' | 'cause'> | undefined {
  const [from, to] = findRenaming(base, head) ?? [];
  return from === undefined
    ? undefined
    : { rule: 'expectation-changed', what: `${to} in place of ${from}`, cause: from };
}
