import { writeReport } from '@test-receipt/junit';
import { countTests, type Test } from '@test-receipt/receipt';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from './reports.ts';

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.constantFrom(
    '',
    ']]>]]\0>',
    '<a b="c">&amp;',
    '\x1b[31m\0',
    '\ud800',
    '\uffff',
    'TestMain',
    'Test suite failed to run',
  ),
);
const anyTest: fc.Arbitrary<Test> = fc.record(
  {
    title: fc.array(text, { minLength: 1, maxLength: 3 }),
    status: fc.constantFrom('passed', 'failed', 'skipped', 'todo', 'xfail', 'notRun'),
    file: text,
    reason: text,
    failure: text,
  },
  { requiredKeys: ['title', 'status'] },
);

test('any tests read back with the same counts', async () => {
  const readsBack = fc.asyncProperty(fc.array(anyTest), fc.constantFrom('pytest', 'jest'), async (tests, name) => {
    const run = await read(await writeReport('receipts', [{ name, tests }]));
    expect(countTests(run.tests)).toEqual(countTests(tests));
    expect(run.errors).toEqual([]);
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 100 });
});

test('names, reasons, attempts and errors read back', async () => {
  const tests: Test[] = [
    {
      title: ['till', 'a &amp; <b>'],
      file: 'a.js',
      status: 'failed',
      failure: 'one ]]> two ]]>]]>\nthree',
      attempts: 2,
    },
    { title: ['later'], status: 'xfail', reason: 'rounding', durationMs: 1500 },
  ];
  const errors = [
    { kind: 'load', message: 'no module' },
    { kind: 'unhandled', message: 'tolerated', tolerated: true },
  ];
  expect(await read(await writeReport('receipts', [{ name: 'jest', tests, errors }]), ['a.js'])).toMatchObject({
    tests: [
      { ...tests[0], title: ['a.js › till', 'a &amp; <b>'] },
      { ...tests[1], title: ['jest', 'later'] },
    ],
    errors: [errors[0]],
  });
});
