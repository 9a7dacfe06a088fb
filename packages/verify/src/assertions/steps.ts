import { calleeName, isOperator, type Step, stringIn, type Term, termsIn } from '@test-receipt/source';
import { computedBy, likeness, wordsIn } from '../text/features.ts';
import type { Revision } from './revisions.ts';

/** At least one of the two is given. */
export interface StepChange {
  revision: Revision;
  base?: Step | undefined;
  head?: Step | undefined;
}

const TIDIES_UP = /^(restore|reset|clear|unstub|useReal|cleanup)/;

/**
 * The steps that differ, are gone, or were put in the way of an assertion. A step that only leads to a new assertion
 * adds to the test, and is no change. `titles` are those of head's new tests.
 */
export function stepChanges(revision: Revision, titles: Set<string>, isMerged: boolean): StepChange[] {
  const { base } = revision;
  const heads = [...revision.heads];
  const steps = heads.flatMap((head) => head.steps);
  const [before, after] = [base.steps, steps].map((all) => new Set(all.map(({ term }) => term.key))) as [
    Set<string>,
    Set<string>,
  ];
  const gone = base.steps.filter(
    ({ term }) => !after.has(term.key) && !heads.some((head) => computedBy(head).has(term.key)),
  );
  const fresh = new Set(steps.filter(({ term }) => !before.has(term.key) && !computedBy(base).has(term.key)));
  const mocked = new Set([base, ...heads].flatMap(({ mocks }) => mocks.map(({ site }) => site)));

  const changes = gone.slice(0, 20).flatMap((step): StepChange[] => {
    const head = counterpartOf(step, [...fresh].slice(0, 100));
    if (head) fresh.delete(head);
    return head || !(mocked.has(step.site) || TIDIES_UP.test(calleeName(step.term) ?? ''))
      ? [{ revision, base: step, head }]
      : [];
  });
  const matters = ({ term, site, isSetup, stage }: Step): boolean => {
    if (mocked.has(site)) return false;
    // A call that we do not know may declare a test.
    if (isSetup)
      return (
        !TIDIES_UP.test(calleeName(term) ?? '') && !titles.has(stringIn(term.parts[1]) ?? '') && !isElsewhere(revision)
      );
    const target = isMerged || heads.length > 1 || heads[0]!.titles.length > 1 ? undefined : targetOf(term);
    const isInTheWay = (each: (typeof base.assertions)[number]): boolean =>
      each.stage > stage &&
      computedBy(base).has(each.subject.key) &&
      [...termsIn([each.subject, ...each.expected])].some(({ key }) => key === target);
    return (
      target !== undefined && heads[0]!.assertions.filter(isInTheWay).some((each) => isCarriedOver(each, revision))
    );
  };
  return [...changes, ...[...fresh].filter(matters).map((head) => ({ revision, head }))];
}

/** A test that moved to another file finds that file's set-up there. */
function isElsewhere({ pairs }: Revision): boolean {
  return pairs.every(({ base, head }) => base.test.file !== head.test.file);
}

/** Whether it is among the first assertions on its subject, as many as base had. */
function isCarriedOver(assertion: Revision['base']['assertions'][number], { base, heads }: Revision): boolean {
  const onSubject = ({ assertions }: Revision['base']): typeof assertions =>
    assertions.filter(({ subject }) => subject.key === assertion.subject.key);
  return onSubject([...heads][0]!).length <= onSubject(base).length;
}

/** The object that a step acts on, if the test made it. */
function targetOf(step: Term): string | undefined {
  let target = step.kind === 'call' || isOperator(step, '=', 'delete') ? step.parts[0] : undefined;
  if (target?.kind !== 'member' && !isOperator(target, '[]')) return undefined;
  while (target!.kind === 'member' || isOperator(target, '[]')) target = target!.parts[0];
  return target!.kind === 'name' ? undefined : target!.key;
}

function counterpartOf({ term }: Step, candidates: Step[]): Step | undefined {
  const words = wordsIn(termsIn([term]));
  const scores = candidates.map(
    (each) => likeness(words, wordsIn(termsIn([each.term]))) + Number(calleeName(each.term) === calleeName(term)),
  );
  const best = Math.max(0, ...scores);
  return best >= 0.4 ? candidates[scores.indexOf(best)] : undefined;
}
