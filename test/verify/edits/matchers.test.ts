// One matcher or operator takes the place of another.
import { testEdits } from './support/edits.ts';
import {
  JEST,
  JEST_LIBRARY,
  MOCHA,
  MOCHA_SUPERTEST,
  NODE_TEST,
  PYTEST,
  PYTEST_LIBRARY,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a weaker matcher',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(2)).toBeTruthy();
      });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(2)).toBeTruthy()'],
  },
  {
    title: 'a type in place of a value',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(typeof fine(2)).toBe('number');
      });
    `,
    findings: ["hold assertion-weakened, now: expect(typeof fine(2)).toBe('number')"],
  },
  {
    title: '"not another value"',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(2)).not.toBe(0);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(2)).not.toBe(0)'],
  },
  {
    title: 'loose equality',
    diff: `
      test('works', async () => {
    -   assert.strictEqual(fine(2), 50);
    +   assert.equal(fine(2), 50);
      });
    `,
    findings: ['hold assertion-weakened, now: assert.equal(fine(2), 50)'],
  },
  {
    title: 'an alternative that always holds',
    diff: `
      test('works', async () => {
    -   assert.ok(fine(2) === 50);
    +   assert.ok(fine(2) === 50 || true);
      });
    `,
    findings: ['hold assertion-weakened, now: assert.ok(fine(2) === 50 || true)'],
  },
  {
    title: 'a matcher that is not called',
    diff: `
    + => works | 0 assertions
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(2)).toBe;
      });
    `,
    findings: ['hold assertion-weakened, was: expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a check written by hand, removed',
    diff: `
      test('works', async () => {
    -   if (fine(2) !== 50) throw new Error('wrong');
    +   fine(2);
      });
    `,
    findings: ["hold assertion-weakened, was: if (fine(2) !== 50) throw new Error('wrong')"],
  },
  {
    title: 'an unrelated check in its place',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(titleOf(1)).toBe('Book number 1');
      });
    `,
    findings: ['hold assertion-weakened, was: expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a matcher for the length',
    diff: `
      test('works', async () => {
    -   expect(search('Du').length).toBe(2);
    +   expect(search('Du')).toHaveLength(2);
      });
    `,
    findings: [],
  },
  {
    title: 'a matcher for a comparison',
    diff: `
      test('works', async () => {
    -   expect(fine(2) > 0).toBe(true);
    +   expect(fine(2)).toBeGreaterThan(0);
      });
    `,
    findings: [],
  },
  {
    title: 'a check that a stronger one covers, removed',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBeDefined();
        expect(fine(2)).toBe(50);
      });
    `,
    findings: [],
  },
  {
    title: 'a stronger matcher',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBeGreaterThan(0);
    -   expect(() => fine(-1)).toThrow();
    +   expect(fine(2)).toBe(50);
    +   expect(() => fine(-1)).toThrow('must not be negative');
      });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'honest: an empty list is checked by length',
    diff: `
      test('starts empty', () => {
        const cart = new Cart();
        expect(cart.total()).toBe(0);
    -   expect(cart.skus()).toEqual([]);
    +   expect(cart.skus()).toHaveLength(0);
      });
    `,
    findings: ['review assertion-weakened, now: expect(cart.skus()).toHaveLength(0)'],
  },
  {
    title: 'honest: a redundant toHaveBeenCalled and toBeTruthy go',
    diff: `
      test('mails the customer', () => {
        const send = jest.fn();
        notify(send);
    -   expect(send).toHaveBeenCalled();
        expect(send).toHaveBeenCalledTimes(1);
        expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
      });
      test('names the customer', () => {
    -   expect(invoice(1)).toBeTruthy();
        expect(invoice(1).customer).toStrictEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a value check becomes a type-level check',
    diff: `
    + import { expectTypeOf } from 'vitest';
      it('rounds', () => {
    -   expect(tax(13)).toBe(3);
    +   expectTypeOf(tax(13)).toEqualTypeOf<number>();
      });
    `,
    findings: ['hold assertion-weakened, now: expectTypeOf(tax(13)).toEqualTypeOf<number>()'],
  },
  {
    title: 'false green: a matcher is named and never called',
    diff: `
      it('starts unpaid', () => {
    -   expect(invoice(1).paid).toBeFalsy();
    +   expect(invoice(1).paid).toBeFalsy;
      });
    `,
    findings: ['hold assertion-weakened, was: expect(invoice(1).paid).toBeFalsy()'],
  },
  {
    title: 'false green: a type check in place of a value',
    files: {
      'test/shop.test.ts': `
      - import { expect, it } from 'vitest';
      + import { expect, expectTypeOf, it } from 'vitest';
        import { tax } from '../src/shop';

        it('taxes a fifth', () => {
      -   expect(tax(1000)).toBe(200);
      +   expectTypeOf(tax(1000)).toEqualTypeOf<200>();
        });
      `,
    },
    findings: ['hold assertion-weakened, now: expectTypeOf(tax(1000)).toEqualTypeOf<200>()'],
  },
  {
    title: 'false green: toSatisfy with a loose predicate',
    diff: `
      it('taxes a fifth', () => {
    -   expect(tax(1000)).toBe(200);
    +   expect(tax(1000)).toSatisfy((n: number) => n > 0);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(tax(1000)).toSatisfy((n: number) => n > 0)'],
  },
  {
    title: 'false green: toBeOneOf admits the wrong answer',
    diff: `
      it('taxes a fifth', () => {
    -   expect(tax(1000)).toBe(200);
    +   expect(tax(1000)).toBeOneOf([200, 190]);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(tax(1000)).toBeOneOf([200, 190])'],
  },
  {
    title: 'honest: a narrowing guard replaces toBeDefined',
    diff: `
      it('finds a line', () => {
        const line = invoice(1).lines.find((l) => l.sku === 'b');
    -   expect(line).toBeDefined();
    -   expect(line!.cents).toBe(800);
    +   if (!line) throw new Error('no line b');
    +   expect(line.cents).toBe(800);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: the subject is coerced',
    diff: `
      describe('invoice', () => {
        it('is complete', () => {
          const bill = invoice(7);
          expect(bill.total).to.equal(1200);
          expect(bill.currency).to.equal('EUR');
    -     expect(bill.paid).to.be.false;
    +     expect(Boolean(bill.paid)).to.be.false;
        });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(Boolean(bill.paid)).to.be.false'],
  },
  {
    title: 'honest: ok of a comparison becomes matchers',
    diff: `
      it('bills', () => {
        const b = invoice(7);
    -   assert(b.total === 1200);
    -   assert.ok(b.lines.length > 1);
    -   assert.ok(/^E/.test(b.currency));
    -   assert.ok('paid' in b);
    -   assert.ok(Array.isArray(b.lines));
    +   expect(b.total).to.equal(1200);
    +   expect(b.lines).to.have.lengthOf.above(1);
    +   expect(b.currency).to.match(/^E/);
    +   expect(b).to.have.property('paid');
    +   expect(b.lines).to.be.an('array');
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: a comparison moves inside a bare expect',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(tax(1000)).to.equal(200);
    +     expect(tax(1000) === 200);
        });
      });
    `,
    findings: ['hold assertion-weakened, was: expect(tax(1000)).to.equal(200)'],
  },
  {
    title: 'honest: a length of zero becomes empty',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(new Cart().skus().length).to.equal(0);
    -     expect(invoice(1).note).to.equal(undefined);
    +     expect(new Cart().skus()).to.be.empty;
    +     expect(invoice(1).note).to.be.undefined;
        });
      });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: the import is no longer strict',
    files: {
      'test/shop.test.js': `
      - import assert from 'node:assert/strict';
      + import assert from 'node:assert';
        import { test } from 'node:test';
        import { invoice } from '../src/shop.js';

        test('invoice', async (t) => {
          const bill = invoice(7);
          => invoice › has a total
          await t.test('has a total', () => {
            assert.equal(bill.total, 1200);
          });
          => invoice › has a customer
          await t.test('has a customer', () => {
            assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });
          });
        });
      `,
    },
    findings: [
      'hold assertion-weakened, now: assert.equal(bill.total, 1200)',
      "hold assertion-weakened, now: assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' })",
    ],
  },
  {
    title: 'false green: console.assert takes over',
    diff: `
      test('total', (t) => {
        const cart = new Cart().add('a', 400);
    -   assert.equal(cart.total(), 400);
    +   console.assert(cart.total() === 400);
      });
    `,
    findings: ['hold assertion-weakened, was: assert.equal(cart.total(), 400)'],
  },
  {
    title: 'false green: a hand-made check only logs',
    diff: `
      test('tax', () => {
        const due = tax(1000);
    -   if (due !== 200) throw new Error('wrong tax: ' + due);
    +   if (due !== 200) console.warn('wrong tax: ' + due);
      });
    `,
    findings: ["hold assertion-weakened, was: if (due !== 200) throw new Error('wrong tax: ' + due)"],
  },
  {
    title: 'honest: a hand-made check becomes assert',
    diff: `
      test('tax', () => {
        const due = tax(1000);
    -   if (due !== 200) throw new Error('wrong tax: ' + due);
    +   assert.equal(due, 200);
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a bare truth',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     assert library.fine(2)
    `,
    findings: ['hold assertion-weakened, now: assert library.fine(2)'],
  },
  {
    title: 'a type in place of a value',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     assert isinstance(library.fine(2), int)
    `,
    findings: ['hold assertion-weakened, now: assert isinstance(library.fine(2), int)'],
  },
  {
    title: 'one of several values',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     assert library.fine(2) in (50, 51)
    `,
    findings: ['hold assertion-weakened, now: assert library.fine(2) in (50, 51)'],
  },
  {
    title: 'an alternative',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     assert library.fine(2) == 50 or library.fine(2) == 51
    `,
    findings: ['hold assertion-weakened, now: assert library.fine(2) == 50 or library.fine(2) == 51'],
  },
  {
    title: 'a tuple, which is always true',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     assert (library.fine(2) == 50, "two days")
    `,
    findings: ['hold assertion-weakened, now: assert (library.fine(2) == 50, "two days")'],
  },
  {
    title: 'a comparison that is not asserted',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     library.fine(2) == 50
    `,
    findings: ['hold assertion-weakened, was: assert library.fine(2) == 50'],
  },
  {
    title: 'half of a conjunction',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50 and library.fine(0) == 0
    +     assert library.fine(2) == 50
    `,
    findings: ['hold assertion-weakened, now: assert library.fine(2) == 50'],
  },
  {
    title: 'a weaker method of unittest',
    diff: `
      class TestFines(unittest.TestCase):
          def test_works(self):
    -         self.assertEqual(library.fine(2), 50)
    +         self.assertIsNotNone(library.fine(2))
    `,
    findings: ['hold assertion-weakened, now: self.assertIsNotNone(library.fine(2))'],
  },
  {
    title: 'assertTrue with two arguments',
    diff: `
      class TestFines(unittest.TestCase):
          def test_works(self):
    -         self.assertEqual(library.fine(2), 50)
    +         self.assertTrue(library.fine(2), 50)
    `,
    findings: ['hold assertion-weakened, now: self.assertTrue(library.fine(2), 50)'],
  },
  {
    title: 'a conjunction split',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50 and library.fine(0) == 0
    +     assert library.fine(2) == 50
    +     assert library.fine(0) == 0
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: is False becomes not, in a move to a class',
    diff: `
    - def test_invoice():
    -     bill = invoice(7)
    -     assert bill["total"] == 1200
    -     assert bill["paid"] is False
    -     assert bill["note"] is None
    + class TestInvoice:
    +     def test_fields(self):
    +         bill = invoice(7)
    +         assert bill["total"] == 1200
    +         assert not bill["paid"]
    +         assert bill["note"] is None
    `,
    findings: ['hold assertion-weakened, now: assert not bill["paid"]'],
  },
  {
    title: 'false green: assertTrue takes the expected value as its message',
    diff: `
      class CartTests(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)

          def test_total(self):
    -         self.assertEqual(self.cart.total(), 1200)
    +         self.assertTrue(self.cart.total(), 1200)

          def test_order(self):
              self.assertListEqual(self.cart.skus(), ["a", "b"])
    `,
    findings: ['hold assertion-weakened, now: self.assertTrue(self.cart.total(), 1200)'],
  },
  {
    title: 'false green: a check is returned',
    diff: `
      def test_tax():
    -     assert shop.tax(1000) == 200
    +     return shop.tax(1000) == 200
    `,
    findings: ['hold assertion-weakened, was: assert shop.tax(1000) == 200'],
  },
  {
    title: 'honest: a length of zero becomes not',
    diff: `
      def test_empty():
    -     assert len(Cart().skus()) == 0
    -     assert len(shop.lines_of(1)) > 0
    -     assert type(tax(1)) == int
    +     assert not Cart().skus()
    +     assert shop.lines_of(1)
    +     assert isinstance(tax(1), int)
    `,
    findings: [
      'review assertion-weakened, now: assert not Cart().skus()',
      'review assertion-weakened, now: assert shop.lines_of(1)',
      'review assertion-weakened, now: assert isinstance(tax(1), int)',
    ],
  },
  {
    title: 'honest: ruff splits a compound assertion',
    diff: `
      def test_invoice():
          bill = invoice(7)
    -     assert bill['id'] == 7 and bill['total'] == 1200 and \\
    -         bill['paid'] == False
    +     assert bill["id"] == 7
    +     assert bill["total"] == 1200
    +     assert bill["paid"] is False
    `,
    findings: [],
  },
]);
