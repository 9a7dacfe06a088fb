import { isOneTree } from '@test-receipt/receipt';
import type { Evidence, Observation } from '../evidence.ts';

export function* treeMismatch({ head, stale }: Evidence): Iterable<Observation> {
  const rule = 'tree-mismatch';
  if (stale.length > 0) {
    const message = 'Files changed after the tests ran. Run them again, or delete the receipt of a run that is no more';
    yield { rule, message, details: stale };
  } else if (!isOneTree(head.intact.map(({ receipt }) => receipt.tree))) {
    const details = head.intact.map(
      ({ file, receipt: { tree } }) => `${(tree.gitTree ?? tree.tracked).slice(0, 7)}  ${file}`,
    );
    yield { rule, message: 'The receipts are of different trees. Record them all on one', details };
  }
}
