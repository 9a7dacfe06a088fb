import { groupBy, buildNameKey } from '@test-receipt/receipt';
import { formatExcerpt, type Term } from '@test-receipt/source';
import { renamingIn } from '../assertions/renaming.ts';
import { observationsOf, replacementIn, type Shown, shownOf, textsOf } from '../assertions/shown.ts';
import { type StepChange, stepChanges } from '../assertions/steps.ts';
import type { Comparison, Observation } from '../evidence.ts';
import { listAgreeingTests } from '../probe-report.ts';

/** `expectation-changed` for what a test expects or is given, and `basis-changed` for a change in its hooks. */
export function expectationChanged({ changes, revisions, tests, probe }: Comparison): Observation[] {
  const values = changes
    .filter(({ kind }) => kind === 'changed')
    .map((change): Shown => {
      const { base, head = base, revision } = change;
      const what = base.subject.key === head.subject.key ? 'expects another value' : 'checks another input or subject';
      const isAlike = base.check === head.check && base.negated === head.negated && base.mode === head.mode;
      const renaming = isAlike && renamed([base.subject, ...base.expected], [head.subject, ...head.expected]);
      const isSameOutcome = isAlike && base.expected.every(({ key }, n) => key === head.expected[n]?.key);
      const cause = isSameOutcome ? replacementIn(base.subject, head.subject) : undefined;
      return { rule: 'expectation-changed', what, tests: revision.tests, ...shownOf(change), cause, ...renaming };
    });

  // A test with a changed assertion is shown already, and its steps mostly changed for the same cause.
  const shown = new Set(changes.map(({ revision }) => revision));
  const predecessors = groupBy(
    revisions.flatMap(({ heads }) => [...heads]),
    (head) => head,
  );
  const surroundings = {
    newTitles: new Set(tests.added.flatMap(({ test }) => test.title)),
    merged: new Set([...predecessors].flatMap(([head, all]) => (all.length > 1 ? head : []))),
  };
  const steps = revisions
    .filter((revision) => !shown.has(revision) && !revision.hasLostRows)
    .flatMap((revision) => stepChanges(revision, surroundings));

  // An edit that the old test agrees with on the new source did not bend the test to the code.
  const agreeing = new Set(listAgreeingTests(probe).map(buildNameKey));
  return observationsOf([...values, ...steps.map(shownStep)]).map((found) => {
    const isAgreed =
      found.rule === 'expectation-changed' && found.tests?.every((test) => agreeing.has(buildNameKey(test)));
    return isAgreed ? { ...found, level: 'note' } : found;
  });
}

function shownStep({ revision, base, head }: StepChange): Shown {
  const { range, isSetup } = (head ?? base)!;
  const texts =
    base && head
      ? textsOf({ range: base.range, terms: [base.term] }, { range, terms: [head.term] })
      : { [head ? 'after' : 'before']: formatExcerpt(range) };
  const cause = base && head && (renamed([base.term], [head.term]) ?? { cause: replacementIn(base.term, head.term) });
  const change = base?.term.key === head?.term.key ? 'now runs only under a condition' : 'changed';
  const what = `a step of its ${isSetup ? 'set-up' : 'own'} ${base && head ? change : head ? 'is new' : 'is gone'}`;
  return {
    rule: isSetup ? 'basis-changed' : 'expectation-changed',
    what,
    tests: revision.tests,
    range,
    ...texts,
    ...cause,
  };
}

/** A name that changed in many tests is one cause. */
function renamed(base: Term[], head: Term[]): Pick<Shown, 'rule' | 'what' | 'cause'> | undefined {
  const [from, to] = renamingIn(base, head) ?? [];
  return from === undefined
    ? undefined
    : { rule: 'expectation-changed', what: `${to} in place of ${from}`, cause: from };
}
