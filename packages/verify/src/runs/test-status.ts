// What a test's status says of whether it ran.
import { type Test, wasLeftOut } from '@test-receipt/receipt';

/** Whether a test ran, and a failure of it would count. */
export function isLive({ status }: Test): boolean {
  return status === 'passed' || status === 'failed';
}

export function hasRun(test: Test): boolean {
  return isLive(test) || test.status === 'xfail';
}

/** Whether a test ran, or would have but for a failure elsewhere: a hook that threw, or bailing. */
export function wasScheduled(test: Test): boolean {
  return hasRun(test) || (test.status === 'notRun' && !wasLeftOut(test));
}
