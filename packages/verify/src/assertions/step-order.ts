// When the steps of a test run, against its assertions.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import {
  type Assertion,
  collectTerms,
  type Declaration,
  getCalleeName,
  isWithin,
  type Step,
  type Term,
} from '@test-receipt/source';
import { collectKeys, dropSetup } from '../text/features.ts';
import type { AssertionChange, PairingState } from './pairing-state.ts';

/** How many steps before an assertion are searched for one that it has passed. It keeps the work near linear. */
const MAX_STEPS_BACK = 100;
const REGISTERS_CLEANUP = /^(after|afterEach|teardown|onTestFinished|add(Async)?Cleanup|addfinalizer)$/;

export function registersCleanup({ term }: Step): boolean {
  return REGISTERS_CLEANUP.test(getCalleeName(term) ?? '');
}

const listCleanups = memoizeWeakly(({ steps }: Declaration) => steps.filter(registersCleanup));

/** Whether a step is part of a clean-up such as `t.after(…)`, and so runs after all assertions, wherever it stands. */
export function isCleanup(step: Step, declaration: Declaration): boolean {
  return listCleanups(declaration).some(({ range }) => isWithin(step.range, range));
}

/** The assertions that now come before a step on their subject, and so check the state from before it. */
export function findMovedAhead({ declarationPair, successors, changes }: PairingState): AssertionChange[] {
  const { base, heads } = declarationPair;
  const [head] = heads;
  if (changes.length > 0 || !head || heads.size > 1) return [];
  if (base.titles.length !== 1 || head.titles.length !== 1) return [];

  const before = dropSetup(base).steps;
  const inHead = groupBy(dropSetup(head).steps, ({ term }) => term.key);
  const firstStage = before[0]?.stage ?? 0;

  const isAhead = ([old, now]: [Assertion, Assertion]): boolean => {
    if (old.isSetup) return false;
    const end = old.stage - firstStage;
    const hasPassed = (step: Step): boolean =>
      !comesAfter(step, old) &&
      (inHead.get(step.term.key)?.every((each) => comesAfter(each, now)) ?? false) &&
      sharesAValue(step.term, old.subject) &&
      !isCleanup(step, base);
    return before.slice(Math.max(0, end - MAX_STEPS_BACK), end).some(hasPassed);
  };
  return [...successors]
    .filter(isAhead)
    .map(([old, now]) => ({ declarationPair, kind: 'too-early', base: old, head: now }));
}

/** A call whose result is only put in a variable shares its stage with what follows it, so there the text decides. */
function comesAfter(step: Step, assertion: Assertion): boolean {
  const [own, other] = [step.via ?? step.range, assertion.via ?? assertion.range];
  if (step.stage !== assertion.stage || own.file !== other.file) return step.stage >= assertion.stage;
  return own.end > other.start;
}

function sharesAValue(step: Term, subject: Term): boolean {
  const isValue = ({ kind }: Term): boolean => !['literal', 'module', 'name', 'named'].includes(kind);
  return [...collectTerms([subject])].some((each) => isValue(each) && collectKeys(step).has(each.key));
}
