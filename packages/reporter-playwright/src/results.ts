import type { Suite, TestCase, TestError, TestResult, TestStep } from '@playwright/test/reporter';
import type { Test } from '@test-receipt/receipt';
import { formatThrown, type NotRun } from '@test-receipt/record';

type Outcome = Omit<Test, 'title'>;

/** `notRun` is the outcome of a test that was neither run nor meant to be skipped. */
export function toTest(test: TestCase, notRun: NotRun): Test {
  const suites = listEnclosingSuites(test);
  // A test that a helper declares has the helper's location.
  const file = suites.find((suite) => suite.type === 'file')?.location?.file ?? test.location.file;
  const groups = suites.filter((suite) => suite.type === 'describe' && suite.title);
  return {
    title: [...groups.map((suite) => suite.title), test.title],
    file,
    project: test.parent.project()?.name,
    line: test.location.file === file ? test.location.line : undefined,
    ...readOutcome(test, notRun),
  };
}

export function formatError(error: TestError): string {
  return formatThrown(error.value ?? error);
}

/** The `expect` calls of the test's own body. A poll's tries are steps inside its step, and do not count. */
export function listExpectSteps(steps: TestStep[], withHooks = false): TestStep[] {
  return steps.flatMap((step) => {
    if (step.category === 'expect') return step;
    return withHooks || !['hook', 'fixture'].includes(step.category) ? listExpectSteps(step.steps, withHooks) : [];
  });
}

function readOutcome(test: TestCase, notRun: NotRun): Outcome {
  const { expectedStatus, annotations } = test;
  const findAnnotation = (...types: string[]): TestCase['annotations'][number] | undefined =>
    annotations.find(({ type }) => types.includes(type));
  // In a serial group, a test that was blocked in one round and ran in the next was still tried only once.
  const tries = test.results.filter(
    ({ status, errors }) => status !== 'interrupted' && (status !== 'skipped' || errors.length > 0),
  );
  const last = tries.at(-1);
  if (!last) {
    if (expectedStatus !== 'skipped') return notRun;
    const skip = findAnnotation('skip', 'fixme');
    return { status: 'skipped', reason: skip?.description ?? (skip?.type === 'fixme' ? 'fixme' : undefined) };
  }

  const failure = last.errors.map(formatError).join('\n');
  const facts = { durationMs: last.duration, attempts: 1 + tries.slice(0, -1).filter(hasFailed).length, failure };
  if (last.status === 'skipped') return { ...facts, status: 'skipped', rewritten: true };
  if (last.status === 'passed') {
    if (expectedStatus === 'failed')
      return { ...facts, status: 'failed', unexpectedPass: true, failure: 'It was expected to fail, and passed.' };
    // An error that the test caught, or a poll outlasted, is on its step only. One on the result was overruled by a hook.
    return { ...facts, status: 'passed', rewritten: hasFailed(last), assertions: listExpectSteps(last.steps).length };
  }
  if (last.status !== expectedStatus) {
    return {
      ...facts,
      status: 'failed',
      reason: test.results.at(-1) === last ? undefined : 'it failed, and was skipped on a retry',
    };
  }
  const expected = findAnnotation('fail');
  return expected
    ? { ...facts, status: 'xfail', reason: expected.description, failure: undefined }
    : { ...facts, status: 'xfail', rewritten: true };
}

function hasFailed({ errors }: TestResult): boolean {
  return errors.length > 0;
}

/** Outermost first. */
function listEnclosingSuites({ parent }: TestCase | Suite): Suite[] {
  return parent ? [...listEnclosingSuites(parent), parent] : [];
}
