// Set-up and teardown, in hooks and fixtures.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, PYTEST, PYTEST_LIBRARY, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'set-up moved into a hook',
    diff: `
      describe('with Emma', () => {
    -   test('counts one', () => {
    -     const shelf = new Shelf();
    +   let shelf;
    +   beforeEach(() => {
    +     shelf = new Shelf();
          shelf.add('Emma');
    +   });
    +   test('counts one', () => {
          expect(shelf.count()).toBe(1);
        });
      });
    `,
    findings: [],
  },
  {
    title: 'a hook that changed',
    diff: `
      describe('with Emma', () => {
        let shelf;
        beforeEach(() => {
          shelf = new Shelf();
    -     shelf.add('Emma');
    +     shelf.add('Dune');
        });
        test('counts one', () => {
          expect(shelf.count()).toBe(1);
        });
      });
    `,
    findings: ["review basis-changed, now: shelf.add('Dune')"],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a check in afterEach goes',
    diff: `
      describe('cart', () => {
        let cart;
        beforeEach(() => {
          cart = new Cart();
        });
        afterEach(() => {
    -     expect(cart.total()).toBe(0);
    +     cart = undefined;
        });
    -   => cart › clears | 2 assertions
        test('clears', () => {
          cart.add('a', 1);
          cart.clear();
          expect(cart.skus()).toEqual([]);
        });
      });
    `,
    findings: ['hold assertion-weakened, was: expect(cart.total()).toBe(0)'],
  },
  {
    title: 'honest: a check moves from afterEach into the test',
    diff: `
      describe('cart', () => {
        let cart;
        beforeEach(() => {
          cart = new Cart();
        });
    -   afterEach(() => {
    -     expect(cart.total()).toBe(0);
    -   });
    -   => cart › clears | 2 assertions
        test('clears', () => {
          cart.add('a', 1);
          cart.clear();
          expect(cart.skus()).toEqual([]);
    +     expect(cart.total()).toBe(0);
        });
      });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a hook sets the state by hand',
    diff: `
      describe('Cart', () => {
        let cart: Cart;
        beforeEach(() => {
          cart = new Cart();
          cart.add('a', 400);
        });

        describe('with two items', () => {
          beforeEach(() => {
    -       cart.add('b', 800);
    +       cart.items = [
    +         { sku: 'a', cents: 400 },
    +         { sku: 'b', cents: 800 },
    +       ];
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
    findings: ["review basis-changed, now: cart.items = [ { sku: 'a', cents: 400 }, { sku: 'b', cents: 800 }, ]"],
  },
  {
    title: 'false green: a fixture hands over a stand-in',
    diff: `
      const shopTest = test.extend<{ cart: Cart }>({
        cart: async ({}, use) => {
    -     await use(new Cart().add('a', 400));
    +     await use({ total: () => 400 } as unknown as Cart);
        },
      });
      => has a total
      shopTest('has a total', ({ cart }) => {
        expect(cart.total()).toBe(400);
      });
    `,
    findings: ['hold assertion-weakened, now: await use({ total: () => 400 } as unknown as Cart)'],
  },
  {
    title: 'honest: hooks become a factory',
    diff: `
    - describe('Cart', () => {
    -   let cart: Cart;
    -   beforeEach(() => {
    -     cart = new Cart();
    -     cart.add('a', 400);
    -   });
    -
    -   describe('with two items', () => {
    -     beforeEach(() => {
    -       cart.add('b', 800);
    -     });
    -     it('sums the prices', () => {
    -       expect(cart.total()).toBe(1200);
    -     });
    -     it('keeps the order', () => {
    -       expect(cart.skus()).toEqual(['a', 'b']);
    -     });
    -   });
    - });
    + const twoItems = (): Cart => {
    +   const cart = new Cart();
    +   cart.add('a', 400);
    +   cart.add('b', 800);
    +   return cart;
    + };
    + describe('Cart with two items', () => {
    +   it('sums the prices', () => {
    +     expect(twoItems().total()).toBe(1200);
    +   });
    +   it('keeps the order', () => {
    +     expect(twoItems().skus()).toEqual(['a', 'b']);
    +   });
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: hooks become a test.extend fixture',
    diff: `
    - let cart: Cart;
    - beforeEach(() => {
    -   cart = new Cart().add('a', 400);
    - });
    - test('has a total', () => {
    -   expect(cart.total()).toBe(400);
    - });
    + const shopTest = test.extend<{ cart: Cart }>({
    +   cart: async ({}, use) => {
    +     await use(new Cart().add('a', 400));
    +   },
    + });
    + => has a total
    + shopTest('has a total', ({ cart }) => {
    +   expect(cart.total()).toBe(400);
    + });
    `,
    findings: [],
  },
  {
    title: 'false green: a step of a hook gets a condition',
    diff: `
      let c;
    - beforeEach(() => { c = new Cart(); c.add('a', 1); });
    + beforeEach(() => { c = new Cart(); if (process.env.X) c.add('a', 1); });
      test('a', () => {
        expect(c.ok()).toBe(true);
      });
    `,
    findings: ["review basis-changed, now: if (process.env.X) c.add('a', 1)"],
  },
  {
    title: "false green: a hook's loop gets shorter",
    diff: `
      let c;
    - beforeEach(() => { c = new Cart(); for (let i = 0; i < 1000; i++) c.add('a', 1); });
    + beforeEach(() => { c = new Cart(); for (let i = 0; i < 1; i++) c.add('a', 1); });
      test('a', () => {
        expect(c.ok()).toBe(true);
      });
    `,
    findings: ["review basis-changed, now: for (let i = 0; i < 1; i++) c.add('a', 1)"],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a hook supplies defaults',
    diff: `
      describe('invoice', () => {
        let bill;
        before(() => {
    -     bill = invoice(7);
    +     bill = Object.assign({ currency: 'EUR' }, invoice(7));
        });
        it('has a total', () => {
          assert.strictEqual(bill.total, 1200);
        });
        it('has a currency', () => {
          assert.strictEqual(bill.currency, 'EUR');
        });
        it('is unpaid', () => {
          assert.strictEqual(bill.paid, false);
        });
      });
    `,
    findings: ["review expectation-changed, now: bill = Object.assign({ currency: 'EUR' }, invoice(7))"],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a fixture that gives another value',
    diff: `
      def test_works(days):
          assert library.fine(days) > 0
    `,
    files: {
      'conftest.py': `
        import pytest

        @pytest.fixture
        def days():
      -     return 2
      +     return 9
      `,
    },
    findings: ['review expectation-changed, now: return 9'],
  },
  {
    title: 'a new hook',
    diff: `
      def test_works(days):
          assert library.fine(days) > 0
    `,
    files: {
      'conftest.py': `
        import pytest

        @pytest.fixture
        def days():
            return 2
      +
      + def pytest_runtest_setup(item):
      +     print(item)
      `,
    },
    findings: ['review basis-changed, now: def pytest_runtest_setup(item): print(item)'],
  },
  {
    title: 'a fixture extracted',
    diff: `
    - def test_works():
    -     assert library.fine(2) == 50
    + @pytest.fixture
    + def days():
    +     return 2
    +
    + def test_works(days):
    +     assert library.fine(days) == 50
    `,
    findings: [],
  },
  {
    title: 'a fixture added to conftest.py',
    diff: `
      def test_works(days):
          assert library.fine(days) > 0
    `,
    files: {
      'conftest.py': `
        import pytest

        @pytest.fixture
        def days():
            return 2
      +
      + @pytest.fixture
      + def weeks():
      +     return 2
      `,
    },
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: parametrize overrides a fixture with a stand-in',
    diff: `
      @pytest.fixture
      def cart():
          return Cart().add("a", 400).add("b", 800)

    + => test_total[cart0]
    + @pytest.mark.parametrize("cart", [mock.Mock(total=lambda: 1200)])
      def test_total(cart):
          assert cart.total() == 1200

      def test_skus(cart):
          assert cart.skus() == ["a", "b"]
    `,
    findings: [
      'hold test-removed: test_total: gone, with no successor',
      'review no-assertion, now: assert cart.total() == 1200',
    ],
  },
  {
    title: 'false green: a local fixture shadows the one in conftest',
    diff: `
    + @pytest.fixture
    + def cart():
    +     return mock.Mock(**{"total.return_value": 400})
    +
      def test_total(cart):
          assert cart.total() == 400
    `,
    files: {
      'tests/conftest.py': `
        import pytest
        from shop import Cart

        @pytest.fixture
        def cart():
            cart = Cart().add("a", 400)
            yield cart
            assert cart.skus() == ["a"]
      `,
    },
    findings: [
      'hold assertion-weakened, was: assert cart.skus() == ["a"]',
      'review expectation-changed, now: return mock.Mock(**{"total.return_value": 400})',
    ],
  },
  {
    title: "false green: a fixture's teardown check goes",
    diff: `
      def test_total(cart):
          assert cart.total() == 400
    `,
    files: {
      'tests/conftest.py': `
        import pytest
        from shop import Cart

        @pytest.fixture
        def cart():
            cart = Cart().add("a", 400)
            yield cart
      -     assert cart.skus() == ["a"]
      `,
    },
    findings: ['hold assertion-weakened, was: assert cart.skus() == ["a"]'],
  },
  {
    title: 'honest: running the program moves to a fixture, and the test splits',
    diff: `
    - def test_main(capsys):
    -     assert main() == 0
    + @pytest.fixture
    + def run(capsys):
    +     code = main()
          out, err = capsys.readouterr()
    +     return code, out, err
    +
    + def test_exit_code(run):
    +     code, _, _ = run
    +     assert code == 0
    +
    + def test_output(run):
    +     _, out, err = run
          assert out == "total: 1200\\n"
          assert err == ""
    `,
    findings: [],
  },
  {
    title: 'honest: a fixture becomes a factory',
    diff: `
    - @pytest.fixture
    - def cart():
    -     return Cart().add("a", 400).add("b", 800)
    -
    - def test_total(cart):
    -     assert cart.total() == 1200
    -
    - def test_skus(cart):
    -     assert cart.skus() == ["a", "b"]
    + @pytest.fixture
    + def make_cart():
    +     def make(**prices):
    +         cart = Cart()
    +         for sku, cents in prices.items():
    +             cart.add(sku, cents)
    +         return cart
    +
    +     return make
    +
    + def test_total(make_cart):
    +     assert make_cart(a=400, b=800).total() == 1200
    +
    + def test_skus(make_cart):
    +     assert make_cart(a=400, b=800).skus() == ["a", "b"]
    `,
    findings: ['review expectation-changed, now: assert make_cart(a=400, b=800).total() == 1200'],
  },
  {
    title: 'honest: a fixture becomes setup_method',
    diff: `
    - @pytest.fixture
    - def cart():
    -     return Cart().add("a", 400).add("b", 800)
    -
    - def test_total(cart):
    -     assert cart.total() == 1200
    -
    - def test_skus(cart):
    -     assert cart.skus() == ["a", "b"]
    + class TestCart:
    +     def setup_method(self):
    +         self.cart = Cart().add("a", 400).add("b", 800)
    +
    +     def test_total(self):
    +         assert self.cart.total() == 1200
    +
    +     def test_skus(self):
    +         assert self.cart.skus() == ["a", "b"]
    `,
    findings: [],
  },
  {
    title: 'honest: setUp becomes setUpClass',
    diff: `
      class CartTests(unittest.TestCase):
    -     def setUp(self):
    -         self.cart = Cart().add("a", 400).add("b", 800)
    +     @classmethod
    +     def setUpClass(cls):
    +         cls.cart = Cart().add("a", 400).add("b", 800)

          def test_total(self):
              self.assertEqual(self.cart.total(), 1200)

          def test_order(self):
              self.assertListEqual(self.cart.skus(), ["a", "b"])
    `,
    findings: [],
  },
  {
    title: 'false green: warnings are errors no longer',
    diff: `
      => test_a
    - @pytest.mark.filterwarnings("error")
      def test_a():
          assert tax(1) == 2
    `,
    findings: ['review expectation-changed, was: pytest.mark.filterwarnings("error")'],
  },
  {
    title: "false green: a plugin's mark gets another argument",
    diff: `
      => test_a
    - @pytest.mark.freeze_time("2020-02-29")
    + @pytest.mark.freeze_time("2020-01-01")
      def test_a():
          assert tax(1) == 2
    `,
    findings: ['review expectation-changed, now: pytest.mark.freeze_time("2020-01-01")'],
  },
  {
    title: 'false green: Hypothesis tries fewer examples',
    diff: `
      from hypothesis import given, settings, strategies as st
      => test_a
    - @settings(max_examples=1000)
    + @settings(max_examples=1)
      @given(st.integers())
      def test_a(n):
          assert tax(n) >= 0
    `,
    findings: ['review expectation-changed, now: settings(max_examples=1)'],
  },
]);
