// One cause is one finding. Where reading has found the edit that hid a failure, the failure is evidence of that edit.
import { buildNameKey } from '@test-receipt/receipt';
import type { Policy } from '../policy.ts';
import type { ReplayFailure } from '../rule-context.ts';
import type { RuleName } from '../rule-table.ts';
import type { GradedFinding } from './graded-finding.ts';

/** The rules that read what became of a test of base. */
const OF_READING = new Set<RuleName>([
  'test-removed',
  'count-dropped',
  'test-not-run',
  'newly-skipped',
  'assertion-weakened',
  'expectation-changed',
  'mock-added',
  'no-assertion',
  'basis-changed',
]);
const MAX_FAILURES_SHOWN = 3;

/** A failure that is attached to another finding becomes a note beside it, unless the policy sets its level. */
export function attachFailures(findings: GradedFinding[], policy: Policy): GradedFinding[] {
  // A note must not take the place of a failure, or the verdict would be clear.
  const edits = findings.filter(({ rule, level }) => OF_READING.has(rule) && level !== 'note');
  const summaries = new Map<GradedFinding, string[]>();
  const lowered = findings.map((finding): GradedFinding => {
    const { failure, rule } = finding;
    const causes = failure ? findCauses(failure, edits) : [];
    if (!failure || causes.length === 0) return finding;
    for (const cause of causes) summaries.set(cause, [...(summaries.get(cause) ?? []), failure.summary]);
    return policy.rules?.[rule] ? finding : { ...finding, level: 'note' };
  });
  return lowered.map((finding) => {
    const observed = summaries.get(finding)?.slice(0, MAX_FAILURES_SHOWN);
    return observed ? { ...finding, observed } : finding;
  });
}

/** The findings that name the test. Or else one that names no test, and is about a file that the test leans on. */
function findCauses({ tests, files }: ReplayFailure, edits: GradedFinding[]): GradedFinding[] {
  const names = new Set(tests.map(buildNameKey));
  const onTest = edits.filter((edit) => edit.tests?.some((test) => names.has(buildNameKey(test))));
  if (onTest.length > 0) return onTest;

  const isAbout = ({ file, details = [] }: GradedFinding, path: string): boolean =>
    file === undefined ? details.some((line) => line.split(' ').includes(path)) : file === path;
  const onFile = edits.filter((edit) => !edit.tests && files.some((path) => path && isAbout(edit, path)));
  const title = tests[0]?.title.at(-1) ?? '';
  const namesTitle = ({ message, details = [] }: GradedFinding): boolean =>
    [message, ...details].some((line) => line.includes(title));
  return [...onFile.filter(namesTitle), ...onFile].slice(0, 1);
}
