import type { OpenedReceipt, Test } from '@test-receipt/receipt';
import { findDifferences } from './compare.ts';
import type { TestPair } from './matching/matching.ts';
import { pairRunGroups } from './runs/group-pairs.ts';
import { createReceiptSet, isUnchanged } from './runs/receipt-set.ts';
import { isLive } from './runs/test-status.ts';
import { extractFeatures } from './text/features.ts';

export interface ChangedTests {
  /** Tests of head with no predecessor. */
  added: Test[];
  /**
   * Tests that do or assert something else, or that ran in head only. Without their text, all tests of a changed file.
   */
  edited: EditedTest[];
  /** Tests of base with no successor. */
  removed: Test[];
}

interface EditedTest {
  base: Test;
  head: Test;
  /** An assertion or a step of base's is gone or differs. */
  mayCheckLess?: boolean;
}

export async function findChangedTests(
  baseReceipts: OpenedReceipt[],
  headReceipts: OpenedReceipt[],
): Promise<ChangedTests> {
  const sides = [createReceiptSet(baseReceipts), createReceiptSet(headReceipts)] as const;
  const { tests, reading, assertionChanges, stepChanges } = await findDifferences(...sides, pairRunGroups(...sides));
  const snapshots = reading.changed.filter((path) => sides[1].basis.get(path)?.kind === 'snapshot');

  const hasNewSnapshot = ({ file }: Test): boolean =>
    file !== undefined && snapshots.some((path) => path.includes(file.slice(file.lastIndexOf('/') + 1)));
  const mayBeEdited = ({ file }: Test): boolean =>
    !isUnchanged(file, ...sides) && (file !== undefined || reading.changed.length > 0);

  const isEdited = ({ base, head }: TestPair): boolean => {
    if (hasNewSnapshot(head.test)) return true;
    if (!base.declaration || !head.declaration?.titles.length) return mayBeEdited(head.test);
    const isEnabled = head.test.status === 'passed' && !isLive(base.test);
    return isEnabled || extractFeatures(base.declaration).fingerprint !== extractFeatures(head.declaration).fingerprint;
  };
  const doubted = new Set(
    [...assertionChanges, ...stepChanges].flatMap(({ declarationPair }) => declarationPair.tests),
  );
  return {
    removed: tests.lost.map(({ test }) => test),
    added: tests.added.map(({ test }) => test),
    edited: [
      ...tests.pairs
        .filter(isEdited)
        .map(({ base, head }) => ({ base: base.test, head: head.test, mayCheckLess: doubted.has(head.test) })),
      ...tests.untouched
        .filter((test) => hasNewSnapshot(test) || mayBeEdited(test))
        .map((test) => ({ base: test, head: test })),
    ],
  };
}
