// Layout, variables, types, messages and options that leave a check as it was.
import { testEdits } from './support/edits.ts';
import {
  JEST,
  JEST_LIBRARY,
  NODE_TEST,
  PLAYWRIGHT,
  PLAYWRIGHT_BROWSER,
  PYTEST,
  PYTEST_LIBRARY,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'extracted variables',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   const days = 2;
    +   const result = fine(days);
    +   const expected = 50;
    +   expect(result).toBe(expected);
      });
    `,
    findings: [],
  },
  {
    title: 'a message',
    diff: `
      test('works', async () => {
    -   assert.strictEqual(fine(2), 50);
    +   assert.strictEqual(fine(2), 50, 'two days');
      });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'honest: prettier reflows the file',
    diff: `
    - => reserve › allows five
    - describe("reserve",function(){test("allows five",function(){expect( reserve(5) ).toBe(5)})
    - => reserve › refuses six
    - test(\`refuses six\`,function(){expect(function(){return reserve(6)}).toThrow("only 5 left")})})
    + describe('reserve', () => {
    +   test('allows five', () => {
    +     expect(reserve(5)).toBe(5);
    +   });
    +   test('refuses six', () => {
    +     expect(() => reserve(6)).toThrow('only 5 left');
    +   });
    + });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'honest: the result is destructured',
    diff: `
      it('builds an invoice', () => {
    -   const result = invoice(7);
    -   expect(result.id).toBe(7);
    -   expect(result.total).toBe(1200);
    -   expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
    +   const { id, total: sum, customer } = invoice(7);
    +   expect(id).toBe(7);
    +   expect(sum).toBe(1200);
    +   expect(customer).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: checks become soft and get messages',
    diff: `
      it('builds an invoice', () => {
        const result = invoice(7);
    -   expect(result.id).toBe(7);
    -   expect(result.total).toBe(1200);
    -   expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
    +   expect.soft(result.id, 'the id').toBe(7);
    +   expect.soft(result.total, 'the total').toBe(1200);
    +   expect.soft(result.customer, 'the customer').toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: types, casts, generics and numeric separators',
    diff: `
      it('builds an invoice', () => {
    -   const result = invoice(7);
    +   const result = invoice(7)! satisfies object;
        expect(result.id).toBe(7);
    -   expect(result.total).toBe(1200);
    -   expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
    +   expect(result.total).toBe<number>(1_200);
    +   expect((result as any).customer!).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: JSX is extracted and reformatted',
    files: {
      'src/price.tsx': `
        /** @jsx h */
        export const h = (tag: any, props: any, ...kids: any[]) =>
          typeof tag === 'function' ? tag(props) : '<' + tag + '>' + kids.join('') + '</' + tag + '>';
        export const Price = ({ cents }: any) => <b>{cents / 100} EUR</b>;
      `,
      'test/price.test.tsx': `
        /** @jsx h */
        import { expect, it } from 'vitest';
        import { h, Price } from '../src/price';

        it('shows euros', () => {
      -   expect(<Price cents={1200} />).toBe('<b>12 EUR</b>');
      +   const html = (
      +     <Price
      +       cents={1200}
      +     />
      +   );
      +   expect(html).toBe('<b>12 EUR</b>');
        });
      `,
    },
    findings: [],
  },
  {
    title: 'honest: globals are taken from Number',
    diff: `
      test('a', () => {
    -   expect(tax(parseInt('1', 10))).toBe(NaN);
    +   expect(tax(Number.parseInt('1', 10))).toBe(Number.NaN);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: Math.pow becomes an operator',
    diff: `
      test('a', () => {
    -   expect(tax(Math.pow(2, 31))).toBe(1);
    +   expect(tax(2 ** 31)).toBe(1);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: jest becomes vi',
    diff: `
      test('a', () => {
    -   jest.useFakeTimers();
    -   const s = jest.spyOn(console, 'log');
    +   vi.useFakeTimers();
    +   const s = vi.spyOn(console, 'log');
        tax(1);
    -   jest.advanceTimersByTime(5);
    +   vi.advanceTimersByTime(5);
        expect(s).toHaveBeenCalled();
      });
    `,
    findings: [],
  },
  {
    title: 'honest: Object.assign becomes a spread',
    diff: `
      test('a', () => {
    -   expect(tax(Object.assign({}, invoice(), { a: 1 }))).toBe(1);
    +   expect(tax({ ...invoice(), a: 1 })).toBe(1);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: Array.from becomes a spread',
    diff: `
      test('a', () => {
    -   expect(Array.from(invoice())).toEqual([1]);
    +   expect([...invoice()]).toEqual([1]);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a line that was pasted twice gets another input',
    diff: `
      test('a', () => {
        expect(tax(1)).toBe(1);
    -   expect(tax(1)).toBe(1);
    +   expect(tax(2)).toBe(1);
      });
    `,
    findings: [],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'honest: tags and a configured expect',
    diff: `
    - test('pays', async () => {
    -   const result = await charge(500);
    -   expect(result.status).toBe('paid');
    -   expect(result.cents).toBe(500);
    - });
    + const patient = expect.configure({ timeout: 10_000 });
    + => pays | 2 assertions
    + test('pays', { tag: '@smoke' }, async () => {
    +   const result = await charge(500);
    +   patient(result.status).toBe('paid');
    +   patient(result.cents).toBe(500);
    + });
    `,
    findings: [],
  },
]);

testEdits(PLAYWRIGHT_BROWSER, [
  {
    title: 'honest: a sleep goes and a timeout grows',
    diff: `
      test('checks out', async ({ page }) => {
        await page.goto('/cart');
        await page.getByRole('button', { name: 'Pay' }).click();
    -   await page.waitForTimeout(500);
    -   await expect(page.getByText('Thank you')).toBeVisible();
    +   await expect(page.getByText('Thank you')).toBeVisible({ timeout: 10_000 });
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'extracted variables, types and a message',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     """Two days."""
    +     days: int = 2
    +     cents = library.fine(days)
    +     assert cents == 50, f"got {cents}"
    `,
    findings: [],
  },
  {
    title: 'a class that no longer names object as its base',
    diff: `
      def test_works():
    -     class Days(object):
    +     class Days:
              n = 2

          assert library.fine(Days.n) == library.fine(2)
          assert library.lend(Days())
    `,
    findings: [],
  },
  {
    title: 'the sides exchanged',
    diff: `
      def test_works():
    -     assert 50 == library.fine(2)
    +     assert library.fine(2) == 50
    `,
    findings: [],
  },
  {
    title: 'another way to import',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     from library import fine
    +
    +     assert fine(2) == 50
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'honest: expected and actual swap places',
    diff: `
      class CartTests(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)

          def test_total(self):
    -         self.assertEqual(self.cart.total(), 1200)
    +         self.assertEqual(1200, self.cart.total())

          def test_order(self):
    -         self.assertListEqual(self.cart.skus(), ["a", "b"])
    +         self.assertEqual(["a", "b"], self.cart.skus(), msg="order")
    `,
    findings: [],
  },
  {
    title: 'honest: ruff rewrites calls as literals',
    diff: `
      def test_skus():
    -     cart = Cart().add(u"a", 1)
    -     assert set(cart.skus()) == set(["a"])
    -     assert not "b" in cart.skus()
    -     assert shop.lines_of(1)[0] == dict(sku="a", cents=400)
    -     assert type(cart.total()) == int
    +     cart = Cart().add("a", 1)
    +     assert set(cart.skus()) == {"a"}
    +     assert "b" not in cart.skus()
    +     assert shop.lines_of(1)[0] == {"sku": "a", "cents": 400}
    +     assert type(cart.total()) is int
    `,
    findings: [],
  },
  {
    title: 'honest: a value is still compared with itself',
    diff: `
      def test_a():
          a = Cart()
          assert a <= a
    +     assert a.total() == 0
    `,
    findings: [],
  },
  {
    title: 'honest: the sides of an equality change places',
    diff: `
      def test_a():
    -     assert tax(1) == slug(2)
    +     assert slug(2) == tax(1)
    `,
    findings: [],
  },
  {
    title: 'honest: the first key is taken by next',
    diff: `
      def test_a():
    -     assert list(invoice().keys())[0] == "x"
    +     assert next(iter(invoice())) == "x"
    `,
    findings: [],
  },
  {
    title: 'honest: a key is looked for without keys()',
    diff: `
      def test_a():
    -     assert "a" in invoice().keys()
    +     assert "a" in invoice()
    `,
    findings: [],
  },
  {
    title: 'honest: set() around a list becomes a set comprehension',
    diff: `
      def test_a():
    -     assert tax(set([x for x in invoice()])) == 1
    +     assert tax({x for x in invoice()}) == 1
    `,
    findings: [],
  },
  {
    title: 'honest: list() around a generator becomes a comprehension',
    diff: `
      def test_a():
    -     assert tax(list(x for x in invoice())) == 1
    +     assert tax([x for x in invoice()]) == 1
    `,
    findings: [],
  },
  {
    title: 'honest: super loses its arguments',
    diff: `
      class S(Cart):
          def __init__(self):
    -         super(S, self).__init__()
    +         super().__init__()
      def test_a():
          assert tax(S()) == 1
    `,
    findings: [],
  },
  {
    title: 'honest: open loses its default mode',
    diff: `
      def test_a():
    -     with open("a", "r") as f:
    +     with open("a") as f:
              assert slug(f) == "x"
    `,
    findings: [],
  },
  {
    title: 'honest: mock comes from unittest',
    diff: `
    - import mock
    + from unittest import mock
      def test_a():
          with mock.patch("shop.x") as m:
              assert slug(1) == "x"
    `,
    findings: [],
  },
  {
    title: 'honest: checks of a type and a key go beside an exact one',
    diff: `
      def test_a():
          r = invoice()
    -     assert isinstance(r, dict)
    -     assert "a" in r
          assert r == {"a": 1}
    `,
    findings: [],
  },
  {
    title: "honest: a call's keywords are read by name",
    diff: `
      def test_a():
          send = mock.Mock()
          notify(send)
    -     args, kwargs = send.call_args
    +     kwargs = send.call_args.kwargs
          assert kwargs["to"] == "a"
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'honest: a check of presence leads up to an exact one',
    diff: `
      test('a', () => {
        const bill = invoice(1);
    -   assert.deepEqual(bill.skus, ['a', 'b']);
    +   const skus = bill.list('skus');
    +   assert.ok(skus, 'has skus');
    +   assert.equal(skus.join(), 'a,b');
      });
    `,
    findings: ["review assertion-weakened, now: assert.ok(skus, 'has skus')"],
  },
]);
