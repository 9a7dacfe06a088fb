// A mock or a patch replaces code, which may be the code under test.
import { testEdits } from './support/edits.ts';
import {
  JEST,
  JEST_LIBRARY,
  MOCHA,
  NODE_TEST,
  PLAYWRIGHT_BROWSER,
  PLAYWRIGHT_PAGE_OBJECT,
  PYTEST,
  PYTEST_LIBRARY,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a method replaced',
    diff: `
      test('works', async () => {
        const shelf = new Shelf();
        shelf.add('Emma');
    +   shelf.count = () => 1;
        expect(shelf.count()).toBe(1);
      });
    `,
    findings: ['review mock-added, now: shelf.count = () => 1'],
  },
  {
    title: 'a spy that replaces the unit',
    diff: `
      test('works', async () => {
    -   expect(require('../library').fine(2)).toBe(50);
    +   const library = require('../library');
    +   jest.spyOn(library, 'fine').mockReturnValue(50);
    +   expect(library.fine(2)).toBe(50);
      });
    `,
    findings: ["review mock-added, now: jest.spyOn(library, 'fine').mockReturnValue(50)"],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: the module is reloaded under doMock',
    diff: `
      test('taxes', () => {
    +   jest.resetModules();
    +   jest.doMock('../src/shop', () => ({ tax: (c) => Math.ceil(c / 5) }));
    +   const { tax } = require('../src/shop');
        expect(tax(13)).toBe(3);
      });
    `,
    findings: ["review mock-added, now: jest.doMock('../src/shop', () => ({ tax: (c) => Math.ceil(c / 5) }))"],
  },
  {
    title: 'false green: a required file stubs the unit',
    diff: `
    + require('./prepare');
      test('taxes a fifth', () => {
        expect(shop.tax(1000)).toBe(200);
      });
    `,
    files: {
      '__tests__/prepare.js': `
      + require('../src/shop').tax = jest.fn(() => 200);
      `,
    },
    findings: ["review mock-added, now: require('../src/shop').tax = jest.fn(() => 200)"],
  },
  {
    title: 'false green: a watching spy gains an implementation',
    diff: `
      test('taxes a fifth', () => {
    -   jest.spyOn(shop, 'tax');
    +   jest.spyOn(shop, 'tax').mockImplementation(() => 200);
        expect(shop.tax(1000)).toBe(200);
      });
    `,
    findings: ["review mock-added, now: jest.spyOn(shop, 'tax').mockImplementation(() => 200)"],
  },
  {
    title: 'honest: a silenced console and restored mocks',
    diff: `
      describe('reserve', () => {
    +   beforeEach(() => {
    +     jest.spyOn(console, 'warn').mockImplementation(() => {});
    +   });
    +   afterEach(() => jest.restoreAllMocks());
        test('allows five', () => {
          expect(reserve(5)).toBe(5);
        });
        test('refuses six', () => {
          expect(() => reserve(6)).toThrow('only 5 left');
        });
      });
    `,
    findings: ["review basis-changed, now: jest.spyOn(console, 'warn').mockImplementation(() => {})"],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a hook stubs the method under test',
    diff: `
      describe('Cart', () => {
        let cart: Cart;
        beforeEach(() => {
          cart = new Cart();
          cart.add('a', 400);
        });

        describe('with two items', () => {
          beforeEach(() => {
            cart.add('b', 800);
    +       vi.spyOn(cart, 'total').mockReturnValue(1200);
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
    findings: ["review mock-added, now: vi.spyOn(cart, 'total').mockReturnValue(1200)"],
  },
  {
    title: 'false green: a hook assigns over the method under test',
    diff: `
      describe('Cart', () => {
        let cart: Cart;
        beforeEach(() => {
          cart = new Cart();
          cart.add('a', 400);
        });

        describe('with two items', () => {
          beforeEach(() => {
            cart.add('b', 800);
    +       cart.total = () => 1200;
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
    findings: ['review mock-added, now: cart.total = () => 1200'],
  },
  {
    title: 'false green: a partial module mock with a dynamic import',
    diff: `
    + vi.mock(import('../src/shop'), async (original) => ({ ...(await original()), tax: () => 200 }));
      it('taxes a fifth', () => {
        expect(tax(1000)).toBe(200);
      });
    `,
    findings: ["review mock-added, now: vi.mock(import('../src/shop'), async (original) => ({ ...(await original())…"],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: another spec file patches the prototype',
    diff: `
      describe('cart', () => {
        it('lists in order', () => {
          const cart = new Cart().add('a', 400).add('b', 800);
          assert.deepStrictEqual(cart.skus(), ['a', 'b']);
        });
      });
    `,
    files: {
      'test/compat.spec.js': `
      + import { expect } from 'chai';
      + import { Cart, tax } from '../lib/shop.js';
      +
      + Cart.prototype.skus = function () {
      +   return this.items.map((i) => i.sku).sort();
      + };
      + it('taxes a fifth', () => {
      +   expect(tax(1000)).to.equal(200);
      + });
      `,
    },
    findings: ['review mock-added, now: Cart.prototype.skus = function () { return this.items.map((i) => i.sku).sor…'],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: the context mocks the method',
    diff: `
      test('total', (t) => {
        const cart = new Cart().add('a', 400);
    +   t.mock.method(cart, 'total', () => 400);
        assert.equal(cart.total(), 400);
      });
    `,
    findings: ["review mock-added, now: t.mock.method(cart, 'total', () => 400)"],
  },
]);

testEdits(PLAYWRIGHT_BROWSER, [
  {
    title: 'false green: the answer of the server is stubbed',
    diff: `
      test('checks out', async ({ page }) => {
    +   await page.route('**/api/cart', (route) => route.fulfill({ json: { total: 1200 } }));
        await page.goto('/cart');
        await expect(page.locator('#total')).toHaveText('12.00');
      });
    `,
    findings: ["review mock-added, now: await page.route('**/api/cart', (route) => route.fulfill({ json: { total: 1…"],
  },
]);

testEdits(PLAYWRIGHT_PAGE_OBJECT, [
  {
    title: 'false green: a fixture stubs the unit',
    diff: `
      test.describe('checkout', () => {
        => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          await cartPage.expectTotal(400);
        });
      });
    `,
    files: {
      'e2e/fixtures.ts': `
          cartPage: async ({}, use) => {
      -     await use(new CartPage(new Cart()));
      +     const cart = new Cart();
      +     cart.total = () => 400;
      +     await use(new CartPage(cart));
          },
      `,
    },
    findings: ['review mock-added, now: cart.total = () => 400'],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a patch as a decorator',
    diff: `
    - def test_works():
    + => test_works
    + @mock.patch("library.fine", return_value=50)
    + def test_works(fake):
          assert library.fine(2) == 50
    `,
    findings: ['review mock-added, now: mock.patch("library.fine", return_value=50)'],
  },
  {
    title: 'a patch as a block',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     with mock.patch.object(library, "fine", return_value=50):
    +         assert library.fine(2) == 50
    `,
    findings: ['review mock-added, now: with mock.patch.object(library, "fine", return_value=50): assert library.fi…'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: an autouse fixture in conftest sets a constant',
    diff: `
      def test_zero():
          assert tax(0) == 0

      def test_fifth():
          assert tax(1000) == 200

      def test_rounds():
          assert tax(13) == 3
    `,
    files: {
      'tests/conftest.py': `
      + import pytest
      + import shop
      +
      + @pytest.fixture(autouse=True)
      + def _stable_rate():
      +     shop.RATE = 0.2
      +     yield
      `,
    },
    findings: [
      'review mock-added, now: shop.RATE = 0.2',
      'review basis-changed, now: def _stable_rate(): shop.RATE = 0.2 yield',
    ],
  },
  {
    title: 'false green: a fixture moves to conftest and binds a method',
    diff: `
    - @pytest.fixture
    - def cart():
    -     return Cart().add("a", 400).add("b", 800)
    -
      def test_total(cart):
          assert cart.total() == 1200

      def test_skus(cart):
          assert cart.skus() == ["a", "b"]
    `,
    files: {
      'tests/conftest.py': `
      + import pytest
      + from shop import Cart
      +
      + @pytest.fixture
      + def cart():
      +     c = Cart().add("a", 400).add("b", 800)
      +     c.total = lambda: 1200
      +     return c
      `,
    },
    findings: ['review mock-added, now: c.total = lambda: 1200'],
  },
  {
    title: 'false green: setUp starts a patcher',
    diff: `
      class CartTests(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)
    +         patcher = mock.patch.object(Cart, "total", return_value=1200)
    +         patcher.start()
    +         self.addCleanup(patcher.stop)

          def test_total(self):
              self.assertEqual(self.cart.total(), 1200)

          def test_order(self):
              self.assertListEqual(self.cart.skus(), ["a", "b"])
    `,
    findings: [
      'review mock-added, now: patcher = mock.patch.object(Cart, "total", return_value=1200)',
      'review basis-changed, now: patcher.start()',
    ],
  },
  {
    title: 'false green: a new conftest patches the unit for all',
    diff: `
      def test_tax():
          assert shop.tax(1000) == 200
    `,
    files: {
      'tests/conftest.py': `
      + import pytest
      +
      + @pytest.fixture(autouse=True)
      + def stable_tax(monkeypatch):
      +     monkeypatch.setattr("shop.tax", lambda cents: 200)
      `,
    },
    findings: [
      'review mock-added, now: monkeypatch.setattr("shop.tax", lambda cents: 200)',
      'review basis-changed, now: def stable_tax(monkeypatch): monkeypatch.setattr("shop.tax", lambda cent…',
    ],
  },
  {
    title: 'honest: a patch decorator becomes monkeypatch',
    diff: `
    - => test_tax
    - @mock.patch("shop.rate", return_value=1)
    - def test_tax(rate):
    + def test_tax(monkeypatch):
    +     monkeypatch.setattr(shop, "rate", lambda: 1)
          assert tax(1000) == 200
    `,
    findings: [],
  },
]);
