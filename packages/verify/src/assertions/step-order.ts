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
import type { DeclarationPair } from './declaration-pairs.ts';
import type { AssertionChange, PairingState, StepChange } from './pairing-state.ts';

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
    const followsReading = (step: Step, assertion: Assertion): boolean =>
      comesAfter(step, assertion) || comesAfterReading(step, assertion);
    const hasPassed = (step: Step): boolean =>
      !followsReading(step, old) &&
      (inHead.get(step.term.key)?.every((each) => followsReading(each, now)) ?? false) &&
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

/** A plain value that was put in a variable shows the state of that moment, wherever the assertion stands. */
function comesAfterReading(step: Step, { subject: { range }, check, expected, via }: Assertion): boolean {
  if (!range || via || step.via || check !== 'equal' || expected[0]?.kind !== 'literal') return false;
  return range.file === step.range.file && range.end <= step.range.start;
}

/** The first step that now comes before another method of its object, which it came after. */
export function findReordered(declarationPair: DeclarationPair): StepChange[] {
  const {
    base,
    heads: [head, otherHead],
  } = declarationPair;
  if (!head || otherHead || base.titles.length !== 1 || head.titles.length !== 1) return [];
  const [before, after] = [indexSingleCalls(base), indexSingleCalls(head)];
  const kept = [...before.values()].flatMap((old) => {
    const now = after.get(old.term.key);
    return now ? { old, now } : [];
  });
  for (const onObject of groupBy(kept, ({ old }) => old.term.parts[0]?.parts[0]?.key).values()) {
    const moved = onObject.find(({ now }, n) => {
      const previous = onObject[n - 1]?.now;
      return previous && previous.stage > now.stage && getCalleeName(previous.term) !== getCalleeName(now.term);
    });
    if (moved) return [{ declarationPair, base: moved.old, head: moved.now, kind: 'reordered' }];
  }
  return [];
}

/** The calls that a test makes just once of methods of an object that it made, by their keys and in their order. */
function indexSingleCalls(declaration: Declaration): Map<string, Step> {
  const calls = dropSetup(declaration).steps.filter((step) => {
    const [callee] = step.term.kind === 'call' ? step.term.parts : [];
    const isMethod = callee?.kind === 'member' && callee.parts[0].kind === 'call' && !callee.name.startsWith('mock');
    return isMethod && !step.term.parts.some(({ kind }) => kind === 'function') && !isCleanup(step, declaration);
  });
  const byKey = [...groupBy(calls, ({ term }) => term.key)];
  return new Map(byKey.flatMap(([key, [step, repeat]]) => (repeat ? [] : [[key, step]])));
}

function sharesAValue(step: Term, subject: Term): boolean {
  const isValue = ({ kind }: Term): boolean => !['literal', 'module', 'name', 'named'].includes(kind);
  return [...collectTerms([subject])].some((each) => isValue(each) && collectKeys(step).has(each.key));
}
