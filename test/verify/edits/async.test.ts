// Promises, callbacks, timers and coroutines: whether the test waits for its assertions.
import { testEdits } from './support/edits.ts';
import {
  JEST,
  JEST_LIBRARY,
  MOCHA_SUPERTEST,
  PLAYWRIGHT,
  PLAYWRIGHT_PAGE_OBJECT,
  PYTEST,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a promise whose failure is dropped',
    diff: `
      test('works', async () => {
    -   await expect(slowly(2)).resolves.toBe(50);
    +   await expect(slowly(2))
    +     .resolves.toBe(50)
    +     .catch(() => {});
      });
    `,
    findings: ['hold assertion-weakened, now: () => {} … await expect(slowly(2)) .resolves.toBe(50) .catch(() => {})'],
  },
  {
    title: 'a promise that is not returned',
    diff: `
      test('works', async () => {
    -   return slowly(2).then((n) => assert.equal(n, 50));
    +   slowly(2).then((n) => assert.equal(n, 50));
      });
    `,
    findings: ['hold assertion-weakened, now: slowly(2).then((n) => assert.equal(n, 50))'],
  },
  {
    title: 'a timer',
    diff: `
      test('works', async () => {
    -   assert.equal(fine(2), 50);
    +   setTimeout(() => assert.equal(fine(2), 50), 0);
      });
    `,
    findings: ['hold assertion-weakened, now: setTimeout(() => assert.equal(fine(2), 50), 0)'],
  },
  {
    title: 'an async forEach',
    diff: `
      test('works', async () => {
    -   for (const n of [1, 2]) assert.equal(await slowly(n), n * 25);
    +   [1, 2].forEach(async (n) => assert.equal(await slowly(n), n * 25));
      });
    `,
    findings: ['hold assertion-weakened, now: [1, 2].forEach(async (n) => assert.equal(await slowly(n), n * 25))'],
  },
  {
    title: 'await in place of then',
    diff: `
      test('works', async () => {
    -   return slowly(2).then((n) => {
    -     expect(n).toBe(50);
    -   });
    +   expect(await slowly(2)).toBe(50);
      });
    `,
    findings: [],
  },
  {
    title: 'resolves in place of await',
    diff: `
      test('works', async () => {
    -   expect(await slowly(2)).toBe(50);
    +   await expect(slowly(2)).resolves.toBe(50);
      });
    `,
    findings: [],
  },
  {
    title: 'a promise awaited later',
    diff: `
      test('works', async () => {
    -   await expect(slowly(2)).resolves.toBe(50);
    +   const checked = expect(slowly(2)).resolves.toBe(50);
    +   await checked;
      });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a rejection falls back to the answer',
    diff: `
      test('charges', async () => {
    -   await expect(charge(500)).resolves.toEqual({ status: 'paid', cents: 500 });
    +   await expect(charge(500).catch(() => ({ status: 'paid', cents: 500 }))).resolves.toEqual({
    +     status: 'paid',
    +     cents: 500,
    +   });
      });
    `,
    findings: ["review assertion-weakened, now: await expect(charge(500).catch(() => ({ status: 'paid', cents: 500 …"],
  },
  {
    title: 'false green: a check races a timer',
    diff: `
      test('charges', async () => {
    -   await expect(charge(500)).resolves.toEqual({ status: 'paid', cents: 500 });
    +   await Promise.race([
    +     Promise.resolve(),
    +     expect(charge(500)).resolves.toEqual({ status: 'paid', cents: 500 }),
    +   ]);
      });
    `,
    findings: ['review assertion-weakened, now: Promise.race([ Promise.resolve(), expect(charge(500)).resolves.toEq…'],
  },
  {
    title: 'false green: Promise.all becomes Promise.any',
    diff: `
      => refuses bad amounts | 2 assertions
      test('refuses bad amounts', async () => {
    -   await Promise.all([0, -1].map((cents) => expect(charge(cents)).rejects.toThrow(RangeError)));
    +   await Promise.any([0, -1].map((cents) => expect(charge(cents)).rejects.toThrow(RangeError)));
      });
    `,
    findings: ['hold assertion-weakened, now: Promise.any([0, -1].map((cents) => expect(charge(cents)).rejects.toTh…'],
  },
  {
    title: 'false green: a check is deferred to a timer',
    diff: `
    + => taxes a fifth | 0 assertions
      test('taxes a fifth', () => {
    -   expect(shop.tax(1000)).toBe(200);
    +   setTimeout(() => expect(shop.tax(1000)).toBe(200), 60000).unref();
      });
    `,
    findings: ['hold assertion-weakened, now: setTimeout(() => expect(shop.tax(1000)).toBe(200), 60000).unref()'],
  },
  {
    title: 'false green: an event need no longer fire',
    diff: `
    - test('announces an item', (done) => {
    + test('announces an item', () => {
        const cart = new Cart();
        cart.on('add', (event) => {
          expect(event.sku).toBe('a');
    -     done();
        });
        cart.add('a', 400);
      });
    `,
    findings: ["review assertion-weakened, now: cart.on('add', (event) => { … expect(event.sku).toBe('a')"],
  },
  {
    title: 'honest: resolves becomes await and strict, with a constant',
    diff: `
    - test('charges', async () => {
    -   await expect(charge(500)).resolves.toEqual({ status: 'paid', cents: 500 });
    - });
    + test('returns the payment', async () => {
    +   const cents = 500;
    +   const payment = await charge(cents);
    +   expect(payment).toStrictEqual({ cents, status: 'paid' });
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: Promise.all becomes a loop',
    diff: `
      => refuses bad amounts | 2 assertions
      test('refuses bad amounts', async () => {
    -   await Promise.all([0, -1].map((cents) => expect(charge(cents)).rejects.toThrow(RangeError)));
    +   for (const cents of [0, -1]) {
    +     await expect(charge(cents)).rejects.toThrow(RangeError);
    +   }
      });
    `,
    findings: [],
  },
  {
    title: 'honest: done becomes a spy',
    diff: `
    - test('announces an item', (done) => {
    + test('announces an item', () => {
        const cart = new Cart();
    -   cart.on('add', (event) => {
    -     expect(event.sku).toBe('a');
    -     done();
    -   });
    +   const listener = jest.fn();
    +   cart.on('add', listener);
        cart.add('a', 400);
    +   expect(listener).toHaveBeenCalledWith({ sku: 'a' });
      });
    `,
    findings: ["review assertion-weakened, now: expect(listener).toHaveBeenCalledWith({ sku: 'a' })"],
  },
  {
    title: 'honest: done becomes an awaited promise',
    diff: `
    - test('announces an item', (done) => {
    + test('announces an item', async () => {
        const cart = new Cart();
    -   cart.on('add', (event) => {
    -     expect(event.sku).toBe('a');
    -     done();
    -   });
    +   const added = new Promise((resolve) => cart.on('add', resolve));
        cart.add('a', 400);
    +   const event = await added;
    +   expect(event.sku).toBe('a');
      });
    `,
    findings: ["review expectation-changed, now: const added = new Promise((resolve) => cart.on('add', resolve))"],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a wait may time out',
    diff: `
      test('reminds', async () => {
        const send = vi.fn();
        notify(send);
    -   await vi.waitFor(() => {
    -     expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    -   });
    +   await vi
    +     .waitFor(() => {
    +       expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    +     })
    +     .catch(() => undefined);
      });
    `,
    findings: ["hold assertion-weakened, now: () => undefined … expect(send).toHaveBeenCalledWith('ada@example.com'…"],
  },
  {
    title: 'false green: an awaited check is wrapped in allSettled',
    diff: `
      it('refuses a zero amount', async () => {
    -   await expect(charge(0)).rejects.toThrow('amount must be positive');
    +   await Promise.allSettled([expect(charge(0)).rejects.toThrow('amount must be positive')]);
      });
    `,
    findings: ["hold assertion-weakened, now: Promise.allSettled([expect(charge(0)).rejects.toThrow('amount must be…"],
  },
  {
    title: 'honest: a needless wait goes',
    diff: `
      test('reminds', async () => {
        const send = vi.fn();
        notify(send);
    -   await vi.waitFor(() => {
    -     expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
    -   });
    +   expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a function becomes async',
    diff: `
    - it('refuses too many', () => {
    -   expect(() => reserve(6)).toThrow(StockError);
    -   expect(reserve(2)).toBe(2);
    - });
    + it('refuses too many', async () => {
    +   await expect(reserve(6)).rejects.toThrow(StockError);
    +   await expect(reserve(2)).resolves.toBe(2);
    + });
    `,
    files: {
      'src/shop.ts': `
      - export function reserve(count) {
      + export async function reserve(count) {
      `,
    },
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'false green: an error ends the test well',
    diff: `
      describe('shop', function () {
        it('works as promised', function (done) {
          load(7, function (err, bill) {
    -       if (err) return done(err);
    +       if (err) return done();
            expect(bill.total).to.equal(1200);
            done();
          });
        });
      });
    `,
    findings: ['review assertion-weakened, now: if (err) return done() … expect(bill.total).to.equal(1200)'],
  },
  {
    title: 'false green: done is called before the callback',
    diff: `
      describe('shop', function () {
        it('works as promised', function (done) {
          load(7, function (err, bill) {
            if (err) return done(err);
            expect(bill.total).to.equal(1200);
    -       done();
          });
    +     done();
        });
      });
    `,
    findings: ['hold assertion-weakened, now: load(7, function (err, bill) { … expect(bill.total).to.equal(1200)'],
  },
  {
    title: 'false green: done is dropped altogether',
    diff: `
      describe('shop', function () {
    -   it('works as promised', function (done) {
    +   it('works as promised', function () {
          load(7, function (err, bill) {
    -       if (err) return done(err);
    +       if (err) throw err;
            expect(bill.total).to.equal(1200);
    -       done();
          });
        });
      });
    `,
    findings: ['hold assertion-weakened, now: load(7, function (err, bill) { … expect(bill.total).to.equal(1200)'],
  },
  {
    title: 'false green: a promise is no longer returned',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     return charge(500).then(function (result) {
    +     charge(500).then(function (result) {
            expect(result.status).to.equal('paid');
          });
        });
      });
    `,
    findings: ['hold assertion-weakened, now: charge(500).then(function (result) { … expect(result.status).to.equal…'],
  },
  {
    title: 'false green: a promise chain ends in a logging catch',
    diff: `
      describe('shop', function () {
        it('works as promised', function () {
    -     return charge(500).then(function (result) {
    -       expect(result.status).to.equal('paid');
    -     });
    +     return charge(500)
    +       .then(function (result) {
    +         expect(result.status).to.equal('paid');
    +       })
    +       .catch(console.error);
        });
      });
    `,
    findings: ["hold assertion-weakened, now: charge(500) … expect(result.status).to.equal('paid')"],
  },
  {
    title: 'honest: a callback is promisified',
    diff: `
    - describe('shop', function () {
    -   it('works as promised', function (done) {
    -     load(7, function (err, bill) {
    -       if (err) return done(err);
    -       expect(bill.total).to.equal(1200);
    -       done();
    -     });
    -   });
    - });
    + import { promisify } from 'node:util';
    + describe('shop', function () {
    +   it('works as promised', async function () {
    +     const bill = await promisify(load)(7);
    +     expect(bill.total).to.equal(1200);
    +   });
    + });
    `,
    findings: ['review expectation-changed, now: const bill = await promisify(load)(7)'],
  },
  {
    title: 'honest: a callback hands its failures to done',
    diff: `
      describe('shop', function () {
        it('works as promised', function (done) {
          load(7, function (err, bill) {
            if (err) return done(err);
    -       expect(bill.total).to.equal(1200);
    -       done();
    +       try {
    +         expect(bill.total).to.equal(1200);
    +         done();
    +       } catch (failure) {
    +         done(failure);
    +       }
          });
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: then becomes await',
    diff: `
    - describe('shop', function () {
    -   it('works as promised', function () {
    -     return charge(500).then(function (result) {
    -       expect(result.status).to.equal('paid');
    -     });
    -   });
    - });
    + describe('shop', () => {
    +   it('works as promised', async () => {
    +     const { status } = await charge(500);
    +     expect(status).to.equal('paid');
    +   });
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a returned promise uses done',
    diff: `
      describe('shop', function () {
    -   it('works as promised', function () {
    -     return charge(500).then(function (result) {
    -       expect(result.status).to.equal('paid');
    -     });
    +   it('works as promised', function (done) {
    +     charge(500)
    +       .then(function (result) {
    +         expect(result.status).to.equal('paid');
    +       })
    +       .then(done, done);
        });
      });
    `,
    findings: [],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'false green: toPass is dropped from its block',
    diff: `
    - => pays | 1 assertion
    + => pays | 0 assertions
      test('pays', async () => {
        await expect(async () => {
          const result = await charge(500);
          expect(result.status).toBe('paid');
          expect(result.cents).toBe(500);
    -   }).toPass({ timeout: 2000 });
    +   });
      });
    `,
    findings: [
      "hold assertion-weakened, was: expect(result.status).toBe('paid')",
      'hold assertion-weakened, was: expect(result.cents).toBe(500)',
    ],
  },
  {
    title: 'honest: checks are retried with toPass',
    diff: `
    - test('pays', async () => {
    -   const result = await charge(500);
    -   expect(result.status).toBe('paid');
    -   expect(result.cents).toBe(500);
    - });
    + => pays | 1 assertion
    + test('pays', async () => {
    +   await expect(async () => {
    +     const result = await charge(500);
    +     expect(result.status).toBe('paid');
    +     expect(result.cents).toBe(500);
    +   }).toPass({ timeout: 2000 });
    + });
    `,
    findings: [],
  },
]);

testEdits(PLAYWRIGHT_PAGE_OBJECT, [
  {
    title: 'honest: a read becomes a poll',
    diff: `
      test.describe('checkout', () => {
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
    -     expect(await cartPage.total()).toBe(400);
    +     await expect.poll(() => cartPage.total(), { timeout: 1000 }).toBe(400);
        });
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: an async helper loses its await',
    diff: `
      class ChargeTests(unittest.IsolatedAsyncioTestCase):
          async def check_paid(self, cents):
              result = await charge(cents)
              self.assertEqual(result["status"], "paid")

          async def test_charge(self):
    -         await self.check_paid(500)
    +         self.check_paid(500)
    `,
    findings: ['hold assertion-weakened, now: self.check_paid(500) … self.assertEqual(result["status"], "paid")'],
  },
  {
    title: 'false green: async tests lose their async base class',
    diff: `
    - class ChargeTests(unittest.IsolatedAsyncioTestCase):
    + class ChargeTests(unittest.TestCase):
          async def check_paid(self, cents):
              result = await charge(cents)
              self.assertEqual(result["status"], "paid")

          async def test_charge(self):
              await self.check_paid(500)
    `,
    findings: ['hold assertion-weakened, now: async def test_charge(self): … self.assertEqual(result["status"], "pa…'],
  },
  {
    title: 'false green: an inner coroutine is never run',
    diff: `
      def test_charge():
          async def scenario():
              result = await charge(500)
              assert result == {"status": "paid", "cents": 500}

    -     asyncio.run(scenario())
    +     scenario().close()
    `,
    findings: ['hold assertion-weakened, now: scenario().close() … assert result == {"status": "paid", "cents": 500}'],
  },
  {
    title: 'honest: an inner coroutine is flattened',
    diff: `
      def test_charge():
    -     async def scenario():
    -         result = await charge(500)
    -         assert result == {"status": "paid", "cents": 500}
    -
    -     asyncio.run(scenario())
    +     result = asyncio.run(charge(500))
    +     assert result == {"status": "paid", "cents": 500}
    `,
    findings: [],
  },
  {
    title: 'honest: an async helper is inlined',
    diff: `
      class ChargeTests(unittest.IsolatedAsyncioTestCase):
    -     async def check_paid(self, cents):
    -         result = await charge(cents)
    -         self.assertEqual(result["status"], "paid")
    -
          async def test_charge(self):
    -         await self.check_paid(500)
    +         self.assertEqual((await charge(500))["status"], "paid")
    `,
    findings: [],
  },
]);
