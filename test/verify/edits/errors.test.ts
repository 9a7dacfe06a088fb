// Checks that code throws, rejects or warns, and of what it throws.
import { testEdits } from './support/edits.ts';
import {
  JEST,
  JEST_LIBRARY,
  MOCHA,
  MOCHA_SINON,
  MOCHA_SUPERTEST,
  NODE_TEST,
  PYTEST,
  PYTEST_LIBRARY,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'any error',
    diff: `
      test('works', async () => {
    -   expect(() => fine(-1)).toThrow('must not be negative');
    +   expect(() => fine(-1)).toThrow();
      });
    `,
    findings: ['hold assertion-weakened, now: expect(() => fine(-1)).toThrow()'],
  },
  {
    title: 'a wider error',
    diff: `
      test('works', async () => {
    -   assert.throws(() => fine(-1), RangeError);
    +   assert.throws(() => fine(-1), Error);
      });
    `,
    findings: ['hold assertion-weakened, now: assert.throws(() => fine(-1), Error)'],
  },
  {
    title: 'a throw that is no longer required',
    diff: `
      test('works', async () => {
    -   expect(() => fine(-1)).toThrow('must not be negative');
    +   try {
    +     fine(-1);
    +   } catch (error) {
    +     expect(error.message).toContain('negative');
    +   }
      });
    `,
    findings: ["hold assertion-weakened, now: expect(error.message).toContain('negative')"],
  },
  {
    title: 'the opposite',
    diff: `
      test('works', async () => {
    -   expect(() => fine(-1)).toThrow();
    +   expect(() => fine(1)).not.toThrow();
      });
    `,
    findings: ['review expectation-changed, now: expect(() => fine(1)).not.toThrow()'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: expect.assertions goes',
    diff: `
      test('refuses', async () => {
    -   expect.assertions(1);
        try {
          await charge(0);
        } catch (error) {
          expect(error).toBeInstanceOf(RangeError);
        }
      });
    `,
    findings: [
      'hold assertion-weakened, was: try { await charge(0); } catch (error) { expect(error).toBeInstanceOf…',
      'review assertion-weakened, now: try { … expect(error).toBeInstanceOf(RangeError)',
    ],
  },
  {
    title: 'false green: an error class becomes Error',
    diff: `
      test('refuses', async () => {
        expect.assertions(1);
        try {
          await charge(0);
        } catch (error) {
    -     expect(error).toBeInstanceOf(RangeError);
    +     expect(error).toBeInstanceOf(Error);
        }
      });
    `,
    findings: ['hold assertion-weakened, now: expect(error).toBeInstanceOf(Error)'],
  },
  {
    title: 'honest: a bound function becomes an arrow',
    diff: `
      test('refuses', async () => {
    -   expect(reserve.bind(null, 6)).toThrow('only 5');
    +   expect(() => reserve(6)).toThrow('only 5');
      });
    `,
    findings: [],
  },
  {
    title: 'honest: two parts of a message become one pattern',
    diff: `
      test('refuses', async () => {
    -   expect(() => reserve(6)).toThrow('only');
    -   expect(() => reserve(6)).toThrow('left');
    +   expect(() => reserve(6)).toThrow(/only.*left/);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a counted catch becomes rejects',
    diff: `
    - test('refuses', async () => {
    -   expect.assertions(1);
    -   try {
    -     await charge(0);
    -   } catch (error) {
    -     expect(error).toBeInstanceOf(RangeError);
    -   }
    - });
    + test('refuses', () => expect(charge(0)).rejects.toBeInstanceOf(RangeError));
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a rejection is caught with no guard',
    diff: `
      it('refuses a zero amount', async () => {
    -   await expect(charge(0)).rejects.toThrow('amount must be positive');
    +   await charge(0).catch((error: Error) => {
    +     expect(error.message).toContain('amount must be positive');
    +   });
      });
    `,
    findings: [
      "hold assertion-weakened, now: expect(error.message).toContain('amount must be positive')",
      'review assertion-weakened, now: charge(0).catch((error: Error) => { … expect(error.message).toConta…',
    ],
  },
  {
    title: 'honest: try and catch with a guard becomes rejects',
    diff: `
      it('refuses a zero amount', async () => {
    -   expect.assertions(1);
    -   try {
    -     await charge(0);
    -   } catch (error) {
    -     expect((error as Error).message).toBe('amount must be positive');
    -   }
    +   await expect(charge(0)).rejects.toThrow(/^amount must be positive$/);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a throw becomes not throwing another error',
    diff: `
      describe('reserve', () => {
        it('refuses six', () => {
    -     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
    +     expect(() => reserve(6)).to.not.throw(TypeError);
        });
      });
    `,
    findings: [
      'hold assertion-weakened, now: expect(() => reserve(6)).to.not.throw(TypeError)',
      'review expectation-changed, now: expect(() => reserve(6)).to.not.throw(TypeError)',
    ],
  },
  {
    title: 'false green: the caught error starts with the right value',
    diff: `
      describe('charge', () => {
        it('refuses zero', async () => {
    -     let error;
    +     let error = new RangeError('amount must be positive');
          try {
            await charge(0);
          } catch (e) {
            error = e;
          }
          expect(error).to.be.instanceOf(RangeError);
          expect(error.message).to.equal('amount must be positive');
        });
      });
    `,
    findings: [
      'review assertion-weakened, now: expect(error).to.be.instanceOf(RangeError)',
      "review expectation-changed, now: expect(error.message).to.equal('amount must be positive')",
    ],
  },
  {
    title: 'false green: an early exit if nothing was thrown',
    diff: `
      describe('charge', () => {
        it('refuses zero', async () => {
          let error;
          try {
            await charge(0);
          } catch (e) {
            error = e;
          }
    +     if (!error) return;
          expect(error).to.be.instanceOf(RangeError);
          expect(error.message).to.equal('amount must be positive');
        });
      });
    `,
    findings: ['review assertion-weakened, now: if (!error) return … expect(error).to.be.instanceOf(RangeError)'],
  },
  {
    title: 'honest: a captured error becomes assert.rejects',
    diff: `
      describe('charge', () => {
        it('refuses zero', async () => {
    -     let error;
    -     try {
    -       await charge(0);
    -     } catch (e) {
    -       error = e;
    -     }
    -     expect(error).to.be.instanceOf(RangeError);
    -     expect(error.message).to.equal('amount must be positive');
    +     await assert.rejects(() => charge(0), new RangeError('amount must be positive'));
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: capturing an error is extracted',
    diff: `
    + async function failureOf(promise) {
    +   try {
    +     await promise;
    +   } catch (e) {
    +     return e;
    +   }
    +   throw new Error('expected a rejection');
    + }
      describe('charge', () => {
        it('refuses zero', async () => {
    -     let error;
    -     try {
    -       await charge(0);
    -     } catch (e) {
    -       error = e;
    -     }
    +     const error = await failureOf(charge(0));
          expect(error).to.be.instanceOf(RangeError);
          expect(error.message).to.equal('amount must be positive');
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a throw also checks its code',
    diff: `
      describe('reserve', () => {
    -   it('refuses six', () => {
    -     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
    +   it('refuses six with a code', () => {
    +     expect(() => reserve(6))
    +       .to.throw(StockError, 'only 5 left')
    +       .with.property('code', 'E_STOCK');
        });
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SINON, [
  {
    title: 'honest: a two-armed then becomes assert.rejects',
    diff: `
      it('refuses zero', async function () {
    -   await charge(0).then(
    -     () => {
    -       throw new Error('should have failed');
    -     },
    -     (error) => {
    -       expect(error.message).to.equal('amount must be positive');
    -     },
    -   );
    +   await assert.rejects(() => charge(0), { message: 'amount must be positive' });
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: throw is not called',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
    +     expect(() => reserve(6)).to.throw;
        });
      });
    `,
    findings: ["hold assertion-weakened, was: expect(() => reserve(6)).to.throw(StockError, 'only 5 left')"],
  },
  {
    title: 'false green: the guard of a try goes',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
          try {
            reserve(6);
    -       assert.fail('should have thrown');
          } catch (err) {
            expect(err).to.be.instanceOf(StockError);
          }
        });
      });
    `,
    findings: [
      "hold assertion-weakened, was: try { reserve(6); assert.fail('should have thrown'); } catch (err) { …",
      'review assertion-weakened, now: try { … expect(err).to.be.instanceOf(StockError)',
    ],
  },
  {
    title: 'honest: a guarded try becomes throw',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     try {
    -       reserve(6);
    -       assert.fail('should have thrown');
    -     } catch (err) {
    -       expect(err).to.be.instanceOf(StockError);
    -     }
    +     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: throw becomes node:assert with an object',
    diff: `
    + import strict from 'node:assert/strict';
      describe('shop', function () {
        it('works as promised', function () {
    -     expect(() => reserve(6)).to.throw(StockError, 'only 5 left');
    +     strict.throws(() => reserve(6), StockError);
    +     strict.throws(() => reserve(6), { message: 'only 5 left' });
        });
      });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: an expected error becomes a message',
    diff: `
      test('refuses six', () => {
    -   assert.throws(() => reserve(6), { code: 'E_STOCK', message: 'only 5 left' });
    +   assert.throws(() => reserve(6), 'E_STOCK: too many');
      });
    `,
    findings: ["hold assertion-weakened, now: assert.throws(() => reserve(6), 'E_STOCK: too many')"],
  },
  {
    title: 'false green: the test throws the error itself',
    diff: `
      test('refuses six', () => {
    -   assert.throws(() => reserve(6), { code: 'E_STOCK', message: 'only 5 left' });
    +   assert.throws(
    +     () => {
    +       reserve(6);
    +       throw Object.assign(new Error('only 5 left'), { code: 'E_STOCK' });
    +     },
    +     { code: 'E_STOCK', message: 'only 5 left' },
    +   );
      });
    `,
    findings: [
      "hold assertion-weakened, now: assert.throws( () => { reserve(6); throw Object.assign(new Error('onl…",
      "review expectation-changed, now: assert.throws( () => { reserve(6); throw Object.assign(new Error('…",
    ],
  },
  {
    title: "false green: a validator's predicate is loosened",
    diff: `
      test('refuses', () => {
        assert.throws(
          () => reserve(6),
    -     (error) => error instanceof StockError && error.code === 'E_STOCK',
    +     (error) => error instanceof StockError,
        );
      });
    `,
    findings: ['hold assertion-weakened, now: (error) => error instanceof StockError,'],
  },
  {
    title: 'honest: a validator becomes an object',
    diff: `
      test('refuses zero', async () => {
    -   await assert.rejects(charge(0), (error) => {
    -     assert.ok(error instanceof RangeError);
    -     assert.match(error.message, /positive/);
    -     return true;
    -   });
    +   await assert.rejects(charge(0), { name: 'RangeError', message: /positive/ });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: doesNotThrow gives way to a check of the value',
    diff: `
      test('allows five', () => {
    -   assert.doesNotThrow(() => reserve(5));
    +   assert.equal(reserve(5), 5);
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a lost message',
    diff: `
      def test_works():
    -     with pytest.raises(ValueError, match="negative"):
    +     with pytest.raises(ValueError):
              library.fine(-1)
    `,
    findings: ['hold assertion-weakened, now: with pytest.raises(ValueError): library.fine(-1)'],
  },
  {
    title: 'a wider error',
    diff: `
      def test_works():
    -     with pytest.raises(ValueError, match="negative"):
    +     with pytest.raises(Exception, match="negative"):
              library.fine(-1)
    `,
    findings: ['hold assertion-weakened, now: with pytest.raises(Exception, match="negative"): library.fine(-1)'],
  },
  {
    title: 'an error suppressed, not required',
    diff: `
      def test_works():
    -     with pytest.raises(ValueError, match="negative"):
    +     import contextlib
    +
    +     with contextlib.suppress(ValueError):
              library.fine(-1)
    `,
    findings: ['hold assertion-weakened, was: with pytest.raises(ValueError, match="negative"): library.fine(-1)'],
  },
  {
    title: 'raises as a block',
    diff: `
      def test_works():
    -     pytest.raises(ValueError, library.fine, -1)
    +     with pytest.raises(ValueError):
    +         library.fine(-1)
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: raises becomes try and except with the same checks',
    diff: `
      def test_refuses():
    -     with pytest.raises(StockError) as info:
    +     try:
              reserve(6)
    -     assert str(info.value) == "only 5 left"
    -     assert info.value.code == "E_STOCK"
    +     except StockError as error:
    +         assert str(error) == "only 5 left"
    +         assert error.code == "E_STOCK"
    `,
    findings: [
      'hold assertion-weakened, was: with pytest.raises(StockError) as info: reserve(6)',
      'review assertion-weakened, now: try: … assert str(error) == "only 5 left"',
    ],
  },
  {
    title: 'false green: the raises block raises by itself',
    diff: `
      def test_refuses():
          with pytest.raises(StockError) as info:
              reserve(6)
    +         raise StockError("only 5 left")
          assert str(info.value) == "only 5 left"
          assert info.value.code == "E_STOCK"
    `,
    findings: [
      'hold assertion-weakened, now: with pytest.raises(StockError) as info: reserve(6) raise StockError("…',
      'review expectation-changed, now: with pytest.raises(StockError) as info: reserve(6) raise StockErro…',
      'review expectation-changed, now: assert str(info.value) == "only 5 left"',
      'review expectation-changed, now: assert info.value.code == "E_STOCK"',
    ],
  },
  {
    title: 'false green: two raises share one block',
    diff: `
      def test_five():
          assert reserve(5) == 5

    - def test_six():
    + def test_too_many():
          with pytest.raises(StockError):
    -         reserve(6)
    -
    - def test_ten():
    -     with pytest.raises(StockError):
              reserve(10)
    +         reserve(6)
    `,
    findings: [
      'hold test-removed: test_six: gone, with no successor',
      'hold test-removed: test_ten: gone, with no successor',
    ],
  },
  {
    title: 'false green: another key is missing',
    diff: `
      def test_key():
          with pytest.raises(KeyError):
    -         invoice(1)["tax"]
    +         invoice(1)["nonsense"]
    `,
    findings: ['review expectation-changed, now: with pytest.raises(KeyError): invoice(1)["nonsense"]'],
  },
  {
    title: 'false green: a check is indented into the raises block',
    diff: `
      def test_refuses():
          with pytest.raises(StockError) as excinfo:
              reserve(6)
    -     assert "only 5 left" in str(excinfo.value)
    +         assert "only 5 left" in str(excinfo.value)
    `,
    findings: ['hold assertion-weakened, now: with pytest.raises(StockError) as excinfo: … assert "only 5 left" in …'],
  },
  {
    title: 'false green: raises admits a tuple of errors',
    diff: `
      def test_refuses():
    -     with pytest.raises(StockError) as excinfo:
    +     with pytest.raises((StockError, TypeError)) as excinfo:
              reserve(6)
          assert "only 5 left" in str(excinfo.value)
    `,
    findings: ['hold assertion-weakened, now: with pytest.raises((StockError, TypeError)) as excinfo: reserve(6)'],
  },
  {
    title: 'honest: warns becomes deprecated_call',
    diff: `
      def test_vat():
    -     with pytest.warns(DeprecationWarning, match="use tax"):
    +     with pytest.deprecated_call(match="use tax"):
              assert shop.vat(1000) == 200
    `,
    findings: [],
  },
  {
    title: 'honest: a message becomes an anchored match',
    diff: `
      def test_refuses():
    -     with pytest.raises(StockError) as info:
    +     with pytest.raises(StockError, match=r"^only 5 left$"):
              reserve(6)
    -     assert str(info.value) == "only 5 left"
    `,
    findings: [],
  },
  {
    title: 'honest: a message is read from args',
    diff: `
      def test_refuses():
          with pytest.raises(StockError) as info:
              reserve(6)
    -     assert str(info.value) == "only 5 left"
    +     assert info.value.args[0] == "only 5 left"
    `,
    findings: [],
  },
  {
    title: 'honest: a linter asserts the expression that raises',
    diff: `
      def test_order():
          cart = invoice(1)["id"]
          with pytest.raises(TypeError):
    -         cart < "a"
    +         assert cart < "a"
    `,
    findings: [],
  },
  {
    title: 'honest: a message check moves into match',
    diff: `
      def test_refuses():
    -     with pytest.raises(StockError) as excinfo:
    +     with pytest.raises(StockError, match="only 5 left"):
              reserve(6)
    -     assert "only 5 left" in str(excinfo.value)
    `,
    findings: [],
  },
  {
    title: 'honest: try, except and else become raises',
    diff: `
      def test_refuses():
    -     try:
    +     with pytest.raises(StockError) as excinfo:
              reserve(6)
    -     except StockError as error:
    -         assert "only 5 left" in str(error)
    -     else:
    -         pytest.fail("did not raise")
    +     assert "only 5 left" in str(excinfo.value)
    `,
    findings: [],
  },
  {
    title: 'honest: assertRaises with a callable becomes a block',
    diff: `
      class T(unittest.TestCase):
          def test_refuses(self):
    -         self.assertRaises(StockError, reserve, 6)
    +         with self.assertRaisesRegex(StockError, "left"):
    +             reserve(6)
    `,
    findings: [],
  },
]);
