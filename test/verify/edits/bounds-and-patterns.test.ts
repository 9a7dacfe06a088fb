// Bounds and tolerances of numbers, and patterns and parts of texts.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, PYTEST, PYTEST_LIBRARY, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a shorter text',
    diff: `
      test('works', async () => {
    -   expect(titleOf(1)).toContain('Book number');
    +   expect(titleOf(1)).toContain('Book');
      });
    `,
    findings: ["hold assertion-weakened, now: expect(titleOf(1)).toContain('Book')"],
  },
  {
    title: 'a looser pattern',
    diff: `
      test('works', async () => {
    -   expect(titleOf(12)).toMatch(/number 12/);
    +   expect(titleOf(12)).toMatch(/number \\d+/);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(titleOf(12)).toMatch(/number \\d+/)'],
  },
  {
    title: 'fewer digits',
    diff: `
      test('works', async () => {
    -   expect(fine(0.1)).toBeCloseTo(2.5, 5);
    +   expect(fine(0.1)).toBeCloseTo(2.5, 0);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(0.1)).toBeCloseTo(2.5, 0)'],
  },
  {
    title: 'a rounded subject',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(Math.round(fine(2))).toBe(50);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(Math.round(fine(2))).toBe(50)'],
  },
  {
    title: 'a lower bound',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBeGreaterThan(40);
    +   expect(fine(2)).toBeGreaterThan(0);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(2)).toBeGreaterThan(0)'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a pattern gains an alternative for anything',
    diff: `
      test('makes a slug', () => {
    -   expect(slug('Sale 2024')).toMatch(/^sale-\\d{4}$/);
    +   expect(slug('Sale 2024')).toMatch(/^sale-\\d{4}$|.*/);
      });
    `,
    findings: ["hold assertion-weakened, now: expect(slug('Sale 2024')).toMatch(/^sale-\\d{4}$|.*/)"],
  },
  {
    title: 'false green: a precision in another file drops',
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
          return rest;
        };
      - exports.TOLERANCE = 5;
      + exports.TOLERANCE = 0;
      `,
    },
    findings: ['hold assertion-weakened, now: exports.TOLERANCE = 0'],
  },
  {
    title: 'honest: a pattern becomes the exact text',
    diff: `
      test('makes a slug', () => {
    -   expect(slug('Sale 2024')).toMatch(/^sale-\\d{4}$/);
    +   expect(slug('Sale 2024')).toBe('sale-2024');
      });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: markup is only searched for a unit',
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
      +   expect(<Price cents={1200} />).toContain('EUR');
        });
      `,
    },
    findings: ["hold assertion-weakened, now: expect(<Price cents={1200} />).toContain('EUR')"],
  },
]);

testEdits(MOCHA, [
  {
    title: 'honest: a range becomes the exact value under a new title',
    diff: `
    - it('taxes roughly', () => {
    -   const due = tax(1000);
    -   expect(due).to.be.a('number');
    -   expect(due).to.be.within(190, 210);
    - });
    + it('taxes a fifth', () => {
    +   expect(tax(1000)).to.equal(200);
    + });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'approximate in place of exact',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     assert library.fine(2) == pytest.approx(50, rel=0.5)
    `,
    findings: ['hold assertion-weakened, now: assert library.fine(2) == pytest.approx(50, rel=0.5)'],
  },
  {
    title: 'a wider tolerance',
    diff: `
      def test_works():
    -     assert library.fine(0.1) == pytest.approx(2.5)
    +     assert library.fine(0.1) == pytest.approx(2.5, abs=1)
    `,
    findings: ['hold assertion-weakened, now: assert library.fine(0.1) == pytest.approx(2.5, abs=1)'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: output is searched in both streams',
    diff: `
      def test_main(capsys):
          assert main() == 0
          out, err = capsys.readouterr()
    -     assert out == "total: 1200\\n"
    +     assert "total: 1200" in out + err
          assert err == ""
    `,
    findings: ['hold assertion-weakened, now: assert "total: 1200" in out + err'],
  },
  {
    title: 'false green: a move to pytest loses anchors',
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
    +     assert re.search(r"a-b", slug("A b"))
    +     assert sorted(bill) == sorted(["id", "total", "paid", "note"])
    `,
    findings: ['hold assertion-weakened, now: assert re.search(r"a-b", slug("A b"))'],
  },
  {
    title: 'false green: a move to pytest widens the tolerance',
    diff: `
    - class RateTests(unittest.TestCase):
    -     def test_rate(self):
    -         self.assertAlmostEqual(shop.rate(), 0.3)
    + def test_rate():
    +     assert shop.rate() == pytest.approx(0.3, abs=0.1)
    `,
    findings: ['hold assertion-weakened, now: assert shop.rate() == pytest.approx(0.3, abs=0.1)'],
  },
  {
    title: 'honest: two bounds become a chained comparison',
    diff: `
      def test_tax():
          due = tax(1000)
    -     assert due > 100
    -     assert due <= 200
    +     assert 100 < due <= 200, f"unexpected {due}"
    `,
    findings: [],
  },
  {
    title: 'honest: prefix and suffix become equality',
    diff: `
      def test_slug():
    -     s = slug("Big Sale")
    -     assert s.startswith("big")
    -     assert s.endswith("sale")
    -     assert " " not in s
    +     assert slug("Big Sale") == "big-sale"
    `,
    findings: [],
  },
  {
    title: 'honest: assertAlmostEqual becomes plain approx',
    diff: `
    - class TestShop(unittest.TestCase):
    -     def test_it(self):
    -         self.assertAlmostEqual(shop.rate(), 0.3)
    + def test_it():
    +     assert shop.rate() == pytest.approx(0.3)
    `,
    findings: ['review assertion-weakened, now: assert shop.rate() == pytest.approx(0.3)'],
  },
  {
    title: 'honest: a hand-made tolerance becomes approx',
    diff: `
      def test_rate():
    -     assert abs(shop.rate() - 0.3) < 1e-9
    +     assert shop.rate() == pytest.approx(0.3, abs=1e-9)
    `,
    findings: [],
  },
]);
