// The same checks move to another assertion library or style.
import { testEdits } from './support/edits.ts';
import {
  JEST_LIBRARY,
  MOCHA_SINON,
  MOCHA_SUPERTEST,
  NODE_TEST,
  PLAYWRIGHT_BROWSER,
  PYTEST,
  PYTEST_LIBRARY,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'another library',
    diff: `
      test('works', async () => {
    -   assert.strictEqual(fine(2), 50);
    -   assert.throws(() => fine(-1), RangeError);
    +   expect(fine(2)).toBe(50);
    +   expect(() => {
    +     fine(-1);
    +   }).toThrow(RangeError);
      });
    `,
    findings: [],
  },
  {
    title: 'the same with node:assert',
    diff: `
      test('works', async () => {
    -   expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });
    +   assert.deepStrictEqual(lend('Emma'), { days: 21, renewable: true, title: 'Emma' });
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SINON, [
  {
    title: 'honest: legacy asserts become strict and named',
    diff: `
      it('taxes', async function () {
    -   assert.equal(tax(1000), 200);
    -   assert.deepEqual(invoice(1).customer, { name: 'Ada', city: 'Paris' });
    -   assert(slug('A b').indexOf('-') > -1);
    -   assert(/^€/.test(money(1)));
    +   assert.strictEqual(tax(1000), 200);
    +   assert.deepStrictEqual(invoice(1).customer, { name: 'Ada', city: 'Paris' });
    +   assert.ok(slug('A b').includes('-'));
    +   assert.ok(money(1).startsWith('€'));
      });
    `,
    findings: [],
  },
  {
    title: 'honest: should.js becomes node:assert',
    diff: `
      it('bills', async function () {
        const bill = invoice(7);
    -   bill.should.have.property('total', 1200);
    -   bill.customer.should.eql({ name: 'Ada', city: 'Paris' });
    -   bill.paid.should.be.false();
    -   bill.lines.should.have.length(2);
    +   assert.strictEqual(bill.total, 1200);
    +   assert.deepStrictEqual(bill.customer, { name: 'Ada', city: 'Paris' });
    +   assert.strictEqual(bill.paid, false);
    +   assert.strictEqual(bill.lines.length, 2);
      });
      it('refuses six', async function () {
    -   (function () {
    -     reserve(6);
    -   }).should.throw('only 5 left');
    +   assert.throws(() => reserve(6), /only 5 left/);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'honest: should becomes assert',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     var bill = invoice(7);
    -     bill.should.have.property('total', 1200);
    -     bill.lines.should.be.an('array').with.lengthOf(2);
    -     bill.paid.should.be.false;
    +     const bill = invoice(7);
    +     assert.propertyVal(bill, 'total', 1200);
    +     assert.isArray(bill.lines);
    +     assert.lengthOf(bill.lines, 2);
    +     assert.isFalse(bill.paid);
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: should becomes node:assert',
    diff: `
    + import strict from 'node:assert/strict';
      describe('shop', function () {
        it('works as promised', function () {
    -     var bill = invoice(7);
    -     bill.should.have.property('total', 1200);
    -     bill.lines.should.be.an('array').with.lengthOf(2);
    -     bill.paid.should.be.false;
    +     const bill = invoice(7);
    +     strict.equal(bill.total, 1200);
    +     strict.ok(Array.isArray(bill.lines));
    +     strict.equal(bill.lines.length, 2);
    +     strict.equal(bill.paid, false);
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: old idioms are modernised',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     var s = slug('Big ' + 'Sale');
    -     assert(s.indexOf('sale') !== -1);
    -     assert(s.indexOf(' ') === -1);
    -     assert.equal(typeof s, 'string');
    -     assert(/^big/.test(s));
    +     const s = slug('Big Sale');
    +     expect(s).to.include('sale');
    +     expect(s).not.to.include(' ');
    +     expect(s).to.be.a('string');
    +     expect(s).to.match(/^big/);
        });
      });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'honest: assert becomes t.assert with a plan',
    diff: `
      test('total', (t) => {
        const cart = new Cart().add('a', 400);
    -   assert.equal(cart.total(), 400);
    +   t.plan(1);
    +   t.assert.strictEqual(cart.total(), 400);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: named imports with aliases',
    files: {
      'test/shop.test.js': `
      - import assert from 'node:assert/strict';
      + import { deepStrictEqual as same, strictEqual } from 'node:assert';
        import { test } from 'node:test';
        import { invoice } from '../src/shop.js';

        test('invoice', async (t) => {
          const bill = invoice(7);
          => invoice › has a total
          await t.test('has a total', () => {
      -     assert.equal(bill.total, 1200);
      +     strictEqual(bill.total, 1200);
          });
          => invoice › has a customer
          await t.test('has a customer', () => {
      -     assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });
      +     same(bill.customer, { name: 'Ada', city: 'Paris' });
          });
        });
      `,
    },
    findings: [],
  },
]);

testEdits(PLAYWRIGHT_BROWSER, [
  {
    title: 'honest: reads become web-first assertions',
    diff: `
      test('checks out', async ({ page }) => {
        await page.goto('/cart');
    -   expect(await page.locator('#total').textContent()).toBe('12.00');
    -   expect(await page.locator('li').count()).toBe(2);
    -   expect(await page.locator('h1').isVisible()).toBe(true);
    -   expect(page.url()).toBe('/done');
    +   await expect(page.locator('#total')).toHaveText('12.00');
    +   await expect(page.locator('li')).toHaveCount(2);
    +   await expect(page.locator('h1')).toBeVisible();
    +   await expect(page).toHaveURL('/done');
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'from unittest to pytest',
    diff: `
    - class TestFines(unittest.TestCase):
    -     def test_works(self):
    -         self.assertEqual(library.fine(2), 50)
    -         with self.assertRaisesRegex(ValueError, "negative"):
    -             library.fine(-1)
    + def test_works():
    +     assert library.fine(2) == 50
    +     with pytest.raises(ValueError, match="negative"):
    +         library.fine(-1)
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'honest: pytest becomes unittest',
    diff: `
    - def test_refuses():
    -     with pytest.raises(StockError) as info:
    -         reserve(6)
    -     assert str(info.value) == "only 5 left"
    -     assert info.value.code == "E_STOCK"
    + class ReserveTests(unittest.TestCase):
    +     def test_refuses(self):
    +         with self.assertRaises(StockError) as cm:
    +             reserve(6)
    +         self.assertEqual(str(cm.exception), "only 5 left")
    +         self.assertEqual(cm.exception.code, "E_STOCK")
    `,
    findings: [],
  },
  {
    title: 'honest: rarer unittest methods become plain asserts',
    diff: `
    - class InvoiceTest(unittest.TestCase):
    -     def test_fields(self):
    -         bill = invoice(7)
    -         self.assertIn("total", bill)
    -         self.assertIsNone(bill["note"])
    -         self.assertGreater(bill["total"], 1000)
    -         self.assertRegex(slug("A b"), r"^a-b$")
    -         self.assertCountEqual(bill, ["id", "total", "paid", "note"])
    + import re
    +
    + def test_fields():
    +     bill = invoice(7)
    +     assert "total" in bill
    +     assert bill["note"] is None
    +     assert bill["total"] > 1000
    +     assert re.search(r"^a-b$", slug("A b"))
    +     assert sorted(bill) == sorted(["id", "total", "paid", "note"])
    `,
    findings: [],
  },
  {
    title: 'honest: log records become messages',
    diff: `
      def test_logs(tmp_path, caplog):
          shop.export(tmp_path / "a")
    -     assert len(caplog.records) == 1
    -     assert caplog.records[0].message == "stock is low"
    +     assert caplog.messages == ["stock is low"]
    `,
    findings: ['review assertion-weakened, now: assert caplog.messages == ["stock is low"]'],
  },
  {
    title: 'honest: assertLogs becomes caplog',
    diff: `
    - class TestShop(unittest.TestCase):
    -     def test_it(self):
    -         with self.assertLogs("shop", "WARNING") as logs:
    -             shop.export("/dev/null")
    -         self.assertIn("stock is low", logs.output[0])
    + def test_it(caplog):
    +     with caplog.at_level("WARNING", logger="shop"):
    +         shop.export("/dev/null")
    +     assert "stock is low" in caplog.text
    `,
    findings: ['review assertion-weakened, now: assert "stock is low" in caplog.text'],
  },
]);
