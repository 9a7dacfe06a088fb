import type { Receipt } from '@test-receipt/receipt';
import type { JudgeInput } from '@test-receipt/verify';
import { judge } from '../support/judge.ts';
import { opened } from '../support/receipts.ts';

/** Each finding of a comparison, as `hold test-removed test/a.test.js:2`. */
export async function listFindings(
  base: Receipt | Receipt[],
  head: Receipt | Receipt[],
  more: Partial<JudgeInput> = {},
) {
  const sides = { base: opened(...[base].flat()), head: opened(...[head].flat()) };
  const { findings } = await judge({ ...sides, location: 'here', ...more });
  return findings.map(({ level, rule, file, line }) =>
    [level, rule, [file, line].filter(Boolean).join(':')].filter(Boolean).join(' '),
  );
}
