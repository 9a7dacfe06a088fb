// Finds what became of the steps of each test: all that it does besides asserting.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import {
  type Assertion,
  collectTerms,
  CONTEXT,
  type Declaration,
  findRoot,
  getCalleeName,
  getDottedName,
  isNamed,
  isOperator,
  readString,
  splitChain,
  type Step,
  type Term,
} from '@test-receipt/source';
import type { Matching } from '../matching/matching.ts';
import { findBest, measureSimilarity } from '../similarity.ts';
import { collectComputedKeys, collectKeys, collectWords } from '../text/features.ts';
import { coverAllBranches, findGainedGuards } from './conditions.ts';
import { findChangedForms } from './forms.ts';
import { isPlan, isSparePlan } from './plans.ts';
import type { DeclarationPair } from './declaration-pairs.ts';
import type { AssertionChange, StepChange } from './pairing-state.ts';
import { findReordered, isCleanup, registersCleanup } from './step-order.ts';
import { findUnheeded } from './unheeded.ts';

/** What is known of the change beyond one pair of declarations. */
interface Surroundings {
  /** The titles of head's new tests. A new call that names one declares it, in a way that we do not know. */
  newTitles: Set<string>;
  /** The declarations of head that succeed several of base. */
  merged: Set<Declaration>;
}

/** Each step that went is measured against each new one, so only this many of either are. */
const MAX_COMPARED_STEPS = 50;
/** Each new step is held against all assertions of its test, so only this many are. */
const MAX_NEW_STEPS = 1000;
/** Steps that call different things are one step, changed, only if this share of their words is the same. */
const MIN_STEP_SIMILARITY = 0.4;
const SETS_PROPERTIES =
  /^(Object\.(assign|defineProperty|defineProperties)|Reflect\.set|setattr|(_\.)?(merge|assign|extend|defaults|set))$/;
/** Calls that change how all code after them runs, or which inputs and results pass. */
const ACTS_ON_ALL =
  /(^|\.)((set|del)env|stub(Env|Global)|setSystemTime|expect\.(extend|add\w+)|assume|fc\.pre|settings)$/;
const TIDIES_UP = /^((restore|reset|clear|unstub)(All\w+|Modules)?$|mock(Clear|Reset|Restore)|useRealTimers|cleanup)/;

/** A test with a changed assertion or a lost row is left out: its steps mostly changed for the same cause. */
export function findStepChanges(
  declarationPairs: DeclarationPair[],
  assertionChanges: AssertionChange[],
  { added }: Matching,
): StepChange[] {
  const explained = new Set(assertionChanges.map(({ declarationPair }) => declarationPair));
  const heads = declarationPairs.flatMap((pair) => [...pair.heads]);
  const surroundings: Surroundings = {
    newTitles: new Set(added.flatMap(({ test }) => test.title)),
    merged: new Set([...groupBy(heads, (head) => head)].flatMap(([head, all]) => (all.length > 1 ? head : []))),
  };
  return declarationPairs
    .filter((pair) => !explained.has(pair) && !pair.hasLostRows)
    .flatMap((pair) => compareSteps(pair, surroundings));
}

/**
 * The steps that differ, are gone, or are new and bear on old assertions. A step that leads to a new assertion is no
 * change.
 */
