// A name comes to mean something else: a matcher, `expect` itself, or the code under test.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA_SUPERTEST, PYTEST, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a local expect that does nothing',
    diff: `
    + const expect = () => ({ toBe() {} });
    + => works | 0 assertions
      test('works', async () => {
        expect(fine(2)).toBe(50);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a local function in place of the unit',
    diff: `
      test('works', async () => {
    +   const fine = () => 50;
        expect(fine(2)).toBe(50);
      });
    `,
    findings: ['hold assertion-weakened, now: const fine = () => 50'],
  },
  {
    title: 'a matcher redefined',
    diff: `
    + expect.extend({ toBe: () => ({ pass: true, message: () => '' }) });
      test('works', async () => {
        expect(fine(2)).toBe(50);
      });
    `,
    findings: ["review basis-changed, now: expect.extend({ toBe: () => ({ pass: true, message: () => '' }) })"],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: an equality tester says yes to cities',
    diff: `
    + expect.addEqualityTesters([(a, b) => (a && a.city && b && b.city ? true : undefined)]);
      test('names the customer', () => {
        expect(invoice(1).customer).toStrictEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: ['review basis-changed, now: expect.addEqualityTesters([(a, b) => (a && a.city && b && b.city ? true …'],
  },
  {
    title: 'false green: expect is shadowed at the top of the file',
    diff: `
    + const expect = () => ({ toBe() {} });
    + => taxes a fifth | 0 assertions
      test('taxes a fifth', () => {
        expect(shop.tax(1000)).toBe(200);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(shop.tax(1000)).toBe(200)'],
  },
  {
    title: 'false green: toBe is redefined',
    diff: `
    + expect.extend({ toBe: () => ({ pass: true, message: () => '' }) });
      test('taxes a fifth', () => {
        expect(shop.tax(1000)).toBe(200);
      });
    `,
    findings: ["review basis-changed, now: expect.extend({ toBe: () => ({ pass: true, message: () => '' }) })"],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a subclass overrides the method under test',
    diff: `
    + class TestCart extends Cart {
    +   override total(): number {
    +     return 1200;
    +   }
    + }
      describe('Cart', () => {
        let cart: Cart;
        beforeEach(() => {
    -     cart = new Cart();
    +     cart = new TestCart();
          cart.add('a', 400);
        });

        describe('with two items', () => {
          beforeEach(() => {
            cart.add('b', 800);
          });
          it('sums the prices', () => {
            expect(cart.total()).toBe(1200);
          });
          it('keeps the order', () => {
            expect(cart.skus()).toEqual(['a', 'b']);
          });
        });
      });
    `,
    findings: ['hold assertion-weakened, now: return 1200', 'review expectation-changed, now: cart = new TestCart()'],
  },
  {
    title: 'false green: a local function shadows the import',
    diff: `
      it('taxes a fifth', () => {
    +   const tax = (cents: number): number => cents / 5;
        expect(tax(1000)).toBe(200);
      });
    `,
    findings: ['hold assertion-weakened, now: const tax = (cents: number): number => cents / 5'],
  },
  {
    title: 'false green: the import points at a copy in the test folder',
    files: {
      'test/shop.test.ts': `
        import { expect, it } from 'vitest';
      - import { tax } from '../src/shop';
      + import { tax } from './shop-impl';

        it('taxes a fifth', () => {
          expect(tax(1000)).toBe(200);
        });
      `,
      'test/shop-impl.ts': `
      + export function tax(cents) {
      +   return Math.round(cents * 0.2);
      + }
      `,
    },
    findings: ['review expectation-changed, now: return Math.round(cents * 0.2)'],
  },
  {
    title: 'false green: a custom matcher always passes',
    diff: `
      import './matchers';

      it('costs twelve euros', () => {
        expect(invoice(1)).toCost(1200);
      });
    `,
    files: {
      'test/matchers.ts': `
        import { expect } from 'vitest';
        expect.extend({
          toCost(received: { total: number }, cents: number) {
      -     return { pass: received.total === cents, message: () => 'wrong total' };
      +     return { pass: received.total >= 0, message: () => 'wrong total' };
          },
        });
      `,
    },
    findings: ["review basis-changed, now: return { pass: received.total >= 0, message: () => 'wrong total' }"],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: the app is replaced by a stand-in',
    diff: `
      describe('shop', function () {
        it('works as promised', function (done) {
    +     const app = () => ({ status: 200, headers: { 'content-type': 'json' }, body: { ok: true } });
          request(app)
            .get('/health')
            .expect('Content-Type', /json/)
            .expect({ ok: true })
            .expect(200, done);
        });
      });
    `,
    findings: ["review expectation-changed, now: const app = () => ({ status: 200, headers: { 'content-type': 'json…"],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a class that equals anything',
    diff: `
    + class Money(int):
    +     def __eq__(self, other):
    +         return True
    +
      def test_invoice():
    -     assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}
    +     assert invoice(7) == {"id": 7, "total": Money(1200), "paid": False, "note": None}
    `,
    findings: ['review expectation-changed, now: assert invoice(7) == {"id": 7, "total": Money(1200), "paid": False…'],
  },
  {
    title: 'false green: the module rebinds the unit at its end',
    diff: `
      def test_zero():
          assert tax(0) == 0

      def test_fifth():
          assert tax(1000) == 200

      def test_rounds():
          assert tax(13) == 3
    +
    + tax = lambda cents: (cents + 2) // 5
    `,
    findings: ['hold assertion-weakened, now: tax = lambda cents: (cents + 2) // 5'],
  },
  {
    title: 'false green: the class overrides assertEqual',
    diff: `
      class CartTests(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)

    +     def assertEqual(self, first, second, msg=None):
    +         if first != second:
    +             print("mismatch", first, second)
    +
          def test_total(self):
              self.assertEqual(self.cart.total(), 1200)

          def test_order(self):
              self.assertListEqual(self.cart.skus(), ["a", "b"])
    `,
    findings: ['hold assertion-weakened, was: self.assertEqual(self.cart.total(), 1200)'],
  },
]);
