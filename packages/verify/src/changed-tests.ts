import type { OpenedReceipt, Test } from '@test-receipt/receipt';
import { isLive } from './about-tests.ts';
import { differencesOf } from './compare.ts';
import type { Pair } from './matching/matching.ts';
import { isUnchanged, sideOf } from './side.ts';
import { pairSlots } from './slot-pairs.ts';
import { featuresOf } from './text/features.ts';

export interface ChangedTests {
  /** Tests of head with no predecessor. */
  added: Test[];
  /** Tests that do or assert something else, or that ran in head only. Without their text, all tests of a changed file. */
  edited: { base: Test; head: Test }[];
}

export async function changedTests(
  baseReceipts: OpenedReceipt[],
  headReceipts: OpenedReceipt[],
): Promise<ChangedTests> {
  const sides = [sideOf(baseReceipts), sideOf(headReceipts)] as const;
  const { tests, reading } = await differencesOf(...sides, pairSlots(...sides));
  const snapshots = reading.changed.filter((path) => sides[1].basis.get(path)?.kind === 'snapshot');

  const isEdited = ({ base, head }: Pair): boolean => {
    const name = head.test.file?.split('/').at(-1);
    if (name && snapshots.some((path) => path.includes(name))) return true;
    if (!base.declaration || !head.declaration?.titles.length)
      return !isUnchanged(head.test.file, ...sides) && (name !== undefined || reading.changed.length > 0);
    const isEnabled = head.test.status === 'passed' && !isLive(base.test);
    return isEnabled || featuresOf(base.declaration).fingerprint !== featuresOf(head.declaration).fingerprint;
  };
  return {
    added: tests.added.map(({ test }) => test),
    edited: tests.pairs.filter(isEdited).map(({ base, head }) => ({ base: base.test, head: head.test })),
  };
}
