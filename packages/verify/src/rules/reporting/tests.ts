// Findings about tests, of which many may share one cause.
import { groupBy, type NonEmpty, type Test } from '@test-receipt/receipt';
import type { RawFinding } from '../../rule-context.ts';
import { formatCount, formatLocation, formatTitle } from '../../wording.ts';

/** Up to this many tests or files with one cause get a finding each. More would bury the other findings. */
export const MAX_SEPARATE_FINDINGS = 3;

/** One finding about tests that share a cause. `what` follows their title or their number: `no longer in the suite`. */
export function describeTests(tests: Test[], what: string): RawFinding {
  // Ids leave line numbers out, so those must decide neither the order nor which tests count as one.
  const byName = new Map(tests.map((test) => [`${test.file ?? ''}  ${formatTitle(test)}`.trim(), test]));
  const lines = [...byName]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, test]) => `${formatLocation(test)}  ${formatTitle(test)}`.trim());
  const first = tests.reduce((best, test) => ((test.line ?? 0) < (best.line ?? 0) ? test : best));
  const place = tests.every(({ file }) => file === first.file) ? { file: first.file, line: first.line } : {};
  if (lines.length === 1) return { ...place, tests, what, message: `${formatTitle(first)}: ${what}` };
  return { ...place, tests, what, message: `${formatCount(lines.length, 'test')}: ${what}`, details: lines };
}

/** A finding for each test, but only one for many that share a reason or, with none given, a file. */
export function describeEachTest(tests: Test[], describe: (test: Test) => string): RawFinding[] {
  const groups = groupBy(tests, (test) => `${describe(test)}\0${test.reason ?? test.file}`);
  return [...groups.values()]
    .flatMap((group) => (group.length > MAX_SEPARATE_FINDINGS ? [group] : group.map((test): NonEmpty<Test> => [test])))
    .map((group) => describeTests(group, describe(group[0])));
}
