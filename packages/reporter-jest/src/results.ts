import type { Config, Test as TestFile, TestCaseResult, TestResult } from '@jest/reporters';
import type { RunError, Test } from '@test-receipt/receipt';
import { formatThrown, type RunReport } from '@test-receipt/record';
import { type Detail, takeDetails } from './internals.ts';
import { nameFilterOf } from './settings.ts';

const BY_ONLY = 'left out by .only';

type Outcome = Pick<Test, 'status' | 'reason' | 'failure' | 'assertions' | 'unexpectedPass' | 'rewritten'>;

export function addFile(report: RunReport, global: Config.GlobalConfig, file: TestFile, result: TestResult): void {
  const { tests: details = [], hasOnly = false, hookErrors = [] } = takeDetails(result) ?? {};
  const pattern = global.testNamePattern ? new RegExp(global.testNamePattern, 'i') : undefined;
  const leftOutBy = ({ fullName }: TestCaseResult, detail?: Detail): string | undefined => {
    if (detail?.mode === 'skip' || detail?.mode === 'todo') return undefined;
    if (pattern && !pattern.test(fullName)) return `left out by ${nameFilterOf(global)}`;
    return hasOnly && detail && !detail.mode ? BY_ONLY : undefined;
  };

  const tests = result.testResults.map((each, n) => {
    const detail = details[n]?.title === each.title ? details[n] : undefined;
    const reason = each.status === 'pending' ? leftOutBy(each, detail) : undefined;
    return { ...testOf(file, each, detail), ...(reason && { status: 'notRun' as const, reason }) };
  });
  for (const test of tests) report.tests.push(test);
  if (tests.some((test) => test.reason === BY_ONLY)) report.focused.push(file.path);

  const errors: Omit<RunError, 'file'>[] = tests.some((test) => test.reason === 'a hook failed')
    ? hookErrors.map((message) => ({ kind: 'hook', message }))
    : [];
  if (result.testExecError)
    errors.push({ kind: tests.length > 0 ? 'hook' : 'load', message: formatThrown(result.testExecError) });
  report.errors.push(...errors.map((error) => ({ ...error, file: file.path })));
}

export function testOf({ path, context }: TestFile, result: TestCaseResult, detail?: Detail): Test {
  // Before Jest 25 it is a string.
  const displayName: { name: string } | string | undefined = context.config.displayName;
  return {
    title: [...result.ancestorTitles, result.title],
    file: path,
    project: typeof displayName === 'string' ? displayName : displayName?.name,
    line: detail?.line ?? result.location?.line,
    durationMs: result.duration ?? undefined,
    attempts: result.invocations,
    ...outcomeOf(result, detail),
  };
}

function outcomeOf(result: TestCaseResult, detail?: Detail): Outcome {
  const isFailing = result.failing ?? detail?.failing;
  if (result.status === 'failed') {
    if (detail?.blocked) return { status: 'notRun', reason: 'a hook failed' };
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
