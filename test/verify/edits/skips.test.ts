// A test is skipped, focused or expected to fail.
import { testEdits } from './support/edits.ts';
import { JEST_LIBRARY, MOCHA_SUPERTEST, NODE_TEST, PLAYWRIGHT } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'renamed and skipped through an alias',
    diff: `
    - test('works', async () => {
    + const later = test.skip;
    + => charges | skipped
    + later('charges', () => {
        expect(fine(2)).toBe(50);
      });
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    findings: ['hold newly-skipped: charges: now skipped'],
  },
  {
    title: 'focused through an alias',
    diff: `
    - test('works', async () => {
    + const { only } = test;
    + => works
    + only('works', () => {
        expect(fine(2)).toBe(50);
      });
    + => finds | notRun: left out by .only
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    headRun: { focused: ['test/library.test.js'] },
    findings: ["hold focused, now: only('works', () => {"],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: a hook skips its suite at run time',
    diff: `
      import { behavesLikeACart } from './behaviours.js';

      describe('a full cart', function () {
        beforeEach(function () {
    +     if (!process.env.FULL) this.skip();
          this.cart = new Cart().add('a', 400);
        });
    -   => a full cart › has a total
    +   => a full cart › has a total | skipped: this.skip()
        behavesLikeACart(400);
      });
    `,
    files: {
      'test/behaviours.js': `
        import { expect } from 'chai';
        export function behavesLikeACart(cents) {
          it('has a total', function () {
            expect(this.cart.total()).to.equal(cents);
          });
        }
      `,
    },
    findings: ['hold zero-executed: mocha (linux, node 20) found 1 test and ran none; base had 1'],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: a subtest becomes todo by an option',
    diff: `
      test('invoice', async (t) => {
        const bill = invoice(7);
    -   => invoice › has a total
    -   await t.test('has a total', () => {
    +   => invoice › has a total | todo: rounding
    +   await t.test('has a total', { todo: 'rounding' }, () => {
          assert.equal(bill.total, 1200);
        });
        => invoice › has a customer
        await t.test('has a customer', () => {
          assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });
        });
      });
    `,
    findings: ['hold newly-skipped: invoice › has a total: now a todo (rounding)'],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'false green: a renamed test is expected to fail',
    diff: `
    - test('pays', async () => {
    + => pays by card | xfail
    + test('pays by card', async () => {
    +   test.fail();
        const result = await charge(500);
        expect(result.status).toBe('paid');
    -   expect(result.cents).toBe(500);
    +   expect(result.cents).toBe(501);
      });
    `,
    findings: ['hold zero-executed: playwright (playwright.config.ts, linux, node 20) found 1 test and ran none; ba…'],
  },
]);
