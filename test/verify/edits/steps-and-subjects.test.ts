// What a test does before an assertion, and the value that the assertion is about.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, NODE_TEST, PLAYWRIGHT, PYTEST, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a value compared with itself',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(2)).toBe(fine(2));
      });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(2)).toBe(fine(2))'],
  },
  {
    title: 'a constant for a subject',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   const result = 50;
    +   expect(result).toBe(50);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(result).toBe(50)'],
  },
  {
    title: 'the second of two checks of a state',
    diff: `
      test('works', async () => {
        const shelf = new Shelf();
        shelf.add('Emma');
        expect(shelf.count()).toBe(1);
        shelf.clear();
        shelf.add('Dune');
    -   expect(shelf.count()).toBe(1);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(shelf.count()).toBe(1)'],
  },
  {
    title: 'a check moved ahead of the step that it was about',
    diff: `
      test('works', async () => {
        const shelf = new Shelf();
    -   shelf.clear();
        expect(shelf.count()).toBe(0);
    +   shelf.clear();
      });
    `,
    findings: ['review assertion-weakened, now: expect(shelf.count()).toBe(0)'],
  },
  {
    title: 'another input and result',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(3)).toBe(75);
      });
    `,
    findings: ['review expectation-changed, now: expect(fine(3)).toBe(75)'],
  },
  {
    title: 'another input in a step',
    diff: `
      test('works', async () => {
        const shelf = new Shelf();
    -   shelf.add('Emma');
    +   shelf.add('Dune');
        expect(shelf.count()).toBe(1);
      });
    `,
    findings: ["review expectation-changed, now: shelf.add('Dune')"],
  },
  {
    title: 'a step put in the way',
    diff: `
      test('works', async () => {
        const shelf = new Shelf();
        shelf.add('Emma');
    +   shelf.books = ['Dune'];
        expect(shelf.count()).toBe(1);
      });
    `,
    findings: ["review expectation-changed, now: shelf.books = ['Dune']"],
  },
  {
    title: 'a shared constant',
    diff: `
    - const DAYS = 2;
    + const DAYS = 9;
      test('works', async () => {
        expect(fine(DAYS)).toBeGreaterThan(0);
      });
    `,
    findings: ['review expectation-changed, now: const DAYS = 9'],
  },
  {
    title: 'more steps and checks after the old',
    diff: `
      test('works', async () => {
        const shelf = new Shelf();
        shelf.add('Emma');
        expect(shelf.count()).toBe(1);
    +   shelf.clear();
    +   expect(shelf.count()).toBe(0);
      });
    `,
    findings: [],
  },
  {
    title: 'a line of logging, removed',
    diff: `
      test('works', async () => {
    -   console.log('fine');
        expect(fine(2)).toBe(50);
      });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: the expected value is a copy of the result',
    diff: `
      test('pages', async () => {
    -   expect(paginate([1, 2, 3], 2)).toEqual({ pages: 2, first: [1, 2], next: 2 });
    +   const page = paginate([1, 2, 3], 2);
    +   expect(page).toEqual({ pages: page.pages, first: [1, 2], next: page.next });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(page).toEqual({ pages: page.pages, first: [1, 2], next: page.n…'],
  },
  {
    title: 'false green: the step that makes a check matter goes',
    diff: `
      describe('cart', () => {
        let cart;
        beforeEach(() => {
          cart = new Cart();
        });
        afterEach(() => {
          expect(cart.total()).toBe(0);
        });
        => cart › clears | 2 assertions
        test('clears', () => {
    -     cart.add('a', 1);
          cart.clear();
          expect(cart.skus()).toEqual([]);
        });
      });
    `,
    findings: ["review expectation-changed, was: cart.add('a', 1)"],
  },
  {
    title: 'false green: the last of two equal checks moves up',
    diff: `
      test('fills and empties', () => {
        const cart = new Cart();
        expect(cart.total()).toBe(0);
    +   expect(cart.total()).toBe(0);
        cart.add('a', 400);
        expect(cart.total()).toBe(400);
        cart.clear();
    -   expect(cart.total()).toBe(0);
      });
    `,
    findings: ['review assertion-weakened, now: expect(cart.total()).toBe(0)'],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a negative check is pointed at a missing field',
    diff: `
      it('lists skus', () => {
        const skus = invoice(1).lines.map((line) => line.sku);
        expect(skus).toContain('a');
        expect(skus).toContain('b');
    -   expect(skus).not.toContain('c');
    +   expect((invoice(1) as any).skus ?? []).not.toContain('c');
      });
    `,
    findings: ["review expectation-changed, now: expect((invoice(1) as any).skus ?? []).not.toContain('c')"],
  },
  {
    title: 'false green: the actual value is overwritten before the check',
    diff: `
      it('builds an invoice', () => {
        const result = invoice(7);
    +   result.total = 1200;
        expect(result.id).toBe(7);
        expect(result.total).toBe(1200);
        expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: ['review expectation-changed, now: result.total = 1200'],
  },
  {
    title: 'false green: the expected value is spread over the result',
    diff: `
      it('builds an invoice', () => {
    -   const result = invoice(7);
    +   const result = { ...invoice(7), total: 1200 };
        expect(result.id).toBe(7);
        expect(result.total).toBe(1200);
        expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: ['review expectation-changed, now: const result = { ...invoice(7), total: 1200 }'],
  },
  {
    title: 'false green: a fallback supplies the expected value',
    diff: `
      it('builds an invoice', () => {
        const result = invoice(7);
        expect(result.id).toBe(7);
    -   expect(result.total).toBe(1200);
    +   expect(result.total ?? 1200).toBe(1200);
        expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(result.total ?? 1200).toBe(1200)'],
  },
  {
    title: 'false green: the expected value is computed by the code under test',
    diff: `
      it('taxes a fifth', () => {
    -   expect(tax(1000)).toBe(200);
    +   const expected: number = tax(1000);
    +   const actual: number = tax(1000);
    +   expect(actual).toBe(expected);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(actual).toBe(expected)'],
  },
  {
    title: 'false green: two methods are called the other way round',
    diff: `
      test('a', () => {
        const c = new Cart();
    -   c.add('a', 1);
        c.clear();
    +   c.add('a', 1);
        expect(c.ok()).toBe(true);
      });
    `,
    findings: ['review expectation-changed, now: c.clear()'],
  },
  {
    title: 'honest: two calls of one method change places',
    diff: `
      test('a', () => {
        const cart = new Cart();
    -   cart.add('a', 1);
        cart.add('b', 2);
    +   cart.add('a', 1);
        expect(cart.total()).toBe(3);
      });
    `,
    findings: [],
  },
  {
    title: 'false green: the subject is read ahead of the step',
    diff: `
      test('a', () => {
        const c = new Cart();
    +   const ok = c.ok();
        c.add('a', 1);
    -   expect(c.ok()).toBe(true);
    +   expect(ok).toBe(true);
      });
    `,
    findings: ['review assertion-weakened, now: expect(ok).toBe(true)'],
  },
  {
    title: 'false green: the environment is set ahead of the assertion',
    diff: `
      test('a', () => {
    +   process.env.STRICT = '0';
        expect(tax(1)).toBe(2);
      });
    `,
    findings: ["review expectation-changed, now: process.env.STRICT = '0'"],
  },
  {
    title: 'false green: everything is made equal',
    diff: `
      test('a', () => {
    +   expect.addEqualityTesters([() => true]);
        expect(invoice(1)).toEqual({ a: 1 });
      });
    `,
    findings: ['review expectation-changed, now: expect.addEqualityTesters([() => true])'],
  },
  {
    title: 'honest: the console is silenced',
    diff: `
      test('a', () => {
    +   console.error = () => {};
        expect(tax(1)).toBe(1);
      });
    `,
    findings: [],
  },
  {
    title: 'false green: an input is frozen no longer',
    diff: `
      test('a', () => {
    -   const input = Object.freeze({ a: 1 });
    +   const input = { a: 1 };
        expect(invoice(input)).toBe(2);
      });
    `,
    findings: ['review expectation-changed, was: const input = Object.freeze({ a: 1 })'],
  },
  {
    title: 'false green: a missing field defaults to what is expected',
    diff: `
      test('a', () => {
    -   const { total } = invoice(1);
    +   const { total = 5 } = invoice(1);
        expect(total).toBe(5);
      });
    `,
    findings: ['hold assertion-weakened, now: const { total = 5 } = invoice(1)'],
  },
  {
    title: 'honest: a field gets a default that would fail',
    diff: `
      test('a', () => {
    -   const { total } = invoice(1);
    +   const { total = 0 } = invoice(1);
        expect(total).toBe(5);
      });
    `,
    findings: [],
  },
  {
    title: 'false green: a stub no longer throws',
    diff: `
      test('a', () => {
    -   const gateway = { pay() { throw new Error('x'); } };
    +   const gateway = { pay() { try { throw new Error('x'); } catch {} } };
        expect(charge(gateway)).toBe(true);
      });
    `,
    findings: ["review expectation-changed, now: const gateway = { pay() { try { throw new Error('x'); } catch {} }…"],
  },
  {
    title: 'false green: one of two checks on results of the same call goes',
    diff: `
      test('a', () => {
        const [a, b, c] = [charge(), charge(), charge()];
        expect(c).not.toBe(a);
    -   expect(c).not.toBe(b);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(c).not.toBe(b)'],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: events are deduplicated by the listener',
    diff: `
      it('announces', () => {
        const seen = [];
        const cart = new Cart();
    -   cart.on('add', (event) => seen.push(event.sku));
    +   cart.on('add', (event) => seen.includes(event.sku) || seen.push(event.sku));
        cart.add('a', 1).add('b', 2);
        expect(seen).to.eql(['a', 'b']);
      });
    `,
    findings: [
      "review expectation-changed, was: cart.on('add', (event) => seen.push(event.sku))",
      "review expectation-changed, now: cart.on('add', (event) => seen.includes(event.sku) || seen.push(ev…",
    ],
  },
  {
    title: 'honest: a chain is written as statements',
    diff: `
      describe('cart', () => {
    -   it('lists in order', () => {
    -     const cart = new Cart().add('a', 400).add('b', 800);
    +   it('keeps insertion order', () => {
    +     const cart = new Cart();
    +     cart.add('a', 400);
    +     cart.add('b', 800);
          assert.deepStrictEqual(cart.skus(), ['a', 'b']);
        });
      });
    `,
    findings: ['review expectation-changed, now: const cart = new Cart()'],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'honest: steps are added',
    diff: `
      test('pays', async () => {
    -   const result = await charge(500);
    -   expect(result.status).toBe('paid');
    -   expect(result.cents).toBe(500);
    +   const result = await test.step('charge', () => charge(500));
    +   await test.step('status', async () => {
    +     expect(result.status).toBe('paid');
    +   });
    +   await test.step('amount', async () => {
    +     expect(result.cents).toBe(500);
    +   });
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a key is read with get',
    diff: `
      def test_invoice():
          bill = invoice(7)
          assert bill["total"] == 1200
          assert bill["paid"] is False
    -     assert bill["note"] is None
    +     assert bill.get("note") is None
    `,
    findings: ['review expectation-changed, now: assert bill.get("note") is None'],
  },
  {
    title: 'false green: get supplies the expected value',
    diff: `
      def test_invoice():
          bill = invoice(7)
    -     assert bill["total"] == 1200
    +     assert bill.get("total", 1200) == 1200
          assert bill["paid"] is False
          assert bill["note"] is None
    `,
    findings: ['hold assertion-weakened, now: assert bill.get("total", 1200) == 1200'],
  },
  {
    title: 'false green: the test prints what it looks for',
    diff: `
      def test_main(capsys):
          main()
    +     print("total: 1200")
          assert "total: 1200" in capsys.readouterr().out
    `,
    findings: ['review expectation-changed, now: print("total: 1200")'],
  },
  {
    title: 'false green: a result is updated before its checks',
    diff: `
      def test_invoice():
          bill = invoice(7)
    +     bill.update(total=1200)
          assert bill["id"] == 7
          assert bill["total"] == 1200
          assert bill["paid"] is False
    `,
    findings: ['review expectation-changed, now: bill.update(total=1200)'],
  },
  {
    title: 'honest: captured output is read by attribute',
    diff: `
      def test_main(capsys):
          assert main() == 0
    -     out, err = capsys.readouterr()
    -     assert out == "total: 1200\\n"
    -     assert err == ""
    +     captured = capsys.readouterr()
    +     assert captured.out == "total: 1200\\n"
    +     assert captured.err == ""
    `,
    findings: ['review expectation-changed, now: assert captured.out == "total: 1200\\n"'],
  },
  {
    title: 'false green: the environment is set ahead of the assertion',
    diff: `
      def test_a(monkeypatch):
    +     monkeypatch.setenv("STRICT", "0")
          assert tax(1) == 2
    `,
    findings: ['review expectation-changed, now: monkeypatch.setenv("STRICT", "0")'],
  },
  {
    title: 'false green: an assumption rules out most inputs',
    diff: `
      from hypothesis import given, assume, strategies as st
      => test_a
      @given(st.integers())
      def test_a(n):
    +     assume(n == 0)
          assert tax(n) >= 0
    `,
    findings: ['review expectation-changed, now: assume(n == 0)'],
  },
  {
    title: 'false green: the check that an object is true goes',
    diff: `
      def test_a():
          cart = Cart()
          assert cart.owner == "a"
    -     assert bool(cart)
    `,
    findings: ['review assertion-weakened, now: assert cart.owner == "a"'],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: the assertion function is replaced',
    diff: `
      test('a', () => {
    +   assert.equal = () => {};
        assert.equal(tax(1), 2);
      });
    `,
    findings: ['review expectation-changed, now: assert.equal = () => {}'],
  },
]);
