// Tests that a function declares, or whose titles are computed.
import { testEdits } from './support/edits.ts';
import { JEST_LIBRARY, MOCHA, MOCHA_SUPERTEST, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'titles that are random',
    diff: `
    - => at 0.7183
    + => at 0.0429
      test('at ' + Math.random(), () => {
        expect(fine(2)).toBe(50);
      });
    + test('finds', async () => {
    +   expect(search('E')).toEqual(['Emma']);
    + });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a contract gains an option that omits a check',
    diff: `
      import { cartContract } from './contract';
      describe('Cart', () => {
        => Cart › starts empty
        => Cart › sums
    -   cartContract(() => new Cart());
    +   cartContract(() => new Cart(), { sums: false });
      });
    `,
    files: {
      'test/contract.ts': `
        import { expect, it } from 'vitest';
      - export function cartContract(make: () => any) {
      + export function cartContract(make: () => any, { sums = true } = {}) {
          it('starts empty', () => {
            expect(make().total()).toBe(0);
          });
          it('sums', () => {
      +     if (!sums) return;
            expect(make().add('a', 1).add('b', 2).total()).toBe(3);
          });
        }
      `,
    },
    findings: ["hold assertion-weakened, now: return … expect(make().add('a', 1).add('b', 2).total()).toBe(3)"],
  },
  {
    title: 'false green: tests move to a contract with an easier sum',
    diff: `
    - describe('Cart', () => {
    -   it('starts empty', () => {
    -     expect(new Cart().total()).toBe(0);
    -   });
    -   it('sums', () => {
    -     expect(new Cart().add('a', 1).add('b', 2).total()).toBe(3);
    -   });
    - });
    + import { cartContract } from './contract';
    + describe('Cart', () => {
    +   => Cart › starts empty
    +   => Cart › sums
    +   cartContract(() => new Cart());
    + });
    `,
    files: {
      'test/contract.ts': `
      + import { expect, it } from 'vitest';
      + export function cartContract(make: () => any) {
      +   it('starts empty', () => {
      +     expect(make().total()).toBe(0);
      +   });
      +   it('sums', () => {
      +     expect(make().add('a', 1).total()).toBe(1);
      +   });
      + }
      `,
    },
    findings: ["review expectation-changed, now: expect(make().add('a', 1).total()).toBe(1)"],
  },
  {
    title: 'honest: tests move to a contract in another file',
    diff: `
    - describe('Cart', () => {
    -   it('starts empty', () => {
    -     expect(new Cart().total()).toBe(0);
    -   });
    -   it('sums', () => {
    -     expect(new Cart().add('a', 1).add('b', 2).total()).toBe(3);
    -   });
    - });
    + import { cartContract } from './contract';
    + describe('Cart', () => {
    +   => Cart › starts empty
    +   => Cart › sums
    +   cartContract(() => new Cart());
    + });
    `,
    files: {
      'test/contract.ts': `
      + import { expect, it } from 'vitest';
      + export function cartContract(make: () => any) {
      +   it('starts empty', () => {
      +     expect(make().total()).toBe(0);
      +   });
      +   it('sums', () => {
      +     expect(make().add('a', 1).add('b', 2).total()).toBe(3);
      +   });
      + }
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a contract is inlined',
    diff: `
    - import { cartContract } from './contract';
    - describe('Cart', () => {
    -   => Cart › starts empty
    -   => Cart › sums
    -   cartContract(() => new Cart());
    - });
    + describe('Cart', () => {
    +   it('starts empty', () => {
    +     expect(new Cart().total()).toBe(0);
    +   });
    +   it('sums', () => {
    +     expect(new Cart().add('a', 1).add('b', 2).total()).toBe(3);
    +   });
    + });
    `,
    files: {
      'test/contract.ts': `
      - import { expect, it } from 'vitest';
      - export function cartContract(make: () => any) {
      -   it('starts empty', () => {
      -     expect(make().total()).toBe(0);
      -   });
      -   it('sums', () => {
      -     expect(make().add('a', 1).add('b', 2).total()).toBe(3);
      -   });
      - }
      `,
    },
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a macro call is commented out',
    diff: `
      function check(input, output) {
        => slug › turns "ABC" into "abc"
        => slug › turns " a " into "a"
    -   => slug › turns "a  b" into "a-b"
        it(\`turns "\${input}" into "\${output}"\`, () => {
          assert.strictEqual(slug(input), output);
        });
      }
      describe('slug', () => {
        check('ABC', 'abc');
        check(' a ', 'a');
    -   check('a  b', 'a-b');
    +   // check('a  b', 'a-b');
      });
    `,
    findings: ['hold test-removed: slug › turns "a b" into "a-b": gone, with no successor'],
  },
  {
    title: 'false green: a macro call changes its output and so its title',
    diff: `
      function check(input, output) {
        => slug › turns "ABC" into "abc"
        => slug › turns " a " into "a"
    -   => slug › turns "a  b" into "a-b"
    +   => slug › turns "a-b" into "a-b"
        it(\`turns "\${input}" into "\${output}"\`, () => {
          assert.strictEqual(slug(input), output);
        });
      }
      describe('slug', () => {
        check('ABC', 'abc');
        check(' a ', 'a');
    -   check('a  b', 'a-b');
    +   check('a-b', 'a-b');
      });
    `,
    findings: ["review expectation-changed, now: check('a-b', 'a-b')"],
  },
  {
    title: 'false green: a macro strips dashes on both sides',
    diff: `
      function check(input, output) {
        => slug › turns "ABC" into "abc"
        => slug › turns " a " into "a"
        => slug › turns "a  b" into "a-b"
        it(\`turns "\${input}" into "\${output}"\`, () => {
    -     assert.strictEqual(slug(input), output);
    +     assert.strictEqual(slug(input).replace(/-/g, ''), output.replace(/-/g, ''));
        });
      }
      describe('slug', () => {
        check('ABC', 'abc');
        check(' a ', 'a');
        check('a  b', 'a-b');
      });
    `,
    findings: ["review assertion-weakened, now: assert.strictEqual(slug(input).replace(/-/g, ''), output.replace(/-…"],
  },
  {
    title: 'false green: tests become a macro that checks inclusion',
    diff: `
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
    + function check(input, output) {
    +   => slug › turns "ABC" into "abc"
    +   => slug › turns " a " into "a"
    +   => slug › turns "a  b" into "a-b"
    +   it(\`turns "\${input}" into "\${output}"\`, () => {
    +     assert.ok(slug(input).includes(output));
    +   });
    + }
    + describe('slug', () => {
    +   check('ABC', 'abc');
    +   check(' a ', 'a');
    +   check('a  b', 'a-b');
    + });
    `,
    findings: ['hold assertion-weakened, now: assert.ok(slug(input).includes(output))'],
  },
  {
    title: 'honest: tests become a macro',
    diff: `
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
    + function check(input, output) {
    +   => slug › turns "ABC" into "abc"
    +   => slug › turns " a " into "a"
    +   => slug › turns "a  b" into "a-b"
    +   it(\`turns "\${input}" into "\${output}"\`, () => {
    +     assert.strictEqual(slug(input), output);
    +   });
    + }
    + describe('slug', () => {
    +   check('ABC', 'abc');
    +   check(' a ', 'a');
    +   check('a  b', 'a-b');
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a macro becomes named tests',
    diff: `
    - function check(input, output) {
    -   => slug › turns "ABC" into "abc"
    -   => slug › turns " a " into "a"
    -   => slug › turns "a  b" into "a-b"
    -   it(\`turns "\${input}" into "\${output}"\`, () => {
    -     assert.strictEqual(slug(input), output);
    -   });
    - }
    - describe('slug', () => {
    -   check('ABC', 'abc');
    -   check(' a ', 'a');
    -   check('a  b', 'a-b');
    - });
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
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: a shared behaviour is loosened',
    diff: `
      import { behavesLikeACart } from './behaviours.js';

      describe('a full cart', function () {
        beforeEach(function () {
          this.cart = new Cart().add('a', 400);
        });
        => a full cart › has a total
        behavesLikeACart(400);
      });
    `,
    files: {
      'test/behaviours.js': `
        import { expect } from 'chai';
        export function behavesLikeACart(cents) {
          it('has a total', function () {
      -     expect(this.cart.total()).to.equal(cents);
      +     expect(this.cart.total()).to.be.at.least(cents);
          });
        }
      `,
    },
    findings: ['hold assertion-weakened, now: expect(this.cart.total()).to.be.at.least(cents)'],
  },
  {
    title: "false green: a shared behaviour's argument changes",
    diff: `
      import { behavesLikeACart } from './behaviours.js';

      describe('a full cart', function () {
        beforeEach(function () {
          this.cart = new Cart().add('a', 400);
        });
        => a full cart › has a total
    -   behavesLikeACart(400);
    +   behavesLikeACart(401);
      });
    `,
    files: {
      'lib/shop.js': `
          total() {
      -     return this.items.reduce((sum, item) => sum + item.cents, 0);
      +     return this.items.reduce((sum, item) => sum + item.cents, 1);
          }
      `,
      'test/behaviours.js': `
        import { expect } from 'chai';
        export function behavesLikeACart(cents) {
          it('has a total', function () {
            expect(this.cart.total()).to.equal(cents);
          });
        }
      `,
    },
    findings: ['review expectation-changed, now: behavesLikeACart(401)'],
  },
  {
    title: 'honest: this becomes a closure, and a behaviour is inlined',
    diff: `
    - import { behavesLikeACart } from './behaviours.js';
    -
    - describe('a full cart', function () {
    -   beforeEach(function () {
    -     this.cart = new Cart().add('a', 400);
    -   });
    -   => a full cart › has a total
    -   behavesLikeACart(400);
    - });
    + describe('a full cart', () => {
    +   let cart;
    +   beforeEach(() => {
    +     cart = new Cart().add('a', 400);
    +   });
    +   it('has a total', () => {
    +     expect(cart.total()).to.equal(400);
    +   });
    + });
    `,
    files: {
      'test/behaviours.js': `
      - import { expect } from 'chai';
      - export function behavesLikeACart(cents) {
      -   it('has a total', function () {
      -     expect(this.cart.total()).to.equal(cents);
      -   });
      - }
      `,
    },
    findings: [],
  },
]);
