import type { OpenedReceipt, Test } from '@test-receipt/receipt';
import { matchTests } from './matching/match.ts';
import { isUnchanged, sideOf } from './side.ts';
import { pairSlots } from './slot-pairs.ts';

export interface ChangedTests {
  /** Tests of head with no predecessor. */
  added: Test[];
  /** Tests whose code differs, layout and title aside. */
  edited: { base: Test; head: Test }[];
}

export async function changedTests(
  baseReceipts: OpenedReceipt[],
  headReceipts: OpenedReceipt[],
): Promise<ChangedTests> {
  const [base, head] = [sideOf(baseReceipts), sideOf(headReceipts)];
  const { added, pairs } = matchTests(base, head, pairSlots(base, head));
  return {
    added: added.map(({ test }) => test),
    edited: pairs
      .filter((pair) => !isUnchanged(pair.head.test.file, base, head))
      .map((pair) => ({ base: pair.base.test, head: pair.head.test })),
  };
}
