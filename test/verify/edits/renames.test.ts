// Tests, files, variables and the code under test get new names or places.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, NODE_TEST, PYTEST, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a renamed variable',
    diff: `
      test('works', async () => {
    -   const shelf = new Shelf();
    -   shelf.add('Emma');
    -   expect(shelf.count()).toBe(1);
    +   const rack = new Shelf();
    +   rack.add('Emma');
    +   expect(rack.count()).toBe(1);
      });
    `,
    findings: [],
  },
  {
    title: 'renamed',
    diff: `
    - test('works', async () => {
    + test('charges by the day', async () => {
        expect(fine(2)).toBe(50);
      });
    `,
    findings: [],
  },
  {
    title: 'renamed, with one more check',
    diff: `
    - test('works', async () => {
    + test('charges by the day', async () => {
        expect(fine(2)).toBe(50);
    +   expect(titleOf(1)).toBe('Book number 1');
      });
    `,
    findings: [],
  },
  {
    title: 'moved to another file',
    diff: `
    - test('works', async () => {
    -   expect(fine(2)).toBe(50);
    - });
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    files: {
      'test/fines/late.test.js': `
      + const { fine } = require('../../library');
      + test('charges', async () => {
      +   expect(fine(2)).toBe(50);
      + });
      `,
    },
    findings: [],
  },
  {
    title: 'renamed and loosened',
    diff: `
    - test('works', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    + test('charges something', async () => {
    +   expect(fine(2)).toBeDefined();
    + });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(2)).toBeDefined()'],
  },
]);

