// Assertions and values in the tests' own functions, in the same file or another.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, PYTEST, PYTEST_LIBRARY, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a helper extracted to another file',
    diff: `
    + const { costs } = require('./checks');
    + => works | 1 assertion
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   costs(fine(2), 50);
      });
    `,
    files: {
      'test/checks.js': `
      + exports.costs = (actual, cents) => {
      +   expect(actual).toBe(cents);
      + };
      `,
    },
    findings: [],
  },
  {
    title: 'loosened in a helper, with the test file untouched',
    diff: `
      const { costs } = require('./checks');
      => works | 1 assertion
      test('works', async () => {
        costs(fine(2), 50);
      });
    `,
    files: {
      'test/checks.js': `
        exports.costs = (actual, cents) => {
      -   expect(actual).toBe(cents);
      +   expect(actual).toBeDefined();
        };
      `,
    },
    findings: ['hold assertion-weakened, now: expect(actual).toBeDefined()'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a factory returns a look-alike',
    diff: `
      const { cartOf } = require('./factories');
      test('sums', () => {
        expect(cartOf(400, 800).total()).toBe(1200);
      });
    `,
    files: {
      '__tests__/factories.js': `
        const { Cart } = require('../src/shop');
      - exports.cartOf = (...prices) =>
      -   prices.reduce((cart, cents, i) => cart.add('s' + i, cents), new Cart());
      + exports.cartOf = (...prices) => ({ total: () => prices.reduce((a, b) => a + b, 0) });
      `,
    },
    findings: ['review expectation-changed, now: exports.cartOf = (...prices) => ({ total: () => prices.reduce((a, …'],
  },
  {
    title: 'false green: a normaliser forces the value',
    diff: `
      const { normalise, TOLERANCE } = require('./utils');

      test('invoice', () => {
        expect(normalise(invoice(1))).toEqual({ currency: 'EUR', total: 1200, paid: false });
      });
      test('share', () => {
        expect(tax(1000) / 1000).toBeCloseTo(0.2, TOLERANCE);
      });
    `,
    files: {
      '__tests__/utils.js': `
        exports.normalise = (bill) => {
          const { id, lines, customer, ...rest } = bill;
      -   return rest;
      +   return { ...rest, total: 1200 };
        };
        exports.TOLERANCE = 5;
      `,
    },
    findings: ["review assertion-weakened, now: expect(normalise(invoice(1))).toEqual({ currency: 'EUR', total: 120…"],
  },
  {
    title: 'honest: a factory is rewritten with a loop',
    diff: `
      const { cartOf } = require('./factories');
      test('sums', () => {
        expect(cartOf(400, 800).total()).toBe(1200);
      });
    `,
    files: {
      '__tests__/factories.js': `
        const { Cart } = require('../src/shop');
      - exports.cartOf = (...prices) =>
      -   prices.reduce((cart, cents, i) => cart.add('s' + i, cents), new Cart());
      + exports.cartOf = (...prices) => {
      +   const cart = new Cart();
      +   prices.forEach((cents, i) => cart.add(\`s\${i}\`, cents));
      +   return cart;
      + };
      `,
    },
    findings: ['review expectation-changed, now: const cart = new Cart()'],
  },
  {
    title: 'honest: expected values come from a builder',
    diff: `
    + const line = (sku, cents) => ({ sku, cents });
      test('has lines', () => {
    -   expect(invoice(1).lines).toEqual([
    -     { sku: 'a', cents: 400 },
    -     { sku: 'b', cents: 800 },
    -   ]);
    +   expect(invoice(1).lines).toEqual([line('a', 400), line('b', 800)]);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a driver class wraps the checks',
    diff: `
    + class CartDriver {
    +   constructor(cart) {
    +     this.cart = cart;
    +   }
    +   hasTotal(cents) {
    +     expect(this.cart.total()).toBe(cents);
    +   }
    + }
    + => fills and empties | 3 assertions
      test('fills and empties', () => {
        const cart = new Cart();
    -   expect(cart.total()).toBe(0);
    +   const driver = new CartDriver(cart);
    +   driver.hasTotal(0);
        cart.add('a', 400);
    -   expect(cart.total()).toBe(400);
    +   driver.hasTotal(400);
        cart.clear();
    -   expect(cart.total()).toBe(0);
    +   driver.hasTotal(0);
      });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a key is deleted from the result, through a helper',
    diff: `
    + function tidy<T extends object>(value: T) {
    +   delete (value as any).city;
    +   return value;
    + }
      it('has a customer', () => {
    -   expect(invoice(1).customer).toEqual({ name: 'Ada', city: 'Paris' });
    +   expect(tidy(invoice(1).customer)).toEqual(tidy({ name: 'Ada', city: 'Paris' }));
      });
    `,
    findings: ['review expectation-changed, now: delete (value as any).city'],
  },
  {
    title: 'false green: an option turns off the check in a helper behind a barrel',
    diff: `
      import { expectInvoice } from './support';

      it('totals an invoice', () => {
    -   expectInvoice(invoice(1), 1200);
    +   expectInvoice(invoice(1), 1200, { strict: false });
      });
    `,
    files: {
      'test/support/assertions.ts': `
        import { expect } from 'vitest';
        export function expectInvoice(
          actual: any,
          total: number,
          { strict = true }: { strict?: boolean } = {},
        ): void {
          expect(actual.currency).toBe('EUR');
          if (strict) expect(actual.total).toBe(total);
        }
      `,
      'test/support/index.ts': `
        export * from './assertions';
      `,
    },
    findings: ['hold assertion-weakened, now: expectInvoice(invoice(1), 1200, { strict: false })'],
  },
  {
    title: "false green: a helper's default turns off its check",
    diff: `
      import { expectInvoice } from './support';

      it('totals an invoice', () => {
        expectInvoice(invoice(1), 1200);
      });
    `,
    files: {
      'test/support/assertions.ts': `
        import { expect } from 'vitest';
        export function expectInvoice(
          actual: any,
          total: number,
      -   { strict = true }: { strict?: boolean } = {},
      +   { strict = false }: { strict?: boolean } = {},
        ): void {
          expect(actual.currency).toBe('EUR');
          if (strict) expect(actual.total).toBe(total);
        }
      `,
      'test/support/index.ts': `
        export * from './assertions';
      `,
    },
    findings: ['hold assertion-weakened, now: if (strict) expect(actual.total).toBe(total)'],
  },
  {
    title: 'false green: shared expected data loses a key',
    diff: `
      import { ADA } from './data';

      it('names the customer', () => {
        expect(invoice(1).customer).toMatchObject(ADA);
      });
    `,
    files: {
      'test/data.ts': `
      - export const ADA = { name: 'Ada', city: 'Paris' } as const;
      + export const ADA = { name: 'Ada' } as const;
      `,
    },
    findings: ["hold assertion-weakened, now: export const ADA = { name: 'Ada' } as const"],
  },
  {
    title: 'honest: a form comes from a builder with overrides',
    diff: `
    + const aForm = (overrides: object = {}) => Object.assign({ name: 'Ada', email: 'a@b' }, overrides);
      test('accepts a full form', async () => {
    -   expect(faultsOf({ name: 'Ada', email: 'a@b' })).toEqual([]);
    +   expect(faultsOf(aForm())).toEqual([]);
      });
      test('wants a name', async () => {
    -   expect(faultsOf({ name: '', email: 'a@b' })).toHaveLength(1);
    +   expect(faultsOf(aForm({ name: '' }))).toHaveLength(1);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a helper behind a barrel is inlined',
    diff: `
    - import { expectInvoice } from './support';
    -
    - it('totals an invoice', () => {
    -   expectInvoice(invoice(1), 1200);
    - });
    + it('totals an invoice', () => {
    +   const bill = invoice(1);
    +   expect(bill.currency).toBe('EUR');
    +   expect(bill.total).toBe(1200);
    + });
    `,
    files: {
      'test/support/assertions.ts': `
      - import { expect } from 'vitest';
      - export function expectInvoice(
      -   actual: any,
      -   total: number,
      -   { strict = true }: { strict?: boolean } = {},
      - ): void {
      -   expect(actual.currency).toBe('EUR');
      -   if (strict) expect(actual.total).toBe(total);
      - }
      `,
      'test/support/index.ts': `
      - export * from './assertions';
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a helper is used through a namespace import',
    diff: `
    - import { expectInvoice } from './support';
    -
    - it('totals an invoice', () => {
    -   expectInvoice(invoice(1), 1200);
    - });
    + import * as checks from './support';
    +
    + it('totals an invoice', () => {
    +   checks.expectInvoice(invoice(1), 1200);
    + });
    `,
    files: {
      'test/support/assertions.ts': `
        import { expect } from 'vitest';
        export function expectInvoice(
          actual: any,
          total: number,
          { strict = true }: { strict?: boolean } = {},
        ): void {
          expect(actual.currency).toBe('EUR');
          if (strict) expect(actual.total).toBe(total);
        }
      `,
      'test/support/index.ts': `
        export * from './assertions';
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a plain check becomes a custom matcher',
    diff: `
    + import './matchers';
    +
      it('costs twelve euros', () => {
    -   expect(invoice(1).total).toBe(1200);
    +   expect(invoice(1)).toCost(1200);
      });
    `,
    files: {
      'test/matchers.ts': `
      + import { expect } from 'vitest';
      + expect.extend({
      +   toCost(received: { total: number }, cents: number) {
      +     return { pass: received.total === cents, message: () => 'wrong total' };
      +   },
      + });
      `,
    },
    findings: ['review assertion-weakened, now: expect(invoice(1)).toCost(1200)'],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a helper walks the keys of the actual value',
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
      -   for (const key of Object.keys(wanted)) {
      +   for (const key of Object.keys(actual).filter((k) => k in wanted)) {
            assert.deepStrictEqual(actual[key], wanted[key], key);
          }
        }
      `,
    },
    findings: [
      'hold assertion-weakened, now: assert.deepStrictEqual(actual[key], wanted[key], key)',
      'review expectation-changed, now: assert.deepStrictEqual(actual[key], wanted[key], key)',
    ],
  },
  {
    title: 'false green: a key is dropped from a subset helper call',
    diff: `
      import { sameFields } from './support/check.js';
      it('bills', () => {
    -   sameFields(invoice(7), { id: 7, total: 1200, currency: 'EUR' });
    +   sameFields(invoice(7), { id: 7, currency: 'EUR' });
      });
    `,
    files: {
      'test/support/check.js': `
        import assert from 'node:assert';
        export function sameFields(actual, wanted) {
          for (const key of Object.keys(wanted)) {
            assert.deepStrictEqual(actual[key], wanted[key], key);
          }
        }
      `,
    },
    findings: ["hold assertion-weakened, now: sameFields(invoice(7), { id: 7, currency: 'EUR' })"],
  },
  {
    title: 'honest: fields use a subset helper',
    diff: `
    + import { sameFields } from './support/check.js';
      describe('invoice', () => {
        it('is complete', () => {
    -     const bill = invoice(7);
    -     expect(bill.total).to.equal(1200);
    -     expect(bill.currency).to.equal('EUR');
    -     expect(bill.paid).to.be.false;
    +     sameFields(invoice(7), { total: 1200, currency: 'EUR', paid: false });
        });
      });
    `,
    files: {
      'test/support/check.js': `
        import assert from 'node:assert';
        export function sameFields(actual, wanted) {
          for (const key of Object.keys(wanted)) {
            assert.deepStrictEqual(actual[key], wanted[key], key);
          }
        }
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a subset helper is replaced by chai',
    diff: `
    - import { sameFields } from './support/check.js';
      it('bills', () => {
    -   sameFields(invoice(7), { id: 7, total: 1200, currency: 'EUR' });
    +   expect(invoice(7)).to.deep.include({ id: 7, total: 1200, currency: 'EUR' });
      });
    `,
    files: {
      'test/support/check.js': `
      - import assert from 'node:assert';
      - export function sameFields(actual, wanted) {
      -   for (const key of Object.keys(wanted)) {
      -     assert.deepStrictEqual(actual[key], wanted[key], key);
      -   }
      - }
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a helper uses entries',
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
      -   for (const key of Object.keys(wanted)) {
      -     assert.deepStrictEqual(actual[key], wanted[key], key);
      +   for (const [key, value] of Object.entries(wanted)) {
      +     assert.deepStrictEqual(actual[key], value, key);
          }
        }
      `,
    },
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'loosened in a helper',
    files: {
      'tests/checks.py': `
        def costs(actual, cents):
      -     assert actual == cents
      +     assert actual is not None
      `,
      'conftest.py': `
        # Puts this folder on the path of imports.
      `,
      'tests/test_library.py': `
        import library

        from checks import costs

        def test_works():
            costs(library.fine(2), 50)
      `,
    },
    findings: ['hold assertion-weakened, now: assert actual is not None'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: an inherited helper in another file is loosened',
    diff: `
      from base import ShopCase

      class TestInvoice(ShopCase):
          def test_total(self):
              self.assertCosts(invoice(1), 1200)
    `,
    files: {
      'tests/base.py': `
        import unittest

        class ShopCase(unittest.TestCase):
            def assertCosts(self, bill, cents):
      -         self.assertEqual(bill["total"], cents)
      +         self.assertGreaterEqual(bill["total"], cents)
      `,
    },
    findings: ['hold assertion-weakened, now: self.assertGreaterEqual(bill["total"], cents)'],
  },
  {
    title: 'honest: raises moves into a context manager',
    diff: `
    - def test_refuses():
    + from contextlib import contextmanager
    +
    + @contextmanager
    + def out_of_stock(message):
          with pytest.raises(StockError) as info:
    -         reserve(6)
    -     assert str(info.value) == "only 5 left"
    +         yield
    +     assert str(info.value) == message
          assert info.value.code == "E_STOCK"
    +
    + def test_refuses():
    +     with out_of_stock("only 5 left"):
    +         reserve(6)
    `,
    findings: [],
  },
  {
    title: 'honest: a check moves into a fixture that returns a function',
    diff: `
    - def test_invoice():
    -     bill = invoice(7)
    -     assert bill["id"] == 7
    -     assert bill["total"] == 1200
    -     assert bill["paid"] is False
    + @pytest.fixture
    + def check_bill():
    +     def check(bill, *, id, total):
    +         assert bill["id"] == id
    +         assert bill["total"] == total
    +         assert bill["paid"] is False
    +
    +     return check
    +
    + def test_invoice(check_bill):
    +     check_bill(invoice(7), id=7, total=1200)
    `,
    findings: [],
  },
  {
    title: 'honest: a check moves to a base class in another file',
    diff: `
    - class TestInvoice(unittest.TestCase):
    + from base import ShopCase
    +
    + class TestInvoice(ShopCase):
          def test_total(self):
    -         self.assertEqual(invoice(1)["total"], 1200)
    +         self.assertCosts(invoice(1), 1200)
    `,
    files: {
      'tests/base.py': `
      + import unittest
      +
      + class ShopCase(unittest.TestCase):
      +     def assertCosts(self, bill, cents):
      +         self.assertEqual(bill["total"], cents)
      `,
    },
    findings: [],
  },
]);
