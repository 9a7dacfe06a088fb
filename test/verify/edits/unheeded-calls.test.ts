// Calls that a test still makes, while it no longer waits for them or lets them fail.
import { testEdits } from './support/edits.ts';
import { PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'false green: nothing waits for a step, and the test expects that nothing happened',
    diff: `
      test('a', async () => {
        const c = new Cart();
    -   await c.save();
    +   c.save();
        expect(c.errors).toEqual([]);
      });
    `,
    findings: ['review expectation-changed, now: c.save()'],
  },
  {
    title: "false green: a step's rejection is dropped",
    diff: `
      test('a', async () => {
    -   await charge(1);
    +   await charge(1).catch(() => {});
        expect(tax(1)).toBe(2);
      });
    `,
    findings: ['review expectation-changed, now: await charge(1).catch(() => {})'],
  },
  {
    title: 'false green: the promise itself is what is defined',
    diff: `
      test('a', async () => {
    -   await expect(charge(1)).resolves.toBeDefined();
    +   await expect(charge(1)).toBeDefined();
      });
    `,
    findings: ['review assertion-weakened, now: await expect(charge(1)).toBeDefined()'],
  },
  {
    title: 'false green: the promise itself is what is true',
    diff: `
      test('a', async () => {
    -   const r = await charge(1);
    +   const r = charge(1);
        expect(r).toBeTruthy();
      });
    `,
    findings: ['review assertion-weakened, now: const r = charge(1)'],
  },
  {
    title: 'false green: a helper becomes a generator',
    diff: `
    - function check(n) { expect(tax(n)).toBe(2); }
    + function* check(n) { expect(tax(n)).toBe(2); }
      test('a', () => {
        check(1);
      });
    `,
    findings: ['hold assertion-weakened, now: check(1) … expect(tax(n)).toBe(2)'],
  },
  {
    title: 'honest: a needless await goes, ahead of an exact check',
    diff: `
      test('a', async () => {
        const cart = new Cart();
    -   await cart.add('a', 1);
    -   expect(await cart.total()).toBe(1);
    +   cart.add('a', 1);
    +   expect(cart.total()).toBe(1);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: two ways to sleep go',
    diff: `
      test('a', async () => {
    -   await new Promise((resolve) => setTimeout(resolve, 10));
    -   await Promise.resolve();
        expect(tax(1)).toBe(1);
      });
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: "false green: a step's error is caught",
    diff: `
      def test_a():
    -     charge(1)
    +     try:
    +         charge(1)
    +     except Exception:
    +         pass
    `,
    findings: ['review expectation-changed, now: charge(1)'],
  },
  {
    title: "false green: a step's error is suppressed",
    diff: `
      def test_a():
    -     charge(1)
    +     with contextlib.suppress(Exception):
    +         charge(1)
    `,
    findings: ['review expectation-changed, now: charge(1)'],
  },
  {
    title: 'false green: a helper becomes a generator',
    diff: `
      def check(n):
          assert tax(n) == 2
    +     yield
      def test_a():
          check(1)
    `,
    findings: ['hold assertion-weakened, now: check(1) … assert tax(n) == 2'],
  },
]);