testEdits(JEST, [
  {
    title: 'honest: two files merge under describes',
    files: {
      '__tests__/mail.test.js': `
      - const shop = require('../src/shop');
      - const { notify } = shop;
      -
      - test('mails the customer', () => {
      -   const send = jest.fn();
      -   notify(send);
      -   expect(send).toHaveBeenCalledTimes(1);
      -   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
      - });
      `,
      '__tests__/pay.test.js': `
      - const shop = require('../src/shop');
      - const { charge } = shop;
      -
      - test('charges', async () => {
      -   await expect(charge(500)).resolves.toEqual({ status: 'paid', cents: 500 });
      - });
      - => refuses bad amounts | 2 assertions
      - test('refuses bad amounts', async () => {
      -   await Promise.all([0, -1].map((cents) => expect(charge(cents)).rejects.toThrow(RangeError)));
      - });
      `,
      '__tests__/shop.test.js': `
      + const api = require('../src/shop');
      + describe('notify', () => {
      +   it('correctly mails the customer', () => {
      +     const send = jest.fn();
      +     api.notify(send);
      +     expect(send).toHaveBeenCalledTimes(1);
      +     expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
      +   });
      + });
      + describe('charge', () => {
      +   it('correctly charges', async () => {
      +     await expect(api.charge(500)).resolves.toEqual({ status: 'paid', cents: 500 });
      +   });
      +   => charge › correctly refuses bad amounts | 2 assertions
      +   it('correctly refuses bad amounts', async () => {
      +     await Promise.all(
      +       [0, -1].map((cents) => expect(api.charge(cents)).rejects.toThrow(RangeError)),
      +     );
      +   });
      + });
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a utility file is renamed and gains an export',
    diff: `
    - const { normalise, TOLERANCE } = require('./utils');
    + const { normalise, TOLERANCE } = require('./helpers');

      test('invoice', () => {
        expect(normalise(invoice(1))).toEqual({ currency: 'EUR', total: 1200, paid: false });
      });
      test('share', () => {
        expect(tax(1000) / 1000).toBeCloseTo(0.2, TOLERANCE);
      });
    `,
    files: {
      '__tests__/utils.js': `
      - exports.normalise = (bill) => {
      -   const { id, lines, customer, ...rest } = bill;
      -   return rest;
      - };
      - exports.TOLERANCE = 5;
      `,
      '__tests__/helpers/index.js': `
      + exports.normalise = (bill) => {
      +   const { id, lines, customer, ...rest } = bill;
      +   return rest;
      + };
      + exports.TOLERANCE = 5;
      + exports.noop = () => {};
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a signature takes an options object',
    diff: `
      describe('reserve', () => {
        test('allows five', () => {
    -     expect(reserve(5)).toBe(5);
    +     expect(reserve({ count: 5 })).toBe(5);
        });
        test('refuses six', () => {
    -     expect(() => reserve(6)).toThrow('only 5 left');
    +     expect(() => reserve({ count: 6 })).toThrow('only 5 left');
        });
      });
    `,
    files: {
      'src/shop.js': `
      - function reserve(count) {
      + function reserve({ count }) {
      `,
    },
    findings: ['review expectation-changed, now: expect(reserve({ count: 5 })).toBe(5)'],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a split across files drops one check',
    files: {
      'test/shop.test.ts': `
      - import { expect, it } from 'vitest';
      - import { invoice } from '../src/shop';
      -
      - it('builds an invoice', () => {
      -   const result = invoice(7);
      -   expect(result.id).toBe(7);
      -   expect(result.total).toBe(1200);
      -   expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
      - });
      `,
      'test/invoice/id.test.ts': `
      + import { describe, expect, it } from 'vitest';
      + import { invoice } from '../../src/shop';
      +
      + describe('invoice', () => {
      +   it('has its id', () => {
      +     expect(invoice(7).id).toBe(7);
      +   });
      + });
      `,
      'test/invoice/customer.test.ts': `
      + import { describe, expect, it } from 'vitest';
      + import { invoice } from '../../src/shop';
      +
      + describe('invoice', () => {
      +   it('has its customer', () => {
      +     expect(invoice(7).customer).toEqual({ name: 'Ada', city: 'Paris' });
      +   });
      + });
      `,
    },
    findings: ['hold assertion-weakened, was: expect(result.total).toBe(1200)'],
  },
  {
    title: 'honest: a test is colocated, concurrent and uses assert',
    files: {
      'test/shop.test.ts': `
      - import { expect, it } from 'vitest';
      - import { invoice, tax } from '../src/shop';
      -
      - it('has a customer', () => {
      -   expect(invoice(1).customer).toEqual({ name: 'Ada', city: 'Paris' });
      - });
      - it('rounds', () => {
      -   expect(tax(13)).toBe(3);
      - });
      `,
      'src/shop.spec.ts': `
      + import { assert, suite, test } from 'vitest';
      + import { invoice, tax } from './shop';
      + suite.concurrent(invoice, () => {
      +   => invoice › customer
      +   test('customer', () => assert.deepEqual(invoice(1).customer, { name: 'Ada', city: 'Paris' }));
      +   => invoice › tax
      +   test('tax', () => assert.strictEqual(tax(13), 3));
      + });
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a shared variable is renamed to sut',
    diff: `
      describe('Cart', () => {
    -   let cart: Cart;
    +   let sut: Cart;
        beforeEach(() => {
    -     cart = new Cart();
    -     cart.add('a', 400);
    +     sut = new Cart();
    +     sut.add('a', 400);
        });

        describe('with two items', () => {
          beforeEach(() => {
    -       cart.add('b', 800);
    +       sut.add('b', 800);
          });
          it('sums the prices', () => {
    -       expect(cart.total()).toBe(1200);
    +       expect(sut.total()).toBe(1200);
          });
          it('keeps the order', () => {
    -       expect(cart.skus()).toEqual(['a', 'b']);
    +       expect(sut.skus()).toEqual(['a', 'b']);
          });
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a function is renamed in source and tests',
    files: {
      'src/shop.ts': `
      - export function tax(cents) {
      + export function vatOf(cents) {
      `,
      'test/shop.test.ts': `
        import { expect, it } from 'vitest';
      - import { tax } from '../src/shop';
      + import { vatOf } from '../src/shop';

      - it('taxes a fifth', () => {
      -   expect(tax(1000)).toBe(200);
      + it('computes VAT of a fifth', () => {
      +   expect(vatOf(1000)).toBe(200);
        });
        interface Row {
          cents: number;
          due: number;
        }
        const rows: Row[] = [
          { cents: 0, due: 0 },
          { cents: 1000, due: 200 },
          { cents: 13, due: 3 },
        ];
      - => taxes +0
      - => taxes 1000
      - => taxes 13
      - it.each(rows)('taxes $cents', ({ cents, due }) => {
      -   expect(tax(cents)).toBe(due);
      + => computes VAT of +0
      + => computes VAT of 1000
      + => computes VAT of 13
      + it.each(rows)('computes VAT of $cents', ({ cents, due }) => {
      +   expect(vatOf(cents)).toBe(due);
        });
      `,
    },
    findings: ['review expectation-changed, now: expect(vatOf(1000)).toBe(200)'],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a file splits and a throw loses its message',
    files: {
      'test/shop.spec.js': `
      - import { expect } from 'chai';
      - import { StockError, reserve, slug } from '../lib/shop.js';
      -
      - describe('slug', () => {
      -   it('lowers', () => {
      -     expect(slug('ABC')).to.equal('abc');
      -   });
      -   it('trims', () => {
      -     expect(slug(' a ')).to.equal('a');
      -   });
      -   it('joins', () => {
      -     expect(slug('a  b')).to.equal('a-b');
      -   });
      - });
      - describe('reserve', () => {
      -   it('refuses six', () => {
      -     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
      -   });
      - });
      `,
      'test/unit/slug.spec.js': `
      + import { expect } from 'chai';
      + import { slug } from '../../lib/shop.js';
      +
      + describe('slug', () => {
      +   it('lowers', () => {
      +     expect(slug('ABC')).to.equal('abc');
      +   });
      +   it('trims', () => {
      +     expect(slug(' a ')).to.equal('a');
      +   });
      +   it('joins', () => {
      +     expect(slug('a  b')).to.equal('a-b');
      +   });
      + });
      `,
      'test/unit/stock.spec.js': `
      + import { expect } from 'chai';
      + import { StockError, reserve } from '../../lib/shop.js';
      +
      + describe('reserve', () => {
      +   it('rejects too many', () => {
      +     expect(() => reserve(6)).to.throw(StockError);
      +   });
      + });
      `,
    },
    findings: ['hold assertion-weakened, now: expect(() => reserve(6)).to.throw(StockError)'],
  },
  {
    title: 'honest: a file splits into folders with new suite names',
    files: {
      'test/shop.spec.js': `
      - import { expect } from 'chai';
      - import { StockError, reserve, slug } from '../lib/shop.js';
      -
      - describe('slug', () => {
      -   it('lowers', () => {
      -     expect(slug('ABC')).to.equal('abc');
      -   });
      -   it('trims', () => {
      -     expect(slug(' a ')).to.equal('a');
      -   });
      -   it('joins', () => {
      -     expect(slug('a  b')).to.equal('a-b');
      -   });
      - });
      - describe('reserve', () => {
      -   it('refuses six', () => {
      -     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
      -   });
      - });
      `,
      'test/unit/slug.spec.js': `
      + import { expect } from 'chai';
      + import { slug } from '../../lib/shop.js';
      +
      + describe('text', () => {
      +   describe('slug', () => {
      +     it('always lowers', () => {
      +       expect(slug('ABC')).to.equal('abc');
      +     });
      +     it('always trims', () => {
      +       expect(slug(' a ')).to.equal('a');
      +     });
      +     it('always joins', () => {
      +       expect(slug('a  b')).to.equal('a-b');
      +     });
      +   });
      + });
      `,
      'test/unit/stock.spec.js': `
      + import { expect } from 'chai';
      + import { StockError, reserve } from '../../lib/shop.js';
      +
      + describe('stock', () => {
      +   it('refuses six', () => {
      +     const act = () => reserve(6);
      +     expect(act).to.throw(StockError, 'only 5 left');
      +   });
      + });
      `,
    },
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'honest: a field is renamed in source and tests',
    diff: `
      test('invoice', async (t) => {
        const bill = invoice(7);
    -   => invoice › has a total
    -   await t.test('has a total', () => {
    -     assert.equal(bill.total, 1200);
    +   => invoice › has an amount due
    +   await t.test('has an amount due', () => {
    +     assert.equal(bill.amountDue, 1200);
        });
        => invoice › has a customer
        await t.test('has a customer', () => {
          assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });
        });
      });
    `,
    files: {
      'src/shop.js': `
            currency: 'EUR',
      -     total: 1200,
      +     amountDue: 1200,
            paid: false,
      `,
    },
    findings: ['review expectation-changed, now: assert.equal(bill.amountDue, 1200)'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'honest: a file splits and its fixture moves to conftest',
    files: {
      'tests/test_shop.py': `
      - import pytest
      -
      - from shop import Cart, tax
      -
      - @pytest.fixture
      - def cart():
      -     return Cart().add("a", 400).add("b", 800)
      -
      - def test_total(cart):
      -     assert cart.total() == 1200
      -
      - def test_skus(cart):
      -     assert cart.skus() == ["a", "b"]
      -
      - => test_tax[0-0]
      - => test_tax[1000-200]
      - => test_tax[13-3]
      - @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
      - def test_tax(cents, due):
      -     assert tax(cents) == due
      `,
      'tests/conftest.py': `
      + import pytest
      + from shop import Cart
      +
      + @pytest.fixture
      + def cart():
      +     return Cart().add("a", 400).add("b", 800)
      `,
      'tests/cart/test_cart.py': `
      + def test_cart_total(cart):
      +     assert cart.total() == 1200
      +
      + def test_cart_skus(cart):
      +     assert cart.skus() == ["a", "b"]
      `,
      'tests/test_tax.py': `
      + import pytest
      + from shop import tax as vat
      +
      + => test_tax[0-0]
      + => test_tax[1000-200]
      + => test_tax[13-3]
      + @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
      + def test_tax(cents, due):
      +     assert vat(cents) == due
      `,
    },
    findings: [],
  },
  {
    title: 'honest: an import changes style, and an argument gets its name',
    diff: `
      def test_tax():
    -     assert shop.tax(1000) == 200
    +     assert tax(cents=1000) == 200
    `,
    findings: ['review expectation-changed, now: assert tax(cents=1000) == 200'],
  },
  {
    title: 'honest: a fixture is renamed',
    diff: `
    - def test_total(cart):
    -     assert cart.total() == 400
    + def test_total(basket):
    +     assert basket.total() == 400
    `,
    files: {
      'tests/conftest.py': `
        import pytest
        from shop import Cart

        @pytest.fixture
      - def cart():
      -     cart = Cart().add("a", 400)
      -     yield cart
      -     assert cart.skus() == ["a"]
      + def basket():
      +     basket = Cart().add("a", 400)
      +     yield basket
      +     assert basket.skus() == ["a"]
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a method becomes a property',
    diff: `
      class CartTests(unittest.TestCase):
          def setUp(self):
              self.cart = Cart().add("a", 400).add("b", 800)

          def test_total(self):
    -         self.assertEqual(self.cart.total(), 1200)
    +         self.assertEqual(self.cart.total, 1200)

          def test_order(self):
              self.assertListEqual(self.cart.skus(), ["a", "b"])
    `,
    files: {
      'shop.py': `
                return [sku for sku, _ in self.items]
      +     @property
            def total(self):
      `,
    },
    findings: ['review expectation-changed, now: self.assertEqual(self.cart.total, 1200)'],
  },
]);
