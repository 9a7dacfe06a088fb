import { expect, test } from 'vitest';
import { dedent } from '../support/dedent.ts';
import { judgeTexts } from '../support/judge-texts.ts';

const SCRIPT = "test('works', () => expect(tax(5)).toBe(1));\n";
const PYTHON = dedent(`
  def works():
      pass
`);
const ROWS = `[${'0,'.repeat(2000)}]`;

test.each([
  ['a long file', '4,000,000 characters', `// ${'a'.repeat(4_000_000)}`],
  ['a long sum', '500 levels of nesting', `const a = ${'a + '.repeat(600)}1;`],
  ['brackets that would overflow the parser', '500 levels of nesting', '['.repeat(200_000) + ']'.repeat(200_000)],
  ['many tests of one title', '10,000 declarations of tests', "test('a', () => {});\n".repeat(10_000)],
  [
    'empty loops within loops',
    '2,000,000 expressions',
    dedent(`
      const rows = ${ROWS};
      for (const a of rows) for (const a of rows) for (const a of rows);
    `),
  ],
  ['callbacks within callbacks', '2,000,000 expressions', `${'[1, 2].map((a) => '.repeat(22)}a${')'.repeat(22)}`],
  [
    'a list that doubles',
    '2,000,000 expressions',
    dedent(`
      let a = [1];
      ${'a = [...a, ...a];'.repeat(40)}
    `),
  ],
  [
    'a table with a loop',
    '100,000 assertions and steps',
    `test.each(${ROWS})('a', () => ${ROWS}.forEach((a) => assert(a)));`,
  ],
  [
    'checks of a value that doubles',
    '20,000,000 values',
    dedent(`
      let a = b;
      ${'a = f(a, a); assert(a);'.repeat(1100)}
    `),
  ],
])('%s cannot be read, and is a review that names the limit of %s', async (_, limit, text) => {
  expect(await judgeTexts({ 'test/a.test.js': SCRIPT }, { 'test/a.test.js': SCRIPT + text })).toMatchObject([
    { rule: 'basis-changed', level: 'review', message: expect.stringContaining(`past the limit of ${limit}`) },
  ]);
});

test('Python has the same limits', async () => {
  const deep = `${PYTHON}a = ${'['.repeat(20_000)}${']'.repeat(20_000)}\n`;
  expect(await judgeTexts({ 'test_a.py': PYTHON }, { 'test_a.py': deep })).toMatchObject([
    { level: 'review', message: expect.stringContaining('500 levels of nesting') },
  ]);
});

test('a helper that changes under a test file that cannot be read does not pass as unchanged', async () => {
  const files = (check: string) => ({
    'test/a.test.js': dedent(`
      const { costs } = require('./costs');
      test('works', (cart: ?Cart) => costs(cart));
    `),
    'test/costs.js': `exports.costs = (cart) => expect(cart.total).${check};`,
  });
  expect(await judgeTexts(files('toBe(7)'), files('toBeDefined()'))).toMatchObject([
    { rule: 'basis-changed', level: 'review', file: 'test/costs.js' },
  ]);
});

test('a value that is built up over thousands of lines is still compared', async () => {
  const steps = Array.from({ length: 15_000 }, (_, n) => `a = a.b${n};`).join('\n');
  const file = (start: number) => ({
    'test/a.test.js': dedent(`
      test('works', () => {
        let a = f(${start});
        ${steps}
        expect(a).toBe(1);
      });
    `),
  });
  expect(await judgeTexts(file(1), file(2))).toMatchObject([{ rule: 'expectation-changed' }]);
});

test('a change in the last row of a table that is too long to expand is seen', async () => {
  const file = (last: number) => ({
    'test/a.test.js': dedent(`
      test('works', () => {
        for (const a of [${'0,'.repeat(3000)}${last}]) expect(tax(a)).toBe(0);
      });
    `),
  });
  expect(await judgeTexts(file(1), file(2))).toMatchObject([{ rule: 'expectation-changed' }]);
});
