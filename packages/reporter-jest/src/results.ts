import type { Config, Test as TestFile, TestCaseResult, TestResult } from '@jest/reporters';
import type { RunError, Test } from '@test-receipt/receipt';
import { describeFiltered, formatThrown, NOT_RUN, type NotRun, type RunReport } from '@test-receipt/record';
import { type TestDetails, takeDetails } from './internals.ts';
import { formatNameFilter } from './settings.ts';

type Outcome = Omit<Test, 'title'>;

export function addFile(report: RunReport, global: Config.GlobalConfig, file: TestFile, result: TestResult): void {
  const { tests: details = [], hasOnly = false, hookErrors = [] } = takeDetails(result) ?? {};
  const pattern = global.testNamePattern ? new RegExp(global.testNamePattern, 'i') : undefined;
  const filter = formatNameFilter(global);
  const explainLeftOut = ({ fullName }: TestCaseResult, detail?: TestDetails): NotRun | undefined => {
    if (detail?.mode === 'skip' || detail?.mode === 'todo') return undefined;
    if (filter && !pattern?.test(fullName)) return describeFiltered(filter);
    return hasOnly && detail && !detail.mode ? NOT_RUN.byOnly : undefined;
  };

  const tests = result.testResults.map((each, n) => {
    const detail = details[n]?.title === each.title ? details[n] : undefined;
    const leftOut = each.status === 'pending' ? explainLeftOut(each, detail) : undefined;
    return { ...toTest(file, each, detail), ...leftOut };
  });
  for (const test of tests) report.tests.push(test);
  if (tests.some((test) => test.notRunCause === 'focus')) report.focused.push(file.path);

  const errors: Omit<RunError, 'file'>[] = tests.some((test) => test.notRunCause === 'failure')
    ? hookErrors.map((message) => ({ kind: 'hook', message }))
    : [];
  if (result.testExecError)
    errors.push({ kind: tests.length > 0 ? 'hook' : 'load', message: formatThrown(result.testExecError) });
  report.errors.push(...errors.map((error) => ({ ...error, file: file.path })));
}

export function toTest({ path, context }: TestFile, result: TestCaseResult, detail?: TestDetails): Test {
  // Before Jest 25 the display name is a string.
  const displayName: { name: string } | string | undefined = context.config.displayName;
  return {
    title: [...result.ancestorTitles, result.title],
    file: path,
    project: typeof displayName === 'string' ? displayName : displayName?.name,
    line: detail?.line ?? result.location?.line,
    durationMs: result.duration ?? undefined,
    attempts: result.invocations,
    ...readOutcome(result, detail),
  };
}

function readOutcome(result: TestCaseResult, detail?: TestDetails): Outcome {
  const isFailing = result.failing ?? detail?.failing;
  if (result.status === 'failed') {
    if (detail?.blocked) return NOT_RUN.byHook;
    const failure = result.failureMessages.map(formatThrown).join('\n');
    return { status: 'failed', failure, unexpectedPass: isFailing && failure.includes('Failing test passed') };
  }
  if (result.status === 'passed') {
    if (isFailing) return { status: 'xfail' };
    return {
      status: 'passed',
      assertions: detail?.assertions,
      rewritten: Boolean(detail?.thrown),
      failure: detail?.thrown,
    };
  }
  if ((result.invocations ?? 1) > 1) return { status: 'failed', reason: 'it failed, and was skipped on a retry' };
  return { status: result.status === 'todo' || detail?.mode === 'todo' ? 'todo' : 'skipped' };
}
