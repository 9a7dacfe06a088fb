import { groupBy } from '@test-receipt/receipt';
import { textOf } from '@test-receipt/source';
import { observationsOf, type Shown, shownOf, textsOf } from '../assertions/shown.ts';
import { type StepChange, stepChanges } from '../assertions/steps.ts';
import type { Comparison, Observation } from '../evidence.ts';

/** `expectation-changed` for what a test expects or is given, and `basis-changed` for a change in its hooks. */
export function expectationChanged({ changes, revisions, tests }: Comparison): Observation[] {
  const values = changes
    .filter(({ kind }) => kind === 'changed')
    .map((change): Shown => {
      const what =
        change.base.subject.key === change.head!.subject.key
          ? 'expects another value'
          : 'checks another input or subject';
      return { rule: 'expectation-changed', what, tests: change.revision.tests, ...shownOf(change) };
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
  return observationsOf([...values, ...steps.map(shownStep)]);
}

function shownStep({ revision, base, head }: StepChange): Shown {
  const { site, isSetup } = (head ?? base)!;
  const texts =
    base && head
      ? textsOf({ site: base.site, terms: [base.term] }, { site, terms: [head.term] })
      : { [head ? 'after' : 'before']: textOf(site) };
  const change = base?.term.key === head?.term.key ? 'now runs only under a condition' : 'changed';
  const what = `a step of its ${isSetup ? 'set-up' : 'own'} ${base && head ? change : head ? 'is new' : 'is gone'}`;
  return { rule: isSetup ? 'basis-changed' : 'expectation-changed', what, tests: revision.tests, site, ...texts };
}
