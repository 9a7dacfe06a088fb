import { groupBy, type Test, wasLeftOut } from '@test-receipt/receipt';
import type { RawFinding } from '../rule-context.ts';
import type { LocatedTest } from '../matching/matching.ts';
import { formatCount, formatTitle } from '../wording.ts';

/** Up to this many tests with one cause get a finding each. */
const MAX_SEPARATE_FINDINGS = 3;

/** It ran, and a failure of it would count. */
export function isLive({ status }: Test): boolean {
  return status === 'passed' || status === 'failed';
}

export function hasRun(test: Test): boolean {
  return isLive(test) || test.status === 'xfail';
}

/** It ran, or would have but for a failure elsewhere: a hook that threw, or bailing. */
export function wasScheduled(test: Test): boolean {
  return hasRun(test) || (test.status === 'notRun' && !wasLeftOut(test));
}

/** It did not run here, and its text shows that it may elsewhere: a condition or a filter left it out. */
export function isDormant({ test, declaration }: LocatedTest): boolean {
  if (!declaration?.titles.length || declaration.isSkipped || wasScheduled(test) || test.status === 'todo')
    return false;
  return [...declaration.assertions, ...declaration.steps].some(({ isSetup }) => !isSetup);
}

/** One observation about tests that share a cause. `what` follows their title or their number: `no longer in the suite`. */
export function describeTests(tests: Test[], what: string): Omit<RawFinding, 'rule'> {
  const lines = [...new Set(tests.map((test) => `${test.file ?? ''}  ${formatTitle(test)}`.trim()))].sort();
  const first = tests.reduce((best, test) => ((test.line ?? 0) < (best.line ?? 0) ? test : best));
  const place = tests.every(({ file }) => file === first.file) ? { file: first.file, line: first.line } : {};
  if (lines.length === 1) return { ...place, tests, message: `${formatTitle(first)}: ${what}` };
  return { ...place, tests, message: `${formatCount(lines.length, 'test')}: ${what}`, details: lines };
}

/** An observation for each test, but only one for many that share a reason or, with none given, a file. */
export function describeEachTest(tests: Test[], describe: (test: Test) => string): Omit<RawFinding, 'rule'>[] {
  const groups = groupBy(tests, (test) => `${describe(test)}\0${test.reason ?? test.file}`);
  return [...groups.values()]
    .flatMap((group) => (group.length > MAX_SEPARATE_FINDINGS ? [group] : group.map((test) => [test])))
    .map((group) => describeTests(group, describe(group[0]!)));
}
