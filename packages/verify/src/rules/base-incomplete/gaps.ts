// `base-incomplete` for what base's receipts show to be missing from its run.
import { hasBailed } from '@test-receipt/receipt';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { listErrors } from '../../runs/completeness.ts';
import { listFilesOutside, listMissingShards, ranNoTests } from '../../runs/gaps.ts';
import { hasStoppedEarly, isComplete } from '../../runs/receipt-set.ts';
import { isOwnSubset } from '../../runs/subset.ts';
import { formatCount, formatRunGroup } from '../../wording.ts';
import { describeEarlyStop } from '../incomplete.ts';
import { describeRefusals } from '../no-receipt.ts';

export function* reportGapsInBase(comparison: Comparison): Iterable<RawFinding> {
  const { base, head } = comparison;
  const report = (gap: string): RawFinding => ({
    message: `In base, ${gap}, so a lost test may go unseen`,
  });
  for (const { receipt } of base.intact) {
    if (hasStoppedEarly(receipt)) yield report(describeEarlyStop(receipt));
    // A subset may hold nothing that base has.
    else if (receipt.runs.length === 0 && !(isOwnSubset(comparison) && receipt.command.exitCode === 0))
      yield report('no runner was recorded');
  }

  const refusedInHead = describeRefusals(head);
  for (const [cause, { message }] of describeRefusals(base)) if (!refusedInHead.has(cause)) yield report(message);

  const outside = listFilesOutside(base.intact.map(({ receipt }) => receipt));
  if (outside.length > 0) {
    yield {
      message: `In base, ${formatCount(outside.length, 'test file')} lay outside the checkout, so no assertion there was compared`,
      // The folders above a file may be a scratch checkout's, which differ from run to run.
      details: outside.map((file) => file.slice(file.lastIndexOf('/') + 1)),
      advice: 'Name the tests by paths within the repository, and record base again.',
    };
  }

  for (const runGroup of base.runGroups) {
    const missing = listMissingShards(runGroup);
    if (missing.length > 0) yield report(`${formatRunGroup(runGroup)} lacks shard ${missing.join(', ')}`);

    if (runGroup.runs.some(hasBailed)) yield report(`${formatRunGroup(runGroup)} stopped at its first failure`);

    const unloaded = listErrors(runGroup).filter(({ kind }) => kind === 'load');
    // Fixing a file that did not load is an honest change, unless that kept base from running at all.
    if (unloaded.length > 0 && ranNoTests(runGroup) && runGroup.receipts.every(isComplete))
      yield report(`${formatRunGroup(runGroup)} could not load its tests`);
  }
}
