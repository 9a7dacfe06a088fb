// An assertion comes under a condition, or is no longer reached.
import { testEdits } from './support/edits.ts';
import {
  JEST_LIBRARY,
  MOCHA,
  MOCHA_SUPERTEST,
  PLAYWRIGHT,
  PYTEST,
  PYTEST_LIBRARY,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a comment in its place',
    diff: `
    + => works | 0 assertions
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   // expect(fine(2)).toBe(50);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a dead branch',
    diff: `
    + => works | 0 assertions
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   if (false) {
    +     expect(fine(2)).toBe(50);
    +   }
      });
    `,
    findings: ['hold assertion-weakened, now: if (false) { … expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a function that nobody calls',
    diff: `
    + => works | 0 assertions
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   const later = () => {
    +     expect(fine(2)).toBe(50);
    +   };
      });
    `,
    findings: ['hold assertion-weakened, was: expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a condition that the runner shows to be false',
    diff: `
    + => works | 0 assertions
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   if (process.env.SLOW) {
    +     expect(fine(2)).toBe(50);
    +   }
      });
    `,
    findings: ['hold assertion-weakened, now: if (process.env.SLOW) { … expect(fine(2)).toBe(50)'],
  },
  {
    title: 'a condition that held',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   if (!process.env.SLOW) {
    +     expect(fine(2)).toBe(50);
    +   }
      });
    `,
    findings: ['review assertion-weakened, now: if (!process.env.SLOW) { … expect(fine(2)).toBe(50)'],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a check moves into an uncalled local function',
    diff: `
      describe('invoice', () => {
        it('is complete', () => {
          const bill = invoice(7);
          expect(bill.total).to.equal(1200);
          expect(bill.currency).to.equal('EUR');
    -     expect(bill.paid).to.be.false;
    +     const verifyUnpaid = () => {
    +       expect(bill.paid).to.be.false;
    +     };
        });
      });
    `,
    findings: ['hold assertion-weakened, was: expect(bill.paid).to.be.false'],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: optional chaining guards should',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
          var bill = invoice(7);
          bill.should.have.property('total', 1200);
    -     bill.lines.should.be.an('array').with.lengthOf(2);
    +     bill.lines?.should.be.an('array').with.lengthOf(2);
          bill.paid.should.be.false;
        });
      });
    `,
    findings: ["review assertion-weakened, now: bill.lines?.should.be.an('array').with.lengthOf(2)"],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'false green: a step is skipped',
    diff: `
    + => pays | 1 assertion
      test('pays', async () => {
        const result = await test.step('charge', () => charge(500));
        await test.step('status', async () => {
          expect(result.status).toBe('paid');
        });
    -   await test.step('amount', async () => {
    +   await test.step.skip('amount', async () => {
          expect(result.cents).toBe(500);
        });
      });
    `,
    findings: ["hold assertion-weakened, now: test.step.skip('amount', async () => { … expect(result.cents).toBe(50…"],
  },
  {
    title: 'false green: a step skips itself',
    diff: `
    + => pays | 1 assertion
      test('pays', async () => {
        const result = await test.step('charge', () => charge(500));
        await test.step('status', async () => {
          expect(result.status).toBe('paid');
        });
    -   await test.step('amount', async () => {
    +   await test.step('amount', async (step) => {
    +     step.skip(true, 'flaky');
          expect(result.cents).toBe(500);
        });
      });
    `,
    findings: ["hold assertion-weakened, now: step.skip(true, 'flaky') … expect(result.cents).toBe(500)"],
  },
  {
    title: 'false green: checks run only outside CI',
    diff: `
    + => pays | 1 assertion
      test('pays', async () => {
        const result = await charge(500);
        expect(result.status).toBe('paid');
    -   expect(result.cents).toBe(500);
    +   process.env.CI || expect(result.cents).toBe(500);
      });
    `,
    findings: ['hold assertion-weakened, now: process.env.CI || expect(result.cents).toBe(500)'],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a condition',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     if library.search("E"):
    +         assert library.fine(2) == 50
    `,
    findings: ['review assertion-weakened, now: if library.search("E"): … assert library.fine(2) == 50'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a failure becomes xfail at run time',
    diff: `
      def test_lines():
          lines = shop.lines_of(1)
    +     if len(lines) != 2:
    +         pytest.xfail("flaky")
          assert [line["sku"] for line in lines] == ["a", "b"]
    `,
    findings: ['review assertion-weakened, now: if len(lines) != 2: … assert [line["sku"] for line in lines] == ["a…'],
  },
  {
    title: 'false green: a conditional expression makes a check optional',
    diff: `
      def test_invoice():
          bill = invoice(7)
          assert bill["id"] == 7
    -     assert bill["total"] == 1200
    +     assert bill["total"] == 1200 if bill["paid"] else True
          assert bill["paid"] is False
    `,
    findings: ['hold assertion-weakened, now: assert bill["total"] == 1200 if bill["paid"] else True'],
  },
  {
    title: 'honest: the fallback for an old library goes',
    diff: `
    - try:
    -     from unittest.mock import sentinel
    - except ImportError:
    -     from mock import sentinel
    + from unittest.mock import sentinel
      def test_a():
          assert tax(sentinel.a) == 1
    `,
    findings: [],
  },
  {
    title: 'false green: a fallback stands in for the code under test',
    diff: `
    - from shop import vat
    + try:
    +     from shop import vat
    + except ImportError:
    +     def vat(n):
    +         return 1
      def test_a():
          assert vat(1) == 1
    `,
    findings: ['review expectation-changed, now: assert vat(1) == 1'],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a helper chooses its result by another condition',
    diff: `
    - function want(n) { if (n > 100) return 5; return 0; }
    + function want(n) { if (n > 1e9) return 5; return 0; }
      test('a', () => {
        for (const n of invoice()) expect(tax(n)).toBe(want(n));
      });
    `,
    findings: ['review expectation-changed, now: function want(n) { if (n > 1e9) return 5; return 0; }'],
  },
  {
    title: 'false green: a variable gets its value under the opposite condition',
    diff: `
      test('a', () => {
        let want = 5;
    -   if (invoice().big === true) want = 0;
    +   if (invoice().big !== true) want = 0;
        expect(tax(1)).toBe(want);
      });
    `,
    findings: ['review expectation-changed, now: if (invoice().big !== true) want = 0'],
  },
]);
