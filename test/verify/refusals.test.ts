import type { Run } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

const refusal = { cause: 'Vitest 2.1.9 is too old', nextStep: 'Use Vitest 3 or later.' };
const refused = aRun([], { runner: 'vitest', completed: false, refusal });
const vitest = aRun([aTest('doubles', { file: 'unit/b.test.js' })], { runner: 'vitest' });
const jest = aRun([aTest('adds'), aTest('halves')]);

async function judgeRuns(base: Run[], head: Run[]) {
  const verdict = await judge({ base: opened(aReceipt(base)), head: opened(aReceipt(head)), location: 'here' });
  return verdict.findings.filter(({ level }) => level !== 'note');
}

test.for<[string, Run[], Run[], string[]]>([
  ['on both sides is one finding', [jest, refused], [jest, refused], ['hold no-receipt']],
  ['in head alone loses no test', [jest, vitest], [jest, refused], ['hold no-receipt']],
  ['in base alone, as before an upgrade', [jest, refused], [jest, vitest], ['review base-incomplete']],
  [
    'hides no loss in another runner',
    [jest],
    [aRun([aTest('adds')]), refused],
    ['hold no-receipt', 'hold test-removed'],
  ],
  [
    'hides no run that was cut off',
    [jest],
    [refused, { ...jest, completed: false }],
    ['hold no-receipt', 'hold incomplete'],
  ],
])('a refusal %s', async ([, base, head, expected]) => {
  expect((await judgeRuns(base, head)).map(({ level, rule }) => `${level} ${rule}`)).toEqual(expected);
});

test('one cause in several packages is one finding, with the next step', async () => {
  const head = ['web', 'api'].map((directory) => ({ ...refused, directory }));
  expect(await judgeRuns(head, head)).toMatchObject([
    {
      message: 'vitest could not be recorded: Vitest 2.1.9 is too old',
      details: ['Use Vitest 3 or later.', 'It ran in api, web'],
    },
  ]);
});
