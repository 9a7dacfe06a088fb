import { type IntactReceipt, isOneTree, type TreeChange } from '@test-receipt/receipt';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { formatCount } from '../wording.ts';
import { shortenDigest } from './reporting/phrases.ts';

const FATES: Record<TreeChange['fate'], string> = {
  added: 'appeared',
  edited: 'was edited',
  removed: 'was removed',
  rewritten: 'was written to, and ended as it began',
};

export function* treeMismatch({ base, head, stale = [], ofOtherCommit = [] }: RuleContext): Iterable<RawFinding> {
  if (ofOtherCommit.length > 0) {
    yield {
      message: 'Receipts are of another commit than the one that this job checked out',
      details: ofOtherCommit,
    };
  }
  if (stale.length > 0) {
    const message = 'Files changed after the tests ran. Run them again, or delete the receipt of a run that is no more';
    yield { message, details: stale };
  } else if (!isOneTree(head.intact.map(({ receipt }) => receipt.tree))) {
    const details = head.intact.map(
      ({ file, receipt: { tree } }) => `${shortenDigest(tree.gitTree ?? tree.tracked)}  ${file}`,
    );
    yield { message: 'The receipts are of different trees. Record them all on one', details };
  } else {
    // Each finding above has the rule's own level, which this one never exceeds, and mostly the same cause.
    yield* judgeChangesDuringRun(head, base);
  }
}

function* judgeChangesDuringRun(head: ReceiptSet, base: ReceiptSet | undefined): Iterable<RawFinding> {
  const changes = collectChanges(head.intact).filter(({ kind }) => kind !== 'report');
  const identify = ({ path, fate }: TreeChange): string => `${fate} ${path}`;
  const ofBase = base && new Set(collectChanges(base.intact).map(identify));
  const doubtful = changes.filter((change) => castsDoubt(change, ofBase?.has(identify(change))));
  const shown = doubtful.length > 0 ? doubtful : changes;
  const paths = new Set(shown.map(({ path }) => path));
  if (paths.size === 0) return;

  const files = formatCount(paths.size, 'file');
  yield {
    level: doubtful.length > 0 ? 'review' : 'note',
    message:
      doubtful.length > 0
        ? `${files} changed while the tests ran, so what ran may not be what was recorded. Run them again, or put generated files under "ignore" in the policy`
        : `The command seems to generate ${files} in the checkout`,
    file: shown[0]?.path,
    details: [...new Set(shown.map(describeChange))],
  };
}

/** `isAsInBase` says whether base's command did the same to the file. It is undefined where there is no base. */
function castsDoubt({ kind, fate }: TreeChange, isAsInBase: boolean | undefined): boolean {
  // The receipt holds this file as it was before. That base's command changes it too makes that no truer.
  if ((fate === 'edited' || fate === 'removed') && kind !== 'data') return true;
  if (isAsInBase !== undefined) return !isAsInBase;
  // A build that writes source again, and a test that restores its fixture, are too usual to doubt unless they are new.
  return fate !== 'rewritten' || (kind !== 'code' && kind !== 'fixture');
}

function collectChanges(receipts: IntactReceipt[]): TreeChange[] {
  return receipts.flatMap(({ receipt }) => receipt.tree.changes ?? []);
}

function describeChange({ path, fate }: TreeChange): string {
  return `${path} ${FATES[fate]}`;
}
