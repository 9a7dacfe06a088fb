import type { Test } from '@test-receipt/receipt';
import { describeFiltered, findProbe, formatThrown, NOT_RUN, type NotRun, type RunReport } from '@test-receipt/record';
import type { TestCase, TestModule, TestSpecification, TestSuite, Vitest } from 'vitest/node';
import { containsOnly, isTypecheck, hasSkippedItself } from './internals.ts';
import { formatNameFilter, formatTagsFilter } from './settings.ts';

/** What the results alone do not tell. */
export interface RunContext {
  vitest: Vitest;
  specifications: readonly TestSpecification[];
  /** The ids of the tests that failed an attempt. */
  retried: Set<string>;
}

type Outcome = Omit<Test, 'title'>;

export function addModule(report: RunReport, module: TestModule, context: RunContext): void {
  const file = module.moduleId;
  const { name } = module.project;
  // A file can be both run and type-checked, with the same titles.
  const project = isTypecheck(module) ? `${name} typecheck`.trim() : name;
  const tests = [...module.children.allTests()].map((test): Test => {
    const title = [...listEnclosingSuites(test).map((suite) => suite.name), test.name];
    const durationMs = test.diagnostic()?.duration;
    return { title, file, project, line: test.location?.line, durationMs, ...readOutcome(test, title, context) };
  });
  for (const test of tests) report.tests.push(test);
  report.files.push(file);
  if (tests.some((test) => test.notRunCause === 'focus')) report.focused.push(file);

  const kind = tests.length > 0 ? 'hook' : 'load';
  for (const suite of [module, ...module.children.allSuites()]) {
    for (const error of suite.errors()) report.errors.push({ kind, message: formatThrown(error), file });
  }
}

function readOutcome(test: TestCase, title: string[], context: RunContext): Outcome {
  const result = test.result();
  const { fails, mode } = test.options;
  const attempts = (test.diagnostic()?.retryCount ?? 0) + 1;
  const failure = result.errors?.map(formatThrown).join('\n');
  if (result.state === 'failed') {
    return { status: 'failed', failure, attempts, unexpectedPass: fails && failure?.includes('Expect test to fail') };
  }
  if (result.state === 'passed') {
    if (fails) return { status: 'xfail' };
    // Errors stay on the result of a test that passed on a retry, and on one whose state a hook overwrote.
    return failure && attempts === 1 ? { status: 'passed', rewritten: true, failure } : { status: 'passed', attempts };
  }
  // A probe skips tests inside the worker, and Vitest's main process goes on waiting for those.
  if (findProbe()?.skips({ file: test.module.moduleId, title })) return { status: 'skipped' };
  if (result.state === 'pending') return NOT_RUN.cutOff;
  if (mode === 'todo') return { status: 'todo' };
  if (hasSkippedItself(test)) {
    if (!context.retried.has(test.id)) return { status: 'skipped', reason: result.note };
    return { status: 'failed', reason: 'it failed, and skipped itself on a retry' };
  }
  if (mode === 'skip') return explainLeftOut(test, title, context) ?? { status: 'skipped' };
  const isBlocked = [test.module, ...listEnclosingSuites(test)].some((suite) => suite.errors().length > 0);
  return isBlocked ? NOT_RUN.byHook : NOT_RUN.cutOff;
}

/** Vitest gives a test that it leaves out the mode of one that says `.skip`. */
function explainLeftOut(test: TestCase, title: string[], { vitest, specifications }: RunContext): NotRun | undefined {
  const config = test.project.config.testNamePattern ? test.project.config : vitest.config;
  const fullName = title.join(parseInt(vitest.version) >= 5 ? ' > ' : ' ');
  const nameFilter = formatNameFilter(config);
  if (nameFilter && fullName.search(config.testNamePattern ?? '') < 0) return describeFiltered(nameFilter);

  const focusedOrNot = listEnclosingSuites(test).find((suite) => !containsOnly(suite));
  if (containsOnly(test.module) && (focusedOrNot?.options.mode ?? 'skip') === 'skip') return NOT_RUN.byOnly;

  const byLine = specifications.some(
    ({ moduleId, testLines }) => testLines?.length && moduleId === test.module.moduleId,
  );
  const filter = formatTagsFilter(vitest) ?? (byLine ? 'a line number' : undefined);
  return filter ? describeFiltered(filter) : undefined;
}

/** Outermost first. */
function listEnclosingSuites({ parent }: TestCase | TestSuite): TestSuite[] {
  return parent.type === 'module' ? [] : [...listEnclosingSuites(parent), parent];
}
