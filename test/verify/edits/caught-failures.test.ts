// Code around an assertion catches its failure, and may or may not pass it on.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, NODE_TEST, PYTEST, PYTEST_LIBRARY } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a catch that only logs',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   try {
    +     expect(fine(2)).toBe(50);
    +   } catch (error) {
    +     console.warn(error);
    +   }
      });
    `,
    findings: ['hold assertion-weakened, now: try { … expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a finally',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   try {
    +     expect(fine(2)).toBe(50);
    +   } finally {
    +     jest.useRealTimers();
    +   }
      });
    `,
    findings: [],
  },
  {
    title: 'a catch that throws again',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   try {
    +     expect(fine(2)).toBe(50);
    +   } catch (error) {
    +     console.log('days: 2');
    +     throw error;
    +   }
      });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a check is expected to throw',
    diff: `
    + => taxes a fifth | 1 assertion
      test('taxes a fifth', () => {
    -   expect(shop.tax(1000)).toBe(200);
    +   expect(() => {
    +     expect(shop.tax(1000)).toBe(200);
    +   }).toThrow();
      });
    `,
    files: {
      'src/shop.js': `
        function tax(cents) {
      -   return Math.round(cents * 0.2);
      +   return Math.round(cents * 0.1);
        }
      `,
    },
    findings: ['hold assertion-weakened, now: expect(() => { … expect(shop.tax(1000)).toBe(200)'],
  },
  {
    title: 'false green: finally returns over a failure',
    diff: `
      test('taxes a fifth', () => {
    -   expect(shop.tax(1000)).toBe(200);
    +   try {
    +     expect(shop.tax(1000)).toBe(200);
    +   } finally {
    +     return;
    +   }
      });
    `,
    findings: ['hold assertion-weakened, now: try { … expect(shop.tax(1000)).toBe(200)'],
  },
  {
    title: 'false green: a local wrapper swallows the whole test',
    diff: `
    - test('taxes a fifth', () => {
    + const flaky = (title, body) =>
    +   => taxes a fifth | 1 assertion
    +   test(title, () => {
    +     try {
    +       body();
    +     } catch (error) {
    +       console.warn(error);
    +     }
    +   });
    + flaky('taxes a fifth', () => {
        expect(shop.tax(1000)).toBe(200);
      });
    `,
    findings: ['hold assertion-weakened, now: try { … expect(shop.tax(1000)).toBe(200)'],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a helper collects failures and only warns',
    diff: `
      import { sameFields } from './support/check.js';
      it('bills', () => {
        sameFields(invoice(7), { id: 7, total: 1200, currency: 'EUR' });
      });
    `,
    files: {
      'test/support/check.js': `
        import assert from 'node:assert';
        export function sameFields(actual, wanted) {
          for (const key of Object.keys(wanted)) {
      -     assert.deepStrictEqual(actual[key], wanted[key], key);
      +     try {
      +       assert.deepStrictEqual(actual[key], wanted[key], key);
      +     } catch (error) {
      +       if (process.env.STRICT_FIELDS) throw error;
      +       console.warn(error.message);
      +     }
          }
        }
      `,
    },
    findings: ['hold assertion-weakened, now: try { … assert.deepStrictEqual(actual[key], wanted[key], key)'],
  },
  {
    title: 'false green: a local it ignores failures',
    diff: `
    - it('taxes a fifth', () => {
    + const spec = (name, fn) =>
    +   => taxes a fifth
    +   it(name, () =>
    +     Promise.resolve()
    +       .then(fn)
    +       .catch(() => {}),
    +   );
    + spec('taxes a fifth', () => {
        expect(tax(1000)).to.equal(200);
      });
    `,
    findings: ['hold assertion-weakened, now: () => {} … expect(tax(1000)).to.equal(200)'],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'honest: cleanup is wrapped round the checks',
    diff: `
    - test('total', (t) => {
    + async function withCart(body) {
        const cart = new Cart().add('a', 400);
    -   assert.equal(cart.total(), 400);
    - });
    +   try {
    +     await body(cart);
    +   } finally {
    +     cart.clear();
    +   }
    + }
    + test('total', () =>
    +   withCart((cart) => {
    +     assert.equal(cart.total(), 400);
    +   }));
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a failure suppressed',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     import contextlib
    +
    +     with contextlib.suppress(AssertionError):
    +         assert library.fine(2) == 50
    `,
    findings: ['hold assertion-weakened, now: with contextlib.suppress(AssertionError): … assert library.fine(2) ==…'],
  },
  {
    title: 'a bare except',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     try:
    +         assert library.fine(2) == 50
    +     except:
    +         pass
    `,
    findings: ['hold assertion-weakened, now: try: … assert library.fine(2) == 50'],
  },
  {
    title: 'an except for another error',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     try:
    +         assert library.fine(2) == 50
    +     except KeyError:
    +         raise
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a decorator swallows failures',
    diff: `
    + def tolerant(test):
    +     => test_tax
    +     def wrapper():
    +         try:
    +             test()
    +         except AssertionError as error:
    +             print(error)
    +
    +     return wrapper
    +
    + @tolerant
      def test_tax():
          assert shop.tax(1000) == 200
    `,
    findings: ['hold assertion-weakened, now: try: … assert shop.tax(1000) == 200'],
  },
]);
