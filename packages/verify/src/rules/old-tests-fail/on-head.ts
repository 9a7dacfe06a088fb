import type { RawFinding, RuleContext } from '../../rule-context.ts';
import { formatTitle, splitMessage } from '../../wording.ts';
import { describeTests } from '../reporting/tests.ts';

/** Reports the edited tests whose version in base fails on head's source. */
export function* reportOldTestsOnHead({ probe }: RuleContext): Iterable<RawFinding> {
  const run = probe?.kind === 'finished' ? probe.oldTests : undefined;
  if (!run) return;

  for (const { head, old } of run.tests) {
    if (old?.status !== 'failed') continue;
    const message = `${formatTitle(head)}: base's version of it fails on the new source`;
    yield { file: head.file, line: head.line, message, details: splitMessage(old.failure) };
  }

  // In a run that passed, an absent test was only skipped or left out.
  const absent = run.tests.filter(({ old }) => !old).map(({ head }) => head);
  if (absent.length === 0 || run.status === 'passed') return;
  const what = `base's version ${run.status === 'timeout' ? 'hangs' : 'does not load or run'} on the new source`;
  const finding = describeTests(absent, what);
  yield { ...finding, details: [...splitMessage(run.error), ...(finding.details ?? [])] };
}
