import { buildNameKey, type Test } from '@test-receipt/receipt';
import type { NewTestsOnBase } from '@test-receipt/verify';
import type { ClassifiedChange } from '../change/classify.ts';
import { listFailed, type RunResult } from '../run/result.ts';
import type { Job } from '../run/settle.ts';
import type { ReachMap } from '../selection/reach-map.ts';

/** How Node and Python say that a test did not get as far as an assertion, since what it calls does not exist yet. */
const MISSING_CODE =
  /^.{0,40}(Cannot find (module|package)|is not a (function|constructor)|ImportError|ModuleNotFoundError|AttributeError: module )/m;

interface CrossRun extends Job {
  report(result: RunResult): NewTestsOnBase;
}

/** Head's new and edited tests, on base's source. */
export function planNewTestsOnBase(tests: Test[], change: ClassifiedChange, reachMap: ReachMap): CrossRun {
  return {
    title: "The new tests on base's source",
    files: change.baseSource,
    bail: false,
    stages: [reachMap.selectChangedTests()],
    report: (result) => ({
      tests,
      hasTimedOut: result.status === 'timeout',
      refusedEffect: result.refusedEffect,
      notPassed: listNotPassed(tests, result),
      failedAssertions: countFailedAssertions(tests, result),
    }),
  };
}

function listNotPassed(tests: Test[], result: RunResult): Test[] {
  const passed = new Set(result.tests.filter(({ status }) => status === 'passed').map(buildNameKey));
  return tests.filter((test) => !passed.has(buildNameKey(test)));
}

/** A title that is made from the source may be another on base's, so a test is also known by its place. */
function countFailedAssertions(tests: Test[], result: RunResult): number {
  const locate = ({ file, line }: Test): string => `${file}:${line}`;
  const names = new Set(tests.map(buildNameKey));
  const withLines = listNotPassed(tests, result).filter(({ line }) => line !== undefined);
  const places = new Set(withLines.map(locate));
  return listFailed(result)
    .filter((test) => names.has(buildNameKey(test)) || places.has(locate(test)))
    .filter(({ failure = '' }) => !MISSING_CODE.test(failure)).length;
}
