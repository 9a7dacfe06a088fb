// Findings about what head no longer has point into base. What this adds to them is no part of their ids.
import type { Test } from '@test-receipt/receipt';
import { formatExcerpt } from '@test-receipt/source';
import type { LocatedTest } from '../matching/located-test.ts';
import type { GradedFinding } from './graded-finding.ts';

/** Gives a function that marks a finding's line as base's, and shows the old text of a single lost test. */
export function createBasePointer(lost: LocatedTest[]): (finding: GradedFinding) => GradedFinding {
  const byTest = new Map<Test | undefined, LocatedTest>(lost.map((each) => [each.test, each]));
  return (finding) => {
    const { rule, tests = [], before, after, line } = finding;
    const isAboutLostTests = tests.length > 0 && tests.every((test) => byTest.has(test));
    if (line === undefined || after !== undefined || (before === undefined && !isAboutLostTests)) return finding;
    const declaration = rule === 'test-removed' && tests.length === 1 ? byTest.get(tests[0])?.declaration : undefined;
    const oldText = declaration?.titles.length ? formatExcerpt(declaration.range) : undefined;
    return { ...finding, lineInBase: true, before: before ?? oldText };
  };
}
