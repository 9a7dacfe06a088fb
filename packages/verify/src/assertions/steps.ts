import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import {
  type Assertion,
  collectTerms,
  CONTEXT,
  type Declaration,
  getCalleeName,
  isOperator,
  readString,
  type Step,
  type Term,
} from '@test-receipt/source';
import { collectComputedKeys, collectKeys, measureSimilarity, collectWords } from '../text/features.ts';
import type { DeclarationPair } from './declaration-pairs.ts';

/** At least one of the two is given. */
export interface StepChange {
  declarationPair: DeclarationPair;
  base?: Step | undefined;
  head?: Step | undefined;
}

/** What is known of the change beyond one revision. */
export interface Surroundings {
  /** Those of head's new tests. A new call that names one declares it, in a way that we do not know. */
  newTitles: Set<string>;
  /** The declarations of head that succeed several of base. */
  merged: Set<Declaration>;
}

const MAX_COMPARED_STEPS = 50;
const MAX_NEW_STEPS = 1000;
const TIDIES_UP = /^((restore|reset|clear|unstub)(All\w+|Modules)?$|mock(Clear|Reset|Restore)|useRealTimers|cleanup)/;

/** The steps that differ, are gone, or are new and bear on old assertions. A step that leads to a new assertion is no change. */
export function findStepChanges(declarationPair: DeclarationPair, { newTitles, merged }: Surroundings): StepChange[] {
  const { base, pairs } = declarationPair;
  const heads = [...declarationPair.heads];
  const gone = findStepsMissingFrom(heads, base.steps).filter((step) => !onlyTidiesUp(step, [base]));
  const fresh = new Set(
    findStepsMissingFrom(
      [base],
      heads.flatMap(({ steps }) => steps),
    ).filter((step) => !onlyTidiesUp(step, heads)),
  );
  const mocks = new Set([base, ...heads].flatMap((each) => each.mocks.map(({ range }) => range)));
  // A new mock has a rule of its own, and a test is none the weaker for losing one.
  const isHarmless = ({ range }: Step): boolean => mocks.has(range);

  const changed = gone.slice(0, MAX_COMPARED_STEPS).flatMap((step): StepChange[] => {
    const head = findCounterpart(step, [...fresh].slice(0, MAX_COMPARED_STEPS));
    if (head) fresh.delete(head);
    return head || !isHarmless(step) ? [{ declarationPair, base: step, head }] : [];
  });

  // A test that moved to another file finds that file's set-up there.
  const hasMoved = pairs.every((pair) => pair.base.test.file !== pair.head.test.file);
  const isOneToOne = heads.length === 1 && heads[0]!.titles.length === 1 && !merged.has(heads[0]!);
  const bearsOnIt = (step: Step): boolean =>
    step.isSetup
      ? !hasMoved && !newTitles.has(readString(step.term.parts[1]) ?? '')
      : isOneToOne && isInTheWay(step, base, heads[0]!);
  return [
    ...changed,
    ...findNewlyConditional(declarationPair),
    ...[...fresh]
      .filter((step) => !isHarmless(step))
      .slice(0, MAX_NEW_STEPS)
      .filter(bearsOnIt)
      .map((head) => ({ declarationPair, head })),
  ];
}

/** In a hook, or after the test's last assertion. */
function onlyTidiesUp({ term, stage, isSetup }: Step, declarations: Declaration[]): boolean {
  if (!TIDIES_UP.test(getCalleeName(term) ?? '')) return false;
  return isSetup || declarations.every(({ assertions }) => assertions.length > 0 && assertions.at(-1)!.stage <= stage);
}

/** The steps that are still there, under a condition that they did not have. */
function findNewlyConditional(declarationPair: DeclarationPair): StepChange[] {
  const own = [...declarationPair.heads]
    .flatMap(({ steps }) => steps)
    .filter(({ guards, isSetup }) => guards.length > 0 && !isSetup);
  if (own.length === 0) return [];
  const before = groupBy(declarationPair.base.steps, ({ term }) => term.key);
  const hadAll = (base: Step, head: Step): boolean =>
    head.guards.every(({ key }) => base.guards.some((guard) => guard.key === key));
  return own.flatMap((head) => {
    const earlier = before.get(head.term.key);
    return earlier && !earlier.some((base) => hadAll(base, head)) ? [{ declarationPair, base: earlier[0], head }] : [];
  });
}

/** Those of the steps that none of the declarations takes, as a step or within an assertion. */
function findStepsMissingFrom(declarations: Declaration[], steps: Step[]): Step[] {
  const taken = new Set(declarations.flatMap((each) => each.steps.map(({ term }) => term.key)));
  return steps.filter(
    ({ term: { key } }) => !taken.has(key) && !declarations.some((each) => collectComputedKeys(each).has(key)),
  );
}

/** Whether a new step acts on the subject of an old assertion, ahead of it. */
function isInTheWay({ term, stage }: Step, base: Declaration, head: Declaration): boolean {
  const targets = listTargets(term);
  const countOn = (key: string, declaration: Declaration): number => indexBySubject(declaration).get(key)?.length ?? 0;
  const isOld = ({ subject: { key } }: Assertion): boolean => countOn(key, head) <= countOn(key, base);
  const reads = ({ subject, expected }: Assertion): boolean =>
    [subject, ...expected].some((each) => targets.some((target) => collectKeys(each).has(target)));
  return targets.length > 0 && head.assertions.some((each) => each.stage > stage && reads(each) && isOld(each));
}

const indexBySubject = memoizeWeakly(({ assertions }: Declaration) =>
  groupBy(assertions, ({ subject }) => subject.key),
);

/** The keys of what a step acts on, unless that is a global. */
function listTargets(step: Term): string[] {
  const name = getCalleeName(step) ?? '';
  if (name === 'print') return ['capsys', 'capfd'];
  if (name.startsWith('waitFor')) return [];
  const isPart = (value: Term | undefined): value is Term => value?.kind === 'member' || isOperator(value, '[]');
  let target = step.kind === 'call' || isOperator(step, '=', 'delete') ? step.parts[0] : undefined;
  if (!isPart(target)) return [];
  // Playwright's `page` is a member of the context, and no global.
  while (isPart(target.parts[0]) && target.parts[0].parts[0]!.key !== CONTEXT) target = target.parts[0];
  const [object] = target.parts as [Term];
  return object.kind === 'name' ? [] : [object.key];
}

function findCounterpart({ term }: Step, candidates: Step[]): Step | undefined {
  const words = collectWords(collectTerms([term]));
  const scores = candidates.map(
    (each) =>
      measureSimilarity(words, collectWords(collectTerms([each.term]))) +
      Number(getCalleeName(each.term) === getCalleeName(term)),
  );
  const best = Math.max(0, ...scores);
  return best >= 0.4 ? candidates[scores.indexOf(best)] : undefined;
}
