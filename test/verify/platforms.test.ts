import { sha256 } from '@test-receipt/receipt';
import { formatCommand } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

const files = { 'test/a.test.js': "test('adds', () => expect(add(1, 2)).toBe(3));" };
const head = opened(aReceipt([aRun([aTest('adds')])], { files }));

test.each(['../../RUNNER~1/Temp/shop/test/a.test.js', 'D:/shop/test/a.test.js', '//host/shop/test/a.test.js'])(
  'a base that ran %s is not clear',
  async (file) => {
    const base = opened(aReceipt([aRun([aTest('adds', { file })])], { files }));
    const { verdict, findings } = await judge({ base, head, location: '.' });
    expect(verdict).not.toBe('clear');
    expect(findings.find(({ rule }) => rule === 'base-incomplete')).toMatchObject({
      level: 'review',
      message: 'In base, 1 test file lay outside the checkout, so no assertion there was compared',
      details: ['a.test.js'],
    });
  },
);

test.each([
  [String.raw`node_modules\.bin\mocha`, String.raw`"node_modules\.bin\mocha"`],
  [String.raw`C:\My Shop\a.js`, String.raw`"C:\My Shop\a.js"`],
  ['a\\', String.raw`"a\\"`],
  [String.raw`say \"a\"`, String.raw`"say \\\"a\\\""`],
  ['a\\b\n', String.raw`"a\\b\n"`],
])('the word %j of a command is shown as %s', (word, shown) => {
  expect(formatCommand([word])).toBe(shown);
});

test('a changed command that was accepted with its backslashes doubled stays accepted', async () => {
  const ran = (...argv: string[]) => opened(aReceipt([aRun([aTest('adds')])], { files, command: { argv } }));
  const [rule, message] = ['command-changed', 'The command differs from that of base'] as const;
  const id = sha256(JSON.stringify([rule, message, null, 'jest', String.raw`jest "test\\a"`, null])).slice(0, 6);
  const accepted = [{ id, rule, message, reason: 'Meant' }];
  const { findings } = await judge({ base: ran('jest'), head: ran('jest', 'test\\a'), location: '.', accepted });
  expect(findings).toMatchObject([{ rule, after: String.raw`jest "test\a"`, accepted: 'Meant' }]);
});
