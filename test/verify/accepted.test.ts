import fs from 'node:fs';
import { type AcceptedFinding, parseAccepted } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { ACCEPTED_EDITS } from './accepted-edits.ts';
import { judgeEdit } from './edits/support/edits.ts';
import { JEST, MOCHA } from './edits/support/projects.ts';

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

// The ids are those that release 0.1.0 gave, under `basis-changed`.
test.each([
  [
    ['b9a548'],
    `
    - it('a', () => assert.equal(tax(1), 2));
    + it('a', () => assert.equal(tax(1), 2)).timeout(9000);
    `,
  ],
  [
    ['760272'],
    `
      it('a', () => {
        assert.equal(tax(1), 2);
    - }).timeout(3000);
    + }).timeout(9000);
      it('b', () => assert.equal(tax(2), 2));
    `,
  ],
  [
    ['96490d', '35bbab'],
    `
      describe('g', () => {
        it('a', () => {
          assert.equal(tax(1), 2);
    -   });
    +   }).timeout(9000);
    -   it('b', () => assert.equal(tax(2), 2));
    +   it('b', () => assert.equal(tax(2), 2)).retries(2);
      });
      it('c', () => assert.equal(tax(3), 2));
    `,
  ],
])("a timeout or retries chained to Mocha's test stay accepted: %s", async (ids, diff) => {
  const entries = ids.map((id) => ({ id, reason: 'slow' }));
  expect(await judgeEdit(MOCHA, { diff }, entries)).toMatchObject(
    ids.map(() => ({ rule: 'gate-lowered', accepted: 'slow' })),
  );
});
