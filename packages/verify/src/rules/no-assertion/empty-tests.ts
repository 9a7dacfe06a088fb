// `no-assertion` for a new test of which no assertion can fail.
import { groupBy, type Test } from '@test-receipt/receipt';
import {
  type Assertion,
  canFail,
  collectTerms,
  CONTEXT,
  type Declaration,
  findLine,
  findNamed,
  formatExcerpt,
  getCalleeName,
  isNamed,
  isOperator,
  isSpy,
  sliceText,
  splitChain,
  type Term,
} from '@test-receipt/source';
import { asksOnlyPresence, comparesWithItself, isNothing, isVacuous } from '../../claims/claim.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { collectUsedTerms, dropSetup } from '../../text/features.ts';
import { describeTests } from '../reporting/tests.ts';

/** Calls whose name says that they fail when something is wrong. */
const MAY_CHECK = /^(check|verify|validate|ensure|should|must)([A-Z_]|$)|^((get|find)(All)?By|waitFor)/;
const OF_A_SPY = /^(mock$|call|args$|getCall|\w+Call$|always|never|returned|threw)/;

export function* reportEmptyTests({ tests }: Comparison): Iterable<RawFinding> {
  // A new row of an old table is no new test.
  const old = new Set(tests.pairs.map(({ head }) => head.declaration));
  const added = tests.added.filter(
    ({ test, declaration }) => test.status === 'passed' && declaration?.titles.length && !old.has(declaration),
  );
  for (const [declaration, located] of groupBy(added, (each) => each.declaration)) {
    if (!declaration) continue;
    const { assertions, range } = declaration;
    const own = located.map(({ test }) => test);
    if (!checksNothing(declaration, own)) continue;

    const what =
      assertions.length === 0 ? 'new, and asserts nothing' : 'new, and asserts nothing that a wrong result would fail';
    const shown = assertions[0]?.range ?? range;
    yield {
      ...describeTests(own, what),
      file: shown.file.path,
      line: findLine(shown),
      after: formatExcerpt(shown),
      details: undefined,
    };
  }
}

export function checksNothing(declaration: Declaration, tests: Test[]): boolean {
  const { assertions } = declaration;
  if (assertsOnlyIfThrown(declaration)) return true;
  if (assertions.some((each) => canFail(each) && !isVacuous(each) && !isTrivial(each, declaration))) return false;
  if (failsIfCalled(declaration)) return false;
  return assertions.length > 0 || !(tests.some((test) => test.assertions) || checksInAnotherWay(declaration));
}

/** `try { act() } catch (error) { expect(error.code).toBe(1) }` passes also if nothing is thrown. */
function assertsOnlyIfThrown(declaration: Declaration): boolean {
  const { assertions, steps } = dropSetup(declaration);
  const describesError = ({ subject, check, negated, expected, guards }: Assertion): boolean =>
    guards.some(({ key }) => key === 'caught') &&
    (negated ? expected.length > 0 : check !== 'truthy' && !isNothing(expected[0])) &&
    [...collectTerms([subject])].some((each) => isOperator(each, 'error'));
  const mayFailOtherwise = steps.some(({ term }) => isOperator(term, 'failure', 'throw', 'plan'));
  return assertions.length > 0 && assertions.every(describesError) && !mayFailOtherwise && !mentionsDone(declaration);
}

function mentionsDone({ range }: Declaration): boolean {
  return /\b(done|resolve)\b/.test(sliceText(range));
}

/** Whether an assertion could fail, but not for anything that the code under test does. */
function isTrivial(assertion: Assertion, { steps }: Declaration): boolean {
  const { subject, check, negated, mode, expected } = assertion;
  if (comparesWithItself(assertion))
    return !negated && !comparesInstances(subject) && mode !== 'identical' && steps.every(({ isSetup }) => isSetup);
  const isImport = subject.kind === 'member' && subject.parts[0]?.path !== undefined;
  if (isImport && (asksOnlyPresence(assertion) || (check === 'type' && expected[0]?.value === 'function'))) return true;

  // What a mock of the test's own answers, unlike what it was given.
  const [root, ...links] = splitChain(subject);
  if (!root?.args || !isSpy(root.term)) return false;
  const isOwnMock = root.args.every(({ kind }) => kind === 'named') && !findNamed(root.args, 'wraps');
  return (
    isOwnMock &&
    links.at(-1)?.args !== undefined &&
    !check.startsWith('called') &&
    !links.some(({ name }) => OF_A_SPY.test(name))
  );
}

/** Two objects that were made alike are equal, or hash alike, only if their class sees to it. */
function comparesInstances(subject: Term): boolean {
  const instance = getCalleeName(subject) === 'hash' ? subject.parts[1] : subject;
  return /^[A-Z]/.test(getCalleeName(instance) ?? '');
}

/** A stub that calls `fail()` asserts that nothing calls it. */
function failsIfCalled(declaration: Declaration): boolean {
  return [...collectUsedTerms(declaration)].some(
    ({ kind, parts }) => kind === 'function' && parts.some((part) => isOperator(part, 'failure')),
  );
}

/** A test that hands `done` on, or may give it an error, passes only if that is called, and called with none. */
function checksInAnotherWay({ steps, range }: Declaration): boolean {
  if (/\bdone\(\s*(new |err)/.test(sliceText(range))) return true;
  const terms = [...collectUsedTerms({ assertions: [], steps: steps.filter(({ isSetup }) => !isSetup) })];
  return terms.some(
    (each) =>
      MAY_CHECK.test(getCalleeName(each) ?? '') ||
      (each.kind === 'call' && each.parts.slice(1).some((part) => isNamed(part, CONTEXT))),
  );
}
