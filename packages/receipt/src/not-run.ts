// Why tests did not run. Release 0.1.0 stored that only in words, as does the JUnit XML that we write. This is the one
// place that reads those words, and it must go on reading them as they were, however the reporters word them later.
import type { NotRunCause, Run, Test } from './model.ts';

const ON_PURPOSE: NotRunCause[] = ['filter', 'focus', 'listing'];
const ON_PURPOSE_IN_WORDS = /^left out by (?!--bail|--max-failures)|deselected|only|pattern/;
const BAIL_IN_WORDS = '--bail';

/** Whether the test was left out on purpose, and so would not have run even if all others had passed. */
export function wasLeftOut({ status, notRunCause, reason = '' }: Test): boolean {
  if (status !== 'notRun') return false;
  return notRunCause ? ON_PURPOSE.includes(notRunCause) : ON_PURPOSE_IN_WORDS.test(reason);
}

export function hasBailed({ bailed, filters }: Run): boolean {
  return bailed ?? filters.includes(BAIL_IN_WORDS);
}
