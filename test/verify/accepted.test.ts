import fs from 'node:fs';
import { type AcceptedFinding, parseAccepted } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { ACCEPTED_EDITS } from './accepted-edits.ts';
import { judgeEdit } from './edits/support/edits.ts';
import { JEST } from './edits/support/projects.ts';

/** Release 0.1.0 gave these ids for the edits. Each entry's reason is the title of its edit. */
const RELEASED = parseAccepted(
  fs.readFileSync(new URL('accepted-by-0.1.0.json', import.meta.url), 'utf8'),
  'the sample',
);
const REPEATED = ACCEPTED_EDITS['one edit in three tests'];

test.each(Object.entries(ACCEPTED_EDITS))('what the first release accepted stays accepted: %s', async (title, edit) => {
  const [finding, ...others] = await judgeEdit(JEST, edit);
  expect([finding?.level, others]).toEqual(['hold', []]);
  expect(RELEASED.map(({ id }) => id)).not.toContain(finding?.id);
  expect(await judgeEdit(JEST, edit, RELEASED)).toMatchObject([{ id: finding?.id, level: 'review', accepted: title }]);
});

test('an edit that was not accepted still holds, apart from those like it that were', async () => {
  const accepted = RELEASED.filter(({ message }) => !message?.startsWith('formats nothing'));
  expect(await judgeEdit(JEST, REPEATED, accepted)).toMatchObject([
    { level: 'hold', message: 'formats nothing: an assertion lets more through' },
    { level: 'review', message: 'The same edit in 2 places: an assertion lets more through' },
  ]);
});

test('a group is accepted by its own id, until one of its members changes', async () => {
  const accepted = (await judgeEdit(JEST, REPEATED)).map((each): AcceptedFinding => ({ ...each, reason: 'meant' }));
  expect(await judgeEdit(JEST, REPEATED, accepted)).toMatchObject([{ level: 'review', accepted: 'meant' }]);

  const other = { diff: REPEATED.diff.replaceAll('money(1)', 'money(2)') };
  expect(await judgeEdit(JEST, other, accepted)).toMatchObject([{ level: 'hold', message: accepted[0]?.message }]);
});