function compareSteps(declarationPair: DeclarationPair, { newTitles, merged }: Surroundings): StepChange[] {
  const { base, pairs } = declarationPair;
  const heads = [...declarationPair.heads];
  const headSteps = heads.flatMap(({ steps }) => steps);
  const gone = findStepsMissingFrom(heads, base.steps).filter(
    (step) => !onlyTidiesUp(step, [base]) && !isSparePlan(step, base, heads),
  );
  const fresh = new Set(findStepsMissingFrom([base], headSteps).filter((step) => !onlyTidiesUp(step, heads)));

  // A new mock has a rule of its own, and a test is none the weaker for losing one.
  const mocks = new Set([base, ...heads].flatMap((each) => each.mocks.map(({ range }) => range)));
  const isMock = ({ range }: Step): boolean => mocks.has(range);

  const changed = gone.slice(0, MAX_COMPARED_STEPS).flatMap((step): StepChange[] => {
    const head = findCounterpart(step, [...fresh].slice(0, MAX_COMPARED_STEPS));
    if (head) fresh.delete(head);
    return head || !(isMock(step) || ignoresWarnings(step.term)) ? [{ declarationPair, base: step, head }] : [];
  });

  // A test that moved to another file finds that file's set-up there.
  const hasMoved = pairs.every((pair) => pair.base.test.file !== pair.head.test.file);
  // Where tests were split or merged, a new step may be another test's. One that overwrites a value counts even so.
  const isOneToOne = heads.length === 1 && !heads.some((head) => merged.has(head));
  const bearsOnOldAssertions = (step: Step): boolean =>
    step.isSetup
      ? !hasMoved && !newTitles.has(readString(step.term.parts[1]) ?? '')
      : (isOneToOne || overwrites(step.term)) &&
        heads.some((head) => head.steps.includes(step) && isInTheWay(step, base, head));
  const added = [...fresh]
    .filter((step) => !isMock(step) && !isPlan(step))
    .slice(0, MAX_NEW_STEPS)
    .filter((step) => bearsOnOldAssertions(step) && !heads.some((head) => isCleanup(step, head)));

  return [
    ...changed,
    ...findNewlyConditional(declarationPair),
    ...findDroppedRepeats(declarationPair),
    ...findUnheeded(declarationPair),
    ...findChangedForms(declarationPair),
    ...findReordered(declarationPair),
    ...added.map((head) => ({ declarationPair, head })),
  ];
}

/** Whether a step resets mocks or the like, in a hook or after the test's last assertion. */
function onlyTidiesUp(step: Step, declarations: Declaration[]): boolean {
  const { term, stage, isSetup } = step;
  // What a registered function does is compared step by step.
  if (registersCleanup(step) && term.parts.some(({ kind }) => kind === 'function')) return true;
  if (!TIDIES_UP.test(getCalleeName(term) ?? '')) return false;
  return isSetup || declarations.every(({ assertions }) => (assertions.at(-1)?.stage ?? Infinity) <= stage);
}

/** A step that a test takes fewer times than it did, as when the second of two equal calls goes. */
function findDroppedRepeats(declarationPair: DeclarationPair): StepChange[] {
  const { base, heads } = declarationPair;
  const [head] = heads;
  if (!head || heads.size > 1 || base.titles.length !== 1 || head.titles.length !== 1) return [];
  const groupByKey = (steps: Step[]): Map<string, Step[]> => groupBy(steps, ({ term }) => term.key);
  const after = groupByKey(head.steps);
  const isAsserted = (step: Step): boolean =>
    head.assertions.some(({ subject }) => collectKeys(subject).has(step.term.key));

  return [...groupByKey(base.steps.filter(({ isSetup }) => !isSetup))].flatMap(([key, steps]) => {
    const kept = after.get(key) ?? [];
    const dropped = steps[kept.length];
    // A loop takes its step once in the text, however often it runs.
    const isLoop = kept.some(({ guards }) => guards.length > 0);
    return dropped && kept.length > 0 && !isLoop && !isAsserted(dropped) && !onlyTidiesUp(dropped, [base])
      ? { declarationPair, base: dropped }
      : [];
  });
}

/** The steps that are still there, under a condition that they did not have. */
function findNewlyConditional(declarationPair: DeclarationPair): StepChange[] {
  const own = [...declarationPair.heads].flatMap(({ steps }) => steps).filter(({ guards }) => guards.length > 0);
  if (own.length === 0) return [];
  const before = groupBy(declarationPair.base.steps, ({ term }) => term.key);
  const hadAll = (base: Step, head: Step): boolean => findGainedGuards(base.guards, head.guards).length === 0;
  const after = groupBy(own, ({ term }) => term.key);
  const runsInAllBranches = (base: Step, { term, row }: Step): boolean => {
    const alike = (after.get(term.key) ?? []).filter((each) => each.row === row).slice(0, MAX_COMPARED_STEPS);
    return coverAllBranches(alike.map(({ guards }) => findGainedGuards(base.guards, guards)));
  };
  return own.flatMap((head) => {
    const earlier = before.get(head.term.key);
    return earlier && !earlier.some((base) => hadAll(base, head) || runsInAllBranches(base, head))
      ? [{ declarationPair, base: earlier[0], head }]
      : [];
  });
}

