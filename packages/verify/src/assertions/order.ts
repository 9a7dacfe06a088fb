import { type Assertion, collectTerms, type Declaration, type Step, type Term } from '@test-receipt/source';
import { collectKeys } from '../text/features.ts';
import { type AssertionChange, type PairingState, MAX_CANDIDATES } from './pairing-state.ts';

/** The assertions that now come before a step on their subject, and so check the state from before it. */
export function findMovedAhead({ declarationPair, successors, changes }: PairingState): AssertionChange[] {
  const [head, ...others] = declarationPair.heads;
  if (
    changes.length > 0 ||
    others.length > 0 ||
    [declarationPair.base, head!].some(({ titles }) => titles.length !== 1)
  )
    return [];
  const listOwnSteps = ({ steps }: Declaration): Step[] => steps.filter(({ isSetup }) => !isSetup);
  const [before, after] = [listOwnSteps(declarationPair.base), listOwnSteps(head!)];
  const firstStage = new Map(after.toReversed().map(({ term, stage }) => [term.key, stage]));

  const first = before[0]?.stage ?? 0;
  const isAhead = ([old, now]: [Assertion, Assertion]): boolean =>
    !old.isSetup &&
    before
      .slice(Math.max(0, old.stage - first - MAX_CANDIDATES), old.stage - first)
      .some(
        ({ term, stage }) =>
          stage < old.stage && (firstStage.get(term.key) ?? -1) >= now.stage && sharesAValue(term, old.subject),
      );
  return [...successors]
    .filter(isAhead)
    .map(([base, now]) => ({ declarationPair, kind: 'too-early', base, head: now }));
}

function sharesAValue(step: Term, subject: Term): boolean {
  const isValue = ({ kind }: Term): boolean => !['literal', 'module', 'name', 'named'].includes(kind);
  return [...collectTerms([subject])].some((each) => isValue(each) && collectKeys(step).has(each.key));
}
