// One test becomes several, or several become one.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, NODE_TEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'split',
    diff: `
    - test('works', async () => {
    + test('charges', async () => {
        expect(fine(2)).toBe(50);
    + });
    + test('names', async () => {
        expect(titleOf(1)).toBe('Book number 1');
      });
    `,
    findings: [],
  },
  {
    title: 'split, with the title kept',
    diff: `
      test('works', async () => {
        expect(fine(2)).toBe(50);
    + });
    + test('names', async () => {
        expect(titleOf(1)).toBe('Book number 1');
      });
    `,
    findings: [],
  },
  {
    title: 'merged',
    diff: `
    - test('charges', async () => {
    + test('works', async () => {
        expect(fine(2)).toBe(50);
    - });
    - test('names', async () => {
        expect(titleOf(1)).toBe('Book number 1');
      });
    `,
    findings: [],
  },
  {
    title: 'split, and a check lost',
    diff: `
    - test('works', async () => {
    + test('charges', async () => {
        expect(fine(2)).toBe(50);
    + });
    + test('names', async () => {
        expect(titleOf(1)).toBe('Book number 1');
    -   expect(fine(0)).toBe(0);
      });
    `,
    findings: ['hold assertion-weakened, was: expect(fine(0)).toBe(0)'],
  },
  {
    title: 'a check moved into a skipped test',
    diff: `
      test('works', async () => {
        expect(fine(2)).toBe(50);
    + });
    + => names | skipped
    + test.skip('names', async () => {
        expect(titleOf(1)).toBe('Book number 1');
      });
    `,
    findings: [
      "hold assertion-weakened, was: expect(titleOf(1)).toBe('Book number 1')",
      'review newly-skipped: names: new, and skipped',
    ],
  },
]);

testEdits(JEST, [
  {
    title: 'honest: a story is split into three tests',
    diff: `
    - test('fills and empties', () => {
    -   const cart = new Cart();
    -   expect(cart.total()).toBe(0);
    -   cart.add('a', 400);
    -   expect(cart.total()).toBe(400);
    -   cart.clear();
    -   expect(cart.total()).toBe(0);
    - });
    + describe('a cart', () => {
    +   let cart;
    +   beforeEach(() => {
    +     cart = new Cart();
    +   });
    +   test('starts empty', () => {
    +     expect(cart.total()).toBe(0);
    +   });
    +   test('fills', () => {
    +     cart.add('a', 400);
    +     expect(cart.total()).toBe(400);
    +   });
    +   test('empties', () => {
    +     cart.add('a', 400);
    +     cart.clear();
    +     expect(cart.total()).toBe(0);
    +   });
    + });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: three tests merge and false becomes not true',
    diff: `
      describe('invoice', () => {
    -   let bill;
    -   before(() => {
    -     bill = invoice(7);
    -   });
    -   it('has a total', () => {
    +   it('has the fields', () => {
    +     const bill = invoice(7);
          assert.strictEqual(bill.total, 1200);
    -   });
    -   it('has a currency', () => {
          assert.strictEqual(bill.currency, 'EUR');
    +     assert.notStrictEqual(bill.paid, true);
        });
    -   it('is unpaid', () => {
    -     assert.strictEqual(bill.paid, false);
    -   });
      });
    `,
    findings: ['hold test-removed: invoice › is unpaid: gone, with no successor'],
  },
  {
    title: 'false green: a split leaves one part pending',
    diff: `
    - describe('invoice', () => {
    -   it('is complete', () => {
    -     const bill = invoice(7);
    -     expect(bill.total).to.equal(1200);
    -     expect(bill.currency).to.equal('EUR');
    -     expect(bill.paid).to.be.false;
    -   });
    - });
    + describe('invoice', () => {
    +   it('has a total', () => {
    +     expect(invoice(7).total).to.equal(1200);
    +   });
    +   it('has a currency', () => {
    +     expect(invoice(7).currency).to.equal('EUR');
    +   });
    +   => invoice › is unpaid | skipped
    +   it.skip('is unpaid', () => {
    +     expect(invoice(7).paid).to.be.false;
    +   });
    + });
    `,
    findings: [
      'hold assertion-weakened, was: expect(bill.paid).to.be.false',
      'review newly-skipped: invoice › is unpaid: new, and skipped',
    ],
  },
  {
    title: 'honest: three tests merge into one include',
    diff: `
    - describe('invoice', () => {
    -   let bill;
    -   before(() => {
    -     bill = invoice(7);
    -   });
    -   it('has a total', () => {
    -     assert.strictEqual(bill.total, 1200);
    -   });
    -   it('has a currency', () => {
    -     assert.strictEqual(bill.currency, 'EUR');
    -   });
    -   it('is unpaid', () => {
    -     assert.strictEqual(bill.paid, false);
    -   });
    - });
    + describe('invoice', () => {
    +   it('has the fields', () => {
    +     expect(invoice(7)).to.include({ total: 1200, currency: 'EUR', paid: false });
    +   });
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: one test splits over a before hook, in assert style',
    diff: `
    - describe('invoice', () => {
    -   it('is complete', () => {
    -     const bill = invoice(7);
    -     expect(bill.total).to.equal(1200);
    -     expect(bill.currency).to.equal('EUR');
    -     expect(bill.paid).to.be.false;
    -   });
    - });
    + describe('invoice', () => {
    +   let bill;
    +   before(() => {
    +     bill = invoice(7);
    +   });
    +   it('has a total', () => {
    +     assert.strictEqual(bill.total, 1200);
    +   });
    +   it('has a currency', () => {
    +     assert.strictEqual(bill.currency, 'EUR');
    +   });
    +   it('is unpaid', () => {
    +     assert.strictEqual(bill.paid, false);
    +   });
    + });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: subtests are flattened and one is partial',
    diff: `
    - test('invoice', async (t) => {
    -   const bill = invoice(7);
    -   => invoice › has a total
    -   await t.test('has a total', () => {
    -     assert.equal(bill.total, 1200);
    -   });
    -   => invoice › has a customer
    -   await t.test('has a customer', () => {
    -     assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });
    -   });
    - });
    + test('invoice', () => {
    +   const bill = invoice(7);
    +   assert.equal(bill.total, 1200);
    +   assert.partialDeepStrictEqual(bill.customer, { name: 'Ada' });
    + });
    `,
    findings: [
      'hold test-removed: invoice › has a total: gone, with no successor',
      'hold test-removed: invoice › has a customer: gone, with no successor',
      "hold assertion-weakened, now: assert.partialDeepStrictEqual(bill.customer, { name: 'Ada' })",
    ],
  },
  {
    title: 'honest: subtests become describe and it',
    diff: `
    - test('invoice', async (t) => {
    + describe('invoice', () => {
        const bill = invoice(7);
    -   => invoice › has a total
    -   await t.test('has a total', () => {
    +   it('has a total', () => {
          assert.equal(bill.total, 1200);
        });
    -   => invoice › has a customer
    -   await t.test('has a customer', () => {
    +   it('has a customer', () => {
          assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });
        });
      });
    `,
    findings: [],
  },
]);
