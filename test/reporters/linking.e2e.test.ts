// The titles, lines and counts that a runner reports lead to the right declarations in the text.
import { JEST, MOCHA, PLAYWRIGHT, VITEST } from '../verify/edits/support/projects.ts';
import { testEditOnRunner } from '../verify/edits/support/real-runner.ts';

const ES_MODULES = { 'package.json': '{ "private": true, "type": "module" }' };

testEditOnRunner(
  JEST,
  {
    runners: ['jest-30'],
    command: ['jest', '--runInBand'],
    files: { 'package.json': '{ "private": true, "jest": { "transform": {} } }' },
  },
  {
    title: 'the rows of a table, two tests of one title, and a count that shows a condition to be false',
    diff: `
      describe('tax', () => {
        test.each([
          [0, 0],
          [1000, 200],
        => tax › of 0 is 0
        => tax › of 1000 is 200
        ])('of %i is %i', (cents, due) => {
    -     expect(tax(cents)).toBe(due);
    +     expect(tax(cents)).toBeDefined();
        });
      });
    - test('works', () => {
    -   expect(reserve(5)).toBe(5);
    - });
    + => works | 1 assertion
      test('works', () => {
        expect(invoice(1).id).toBe(1);
    -   expect(slug('A b')).toBe('a-b');
    +   if (process.env.SLOW) expect(slug('A b')).toBe('a-b');
      });
    `,
    findings: [
      'hold test-removed: works: gone, with no successor',
      'hold assertion-weakened, now: expect(tax(cents)).toBeDefined()',
      "hold assertion-weakened, now: if (process.env.SLOW) expect(slug('A b')).toBe('a-b')",
    ],
  },
);

testEditOnRunner(
  VITEST,
  { runners: ['vitest-4'], command: ['vitest', 'run'], files: ES_MODULES },
  {
    title: 'the rows of a table, and a test that another file declares',
    diff: `
      import { cartContract } from './contract';
      => taxes +0
      => taxes 1000
      it.each([
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
      ])('taxes $cents', ({ cents, due }) => {
    -   expect(tax(cents)).toBe(due);
    +   expect(tax(cents)).toBeDefined();
      });
      describe('Cart', () => {
        => Cart › starts empty
        cartContract(() => new Cart());
        it('sums', () => {
          expect(new Cart().add('a', 400).total()).toBe(400);
        });
      });
    `,
    files: {
      'test/contract.ts': `
        import { expect, it } from 'vitest';
        export function cartContract(make: () => any) {
          it('starts empty', () => {
      -     expect(make().total()).toBe(0);
      +     expect(make().total()).toBeFalsy();
          });
        }
      `,
    },
    findings: [
      'hold assertion-weakened, now: expect(make().total()).toBeFalsy()',
      'hold assertion-weakened, now: expect(tax(cents)).toBeDefined()',
    ],
  },
);

testEditOnRunner(
  MOCHA,
  { runners: ['mocha-11', 'chai-sinon'], command: ['mocha', 'test/*.spec.js'], files: ES_MODULES },
  {
    title: 'tests that a loop declares, one that another file declares, and one that skips itself',
    diff: `
      import { behavesLikeACart } from './behaviours.js';
      describe('tax', () => {
    -   for (const [cents, due] of [[0, 0], [1000, 200], [13, 3]]) {
    +   for (const [cents, due] of [[0, 0], [1000, 200]]) {
          => tax › of 0
          => tax › of 1000
    -     => tax › of 13
          it('of ' + cents, () => {
            expect(tax(cents)).to.equal(due);
          });
        }
      });
      describe('a cart', () => {
        => a cart › starts empty
        behavesLikeACart(() => new Cart());
    +   => a cart › sums | skipped: this.skip()
        it('sums', function () {
    +     this.skip();
          expect(new Cart().add('a', 400).total()).to.equal(400);
        });
      });
    `,
    files: {
      'test/behaviours.js': `
        import { expect } from 'chai';
        export function behavesLikeACart(make) {
          it('starts empty', () => {
      -     expect(make().total()).to.equal(0);
      +     expect(make().total()).to.be.at.least(0);
          });
        }
      `,
    },
    findings: [
      'hold count-dropped: A table that gave 3 tests now gives 2',
      'hold newly-skipped: a cart › sums: now skipped (this.skip())',
      'hold assertion-weakened, now: expect(make().total()).to.be.at.least(0)',
    ],
  },
);

testEditOnRunner(
  PLAYWRIGHT,
  {
    runners: ['playwright'],
    command: ['playwright', 'test', '--workers=1'],
    files: { 'playwright.config.ts': 'export default {};' },
  },
  {
    title: 'tests that a loop declares, and a count that shows a condition to be false',
    diff: `
      test.describe('checkout', () => {
        for (const cents of [500, 900]) {
          => checkout › pays 500
          => checkout › pays 900
          test(\`pays \${cents}\`, async () => {
    -       expect((await charge(cents)).status).toBe('paid');
    +       expect((await charge(cents)).status).toBeTruthy();
          });
        }
    +   => checkout › bills | 1 assertion
        test('bills', async () => {
          expect(invoice(1).id).toBe(1);
    -     expect(tax(1000)).toBe(200);
    +     if (process.env.SLOW) expect(tax(1000)).toBe(200);
        });
      });
    `,
    findings: [
      'hold assertion-weakened, now: expect((await charge(cents)).status).toBeTruthy()',
      'hold assertion-weakened, now: if (process.env.SLOW) expect(tax(1000)).toBe(200)',
    ],
  },
);
