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

  const hasNewSnapshot = ({ file }: Test): boolean =>
    file !== undefined && snapshots.some((path) => path.includes(file.slice(file.lastIndexOf('/') + 1)));
  const mayBeEdited = ({ file }: Test): boolean =>
    !isUnchanged(file, ...sides) && (file !== undefined || reading.changed.length > 0);

  const isEdited = ({ base, head }: Pair): boolean => {
    if (hasNewSnapshot(head.test)) return true;
    if (!base.declaration || !head.declaration?.titles.length) return mayBeEdited(head.test);
    const isEnabled = head.test.status === 'passed' && !isLive(base.test);
    return isEnabled || featuresOf(base.declaration).fingerprint !== featuresOf(head.declaration).fingerprint;
  };
  return {
    added: tests.added.map(({ test }) => test),
    edited: [
      ...tests.pairs.filter(isEdited).map(({ base, head }) => ({ base: base.test, head: head.test })),
      ...tests.untouched
        .filter((test) => hasNewSnapshot(test) || mayBeEdited(test))
        .map((test) => ({ base: test, head: test })),
    ],
  };
}
