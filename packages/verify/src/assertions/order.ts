import { type Assertion, collectTerms, type Declaration, type Step, type Term } from '@test-receipt/source';
import { keysIn } from '../text/features.ts';
import { type AssertionChange, type Ledger, MOST_CANDIDATES } from './ledger.ts';

/** The assertions that now come before a step on their subject, and so check the state from before it. */
export function movedAhead({ revision, successors, changes }: Ledger): AssertionChange[] {
  const [head, ...others] = revision.heads;
  if (changes.length > 0 || others.length > 0 || [revision.base, head!].some(({ titles }) => titles.length !== 1))
    return [];
  const ownSteps = ({ steps }: Declaration): Step[] => steps.filter(({ isSetup }) => !isSetup);
  const [before, after] = [ownSteps(revision.base), ownSteps(head!)];
  const firstStage = new Map(after.toReversed().map(({ term, stage }) => [term.key, stage]));

  const first = before[0]?.stage ?? 0;
  const isAhead = ([old, now]: [Assertion, Assertion]): boolean =>
    !old.isSetup &&
    before
      .slice(Math.max(0, old.stage - first - MOST_CANDIDATES), old.stage - first)
      .some(
        ({ term, stage }) =>
          stage < old.stage && (firstStage.get(term.key) ?? -1) >= now.stage && sharesAThing(term, old.subject),
      );
  return [...successors].filter(isAhead).map(([base, now]) => ({ revision, kind: 'too-early', base, head: now }));
}

function sharesAThing(step: Term, subject: Term): boolean {
  const isThing = ({ kind }: Term): boolean => !['literal', 'module', 'name', 'named'].includes(kind);
  return [...collectTerms([subject])].some((each) => isThing(each) && keysIn(step).has(each.key));
}