/** The steps that none of the declarations takes, as a step or within an assertion. */
function findStepsMissingFrom(declarations: Declaration[], steps: Step[]): Step[] {
  const taken = new Set(declarations.flatMap((each) => each.steps.map(({ term }) => term.key)));
  return steps.filter(
    ({ term: { key } }) => !taken.has(key) && !declarations.some((each) => collectComputedKeys(each).has(key)),
  );
}

/** Whether a new step acts on the subject of an old assertion, ahead of it. */
function isInTheWay({ term, stage, row }: Step, base: Declaration, head: Declaration): boolean {
  const targets = listTargets(term);
  const reachesAll = actsOnAll(term);
  const countOn = (key: string, declaration: Declaration): number => indexBySubject(declaration).get(key)?.length ?? 0;
  // A new assertion behind an overwriting step is no excuse if the old ones are all behind it too.
  const isAllBehind = (key: string): boolean =>
    overwrites(term) &&
    countOn(key, base) > 0 &&
    (indexBySubject(head).get(key) ?? []).every((each) => each.stage > stage);
  const isOld = ({ subject: { key } }: Assertion): boolean =>
    countOn(key, head) <= countOn(key, base) || isAllBehind(key);
  const reads = ({ subject, expected }: Assertion): boolean =>
    reachesAll || [subject, ...expected].some((each) => targets.some((target) => collectKeys(each).has(target)));
  return (
    (reachesAll || targets.length > 0) &&
    head.assertions.some((each) => each.row === row && each.stage > stage && reads(each) && isOld(each))
  );
}

const indexBySubject = memoizeWeakly(({ assertions }: Declaration) =>
  groupBy(assertions, ({ subject }) => subject.key),
);

function overwrites(step: Term): boolean {
  return isOperator(step, '=') || (step.kind === 'call' && SETS_PROPERTIES.test(step.parts[0].key));
}

/** Whether a step changes a global, a library or the environment, which any subject may depend on. */
function actsOnAll(step: Term): boolean {
  if (step.kind === 'call') return ACTS_ON_ALL.test(getDottedName(step.parts[0])) || ignoresWarnings(step);
  const [target] = isOperator(step, '=', 'delete') ? step.parts : [];
  if (target?.kind !== 'member' || splitChain(target).some(({ args }) => args)) return false;
  const root = findRoot(target);
  return (
    root.kind === 'module' || (root.kind === 'name' && /^(process|globalThis|expect|assert|[A-Z]\w*)$/.test(root.name))
  );
}

/** Where config makes warnings errors, this lets a test pass that would fail. */
function ignoresWarnings(step: Term): boolean {
  const isFilter = /^(filterwarnings|simplefilter)$/.test(getCalleeName(step) ?? '');
  return isFilter && step.parts.some((part) => readString(part)?.startsWith('ignore'));
}

/** The keys of what a step acts on, unless that is a global. */
function listTargets(step: Term): string[] {
  const name = getCalleeName(step) ?? '';
  if (name === 'print') return ['capsys', 'capfd'];
  if (name.startsWith('waitFor')) return [];
  if (step.kind === 'call' && overwrites(step))
    return step.parts
      .slice(1, 2)
      .filter(({ kind }) => kind !== 'name')
      .map(({ key }) => key);
  const isPart = (value: Term | undefined): value is Term => value?.kind === 'member' || isOperator(value, '[]');
  let target = step.kind === 'call' || isOperator(step, '=', 'delete') ? step.parts[0] : undefined;
  if (!isPart(target)) return [];
  // Playwright's `page` is a member of the context, and no global.
  while (isPart(target.parts[0]) && !isNamed(target.parts[0].parts[0], CONTEXT)) target = target.parts[0];
  const [object] = target.parts as [Term];
  return object.kind === 'name' ? [] : [object.key];
}

/**
 * The new step that took the place of an old one. Calling the same thing counts for as much as having all words in
 * common.
 */
function findCounterpart({ term }: Step, candidates: Step[]): Step | undefined {
  const words = collectWords(collectTerms([term]));
  return findBest(candidates, (candidate) => {
    const isSameCallee = getCalleeName(candidate.term) === getCalleeName(term);
    const score = measureSimilarity(words, collectWords(collectTerms([candidate.term]))) + Number(isSameCallee);
    return score >= MIN_STEP_SIMILARITY ? score : 0;
  });
}
