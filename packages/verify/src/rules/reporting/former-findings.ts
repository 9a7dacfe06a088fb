// Keeps what users accepted in force, where the `change` evidence words or groups a finding otherwise.
import { groupBy } from '@test-receipt/receipt';
import { digestWording } from '../../findings/graded-finding.ts';
import type { RawFinding } from '../../rule-context.ts';
import type { RuleName } from '../../rule-table.ts';

type ByRule = Map<RuleName, RawFinding[]>;

/** `unexplained` are the findings from receipts alone. Each that `actual` lacks is noted on those about its tests. */
export function noteReplacedFindings(actual: ByRule, unexplained: ByRule): ByRule {
  const list = (byRule: ByRule) =>
    [...unexplained.keys()].flatMap((rule) => (byRule.get(rule) ?? []).map((finding) => ({ ...finding, rule })));
  const digest = (finding: RawFinding & { rule: RuleName }): string => digestWording(finding.rule, finding);
  const [before, now] = [new Set(list(unexplained).map(digest)), new Set(list(actual).map(digest))];
  const replaced = list(unexplained).filter((each) => !now.has(digest(each)));
  // The finding on a table names its file, and no tests.
  const bySubject = groupBy(
    replaced.flatMap((finding) => (finding.tests ?? [finding.file]).map((subject) => ({ subject, finding }))),
    ({ subject }) => subject,
  );

  const note = (rule: RuleName, finding: RawFinding): RawFinding => {
    if (before.has(digestWording(rule, finding))) return finding;
    const subjects = finding.tests?.flatMap((test) => [test, test.file]) ?? [finding.file];
    const replaces = new Set(subjects.flatMap((subject) => (bySubject.get(subject) ?? []).map((each) => each.finding)));
    return replaces.size > 0 ? { ...finding, replaces: [...replaces] } : finding;
  };
  return new Map(
    [...actual].map(([rule, findings]) => [
      rule,
      unexplained.has(rule) ? findings.map((it) => note(rule, it)) : findings,
    ]),
  );
}
