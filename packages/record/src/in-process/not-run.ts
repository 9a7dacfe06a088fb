// The outcomes of tests that did not run, in the words that all runners share.
import type { NotRunCause } from '@test-receipt/receipt';

export interface NotRun {
  status: 'notRun';
  notRunCause: NotRunCause;
  reason: string;
}

export const NOT_RUN: Record<'cutOff' | 'byOnly' | 'byHook' | 'byBail', NotRun> = {
  cutOff: { status: 'notRun', notRunCause: 'cut-off', reason: 'the run ended before it' },
  byOnly: { status: 'notRun', notRunCause: 'focus', reason: 'left out by .only' },
  byHook: { status: 'notRun', notRunCause: 'failure', reason: 'a hook failed' },
  byBail: { status: 'notRun', notRunCause: 'bail', reason: 'left out by --bail' },
};

export function describeNotRun(notRunCause: NotRunCause, reason: string): NotRun {
  return { status: 'notRun', notRunCause, reason };
}

/** `filter` is as a user would write it: `-t discount`. */
export function describeFiltered(filter: string): NotRun {
  return describeNotRun('filter', `left out by ${filter}`);
}
