import { expect, test } from 'vitest';
import { dedent } from '../support/dedent.ts';
import { judgeTexts } from '../support/judge-texts.ts';

const TITLES = ['one', 'two', 'three'];

/** Two files of three tests each. */
function suite(writeBody: (n: number) => string) {
  const text = (from: number) => {
    const tests = TITLES.map((title, n) => `test('${title}', () => {${writeBody(from + n)}});`);
    return ["import * as shop from '../shop.js';", ...tests].join('\n');
  };
  return { 'test/a.test.js': text(0), 'test/b.test.js': text(3) };
}

const taxed = (name: string, due = (n: number) => n) =>
  suite(
    (n) => `
      shop.cart().add(shop.${name}(${n}));
      expect(shop.${name}(${n})).toBe(${due(n)});
    `,
  );

test('a function that is renamed in every test is one finding, which lists each place', async () => {
  const findings = await judgeTexts(taxed('tax'), taxed('vat'), TITLES);
  expect(findings).toMatchObject([
    {
      rule: 'expectation-changed',
      message: '6 tests: vat in place of tax',
      before: 'expect(shop.tax(0)).toBe(0)',
      after: 'expect(shop.vat(0)).toBe(0)',
    },
  ]);
  expect(findings[0]!.details).toHaveLength(5);
  expect(findings[0]!.details).toContain(
    'also test/b.test.js:12  expect(shop.tax(5)).toBe(5) → expect(shop.vat(5)).toBe(5)',
  );
});

test('a value that changes under cover of a renaming is a finding of its own', async () => {
  const findings = await judgeTexts(
    taxed('tax'),
    taxed('vat', (n) => (n === 4 ? 9 : n)),
    TITLES,
  );
  expect(findings.map(({ message }) => message)).toEqual([
    '5 tests: vat in place of tax',
    'two: checks another input or subject',
  ]);
});

test('a thing that every test now makes in another way is one finding', async () => {
  const made = (cart: string) => suite((n) => `expect(${cart}.total(${n})).toBe(${n});`);
  const findings = await judgeTexts(made('shop.cart()'), made('shop.open().cart(shop.EURO)'), TITLES);
  expect(findings.map(({ message }) => message)).toEqual(['6 tests: checks another input or subject']);
});

test('a return that cuts off several assertions is one finding', async () => {
  const file = (first: string) => ({
    'test/a.test.js': dedent(`
      test('works', () => {
        ${first}
        expect(a()).toBe(1);
        expect(b()).toBe(2);
      });
    `),
  });
  expect(await judgeTexts(file(''), file('return;'))).toMatchObject([
    { level: 'hold', message: 'works: an assertion is never reached', details: [expect.stringContaining('b()')] },
  ]);
});

test('a message that loses its full stop is another wording, and one that loses a word asks less', async () => {
  const file = (text: string) => ({ 'test/a.test.js': `test('works', () => expect(a).toThrow('${text}'));` });
  expect(await judgeTexts(file('No such file.'), file('No such file'))).toMatchObject([{ level: 'review' }]);
  expect(await judgeTexts(file('No such file.'), file('No such'))).toMatchObject([{ level: 'hold' }]);
});

test('a file that only moved is clear, unless it finds a weaker helper in its new folder', async () => {
  const checks = (matcher: string) => `exports.costs = (cart) => expect(cart.total).${matcher};`;
  const helpers = { 'test/a/costs.js': checks('toBe(7)'), 'test/b/costs.js': checks('toBeDefined()') };
  const moved = (text: string) =>
    judgeTexts({ ...helpers, 'test/a/a.test.js': text }, { ...helpers, 'test/b/a.test.js': text });
  expect(await moved("test('works', () => expect(total()).toBe(7));")).toEqual([]);
  expect(await moved("test('works', () => require('./costs').costs(cart()));")).toMatchObject([{ level: 'hold' }]);
});
