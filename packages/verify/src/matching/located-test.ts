import type { Test } from '@test-receipt/receipt';
import type { Declaration } from '@test-receipt/source';
import { collectBrokenFiles, hasBrokenDown, lacksShards } from '../runs/gaps.ts';
import type { RunGroupPair } from '../runs/group-pairs.ts';
import { wasScheduled } from '../runs/test-status.ts';

/** A test, with the run group that reported it and the declaration that it came from. */
export interface LocatedTest {
  test: Test;
  /** The test belongs to the group of its own side. */
  groupPair: RunGroupPair;
  /** The same for the tests of one project in one pair of run groups. */
  projectKey: string;
  /** Given if the change affects the test's file, and that can be read. */
  declaration?: Declaration | undefined;
}

/** Whether a test was started by another, whose declaration it shares. */
export function isSubtest({ test, declaration }: LocatedTest): boolean {
  return test.title.length > (declaration?.titles[0]?.length ?? Infinity);
}

/** Whether a test did not run here, while its text shows that it may elsewhere: a condition or a filter left it out. */
export function isDormant({ test, declaration }: LocatedTest): boolean {
  if (!declaration?.titles.length || declaration.isSkipped || wasScheduled(test) || test.status === 'todo')
    return false;
  return [...declaration.assertions, ...declaration.steps].some(({ isSetup }) => !isSetup);
}

/** Whether a failure of head's run says why a test did not run. That is a hold which nothing can lower. */
export function isCutOff({ test, groupPair: { head } }: LocatedTest): boolean {
  return (
    head !== undefined && (hasBrokenDown(head) || (test.file !== undefined && collectBrokenFiles(head).has(test.file)))
  );
}

/** Whether a test may belong to a run or shard of which head has no receipt. That it did not run is then no news. */
export function isInMissingPart({ groupPair: { head } }: LocatedTest): boolean {
  return !head || lacksShards(head);
}
