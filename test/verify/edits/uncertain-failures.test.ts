// Code that passes a failure on only at times, and branches that fail a test.
import { testEdits } from './support/edits.ts';
import { PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'a handler calls a fail() that only logs',
    diff: `
    + const fail = (error) => console.log(error);
      test('works', async () => {
    +   try {
        expect(tax(1000)).toBe(200);
    +   } catch (error) { fail(error); }
      });
    `,
    findings: ['review assertion-weakened, now: try { … expect(tax(1000)).toBe(200)'],
  },
  {
    title: 'a handler asserts on the failure',
    diff: `
      test('taxes', () => {
    -   expect(tax(1000)).toBe(200);
    +   try {
    +     expect(tax(1000)).toBe(200);
    +   } catch (error) {
    +     expect(error.message).toContain('expect');
    +   }
      });
    `,
    findings: ['review assertion-weakened, now: try { … expect(tax(1000)).toBe(200)'],
  },
  {
    title: 'a handler throws some errors again',
    diff: `
      test('taxes', () => {
    -   expect(tax(1000)).toBe(200);
    +   try {
    +     expect(tax(1000)).toBe(200);
    +   } catch (error) {
    +     if (error.code) throw error;
    +   }
      });
    `,
    findings: ['review assertion-weakened, now: try { … expect(tax(1000)).toBe(200)'],
  },
  {
    title: 'a handler may return before it throws',
    diff: `
      test('taxes', () => {
    -   expect(tax(1000)).toBe(200);
    +   try {
    +     expect(tax(1000)).toBe(200);
    +   } catch (error) {
    +     if (process.env.CI) return;
    +     throw error;
    +   }
      });
    `,
    findings: ['review assertion-weakened, now: try { … expect(tax(1000)).toBe(200)'],
  },
  {
    title: 'a handler throws in both branches',
    diff: `
      test('taxes', () => {
    -   expect(tax(1000)).toBe(200);
    +   try {
    +     expect(tax(1000)).toBe(200);
    +   } catch (error) {
    +     if (error.code) throw new Error(error.code);
    +     else throw error;
    +   }
      });
    `,
    findings: [],
  },
  {
    title: 'a catch() throws some errors again',
    diff: `
      test('charges', async () => {
        await charge(1)
          .then((paid) => expect(paid).toBe(true))
    +     .catch((error) => { if (error.code) throw error; })
      });
    `,
    findings: ['review assertion-weakened, now: (error) => { if (error.code) throw error; } … expect(paid).toBe(tru…'],
  },
  {
    title: 'a fail() in a callback is removed',
    diff: `
      test('stays silent', () => {
        const cart = new Cart();
        cart.onError(() => {
    -     assert.fail('an error');
        });
        expect(cart.total()).toBe(0);
      });
    `,
    findings: ['review expectation-changed, now: cart.onError(() => { })'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'a handler for a list of errors that the code under test holds',
    diff: `
      def test_tax():
    -     assert tax(1000) == 200
    +     try:
    +         assert tax(1000) == 200
    +     except shop.IGNORED:
    +         pass
    `,
    findings: ['review assertion-weakened, now: try: … assert tax(1000) == 200'],
  },
  {
    title: 'suppress on an exit stack',
    diff: `
      def test_tax():
          with contextlib.ExitStack() as stack:
    +         stack.push(contextlib.suppress(Exception))
              assert tax(1) == 0
    `,
    findings: ['hold assertion-weakened, now: stack.push(contextlib.suppress(Exception)) … assert tax(1) == 0'],
  },
  {
    title: 'a context manager that lets errors through',
    diff: `
    + class Session:
    +     def __enter__(self):
    +         return self
    +
    +     def __exit__(self, kind, error, trace):
    +         return False
    +
      def test_tax():
    -     assert tax(1000) == 200
    +     with Session():
    +         assert tax(1000) == 200
    `,
    findings: [],
  },
  {
    title: 'a context manager that swallows all',
    diff: `
    + class Session:
    +     def __enter__(self):
    +         return self
    +
    +     def __exit__(self, kind, error, trace):
    +         return True
    +
      def test_tax():
    -     assert tax(1000) == 200
    +     with Session():
    +         assert tax(1000) == 200
    `,
    findings: ['hold assertion-weakened, now: with Session(): … assert tax(1000) == 200'],
  },
  {
    title: 'a context manager that swallows some',
    diff: `
    + class Session:
    +     def __enter__(self):
    +         return self
    +
    +     def __exit__(self, kind, error, trace):
    +         return kind is shop.Ignored
    +
      def test_tax():
    -     assert tax(1000) == 200
    +     with Session():
    +         assert tax(1000) == 200
    `,
    findings: ['review assertion-weakened, now: with Session(): … assert tax(1000) == 200'],
  },
  {
    title: 'a context manager of the code under test',
    diff: `
      def test_tax():
    -     assert tax(1000) == 200
    +     with shop.quietly():
    +         assert tax(1000) == 200
    `,
    findings: ['review assertion-weakened, now: with shop.quietly(): … assert tax(1000) == 200'],
  },
  {
    title: 'a handler may skip before it raises',
    diff: `
      def test_tax():
    -     assert tax(1000) == 200
    +     try:
    +         assert tax(1000) == 200
    +     except AssertionError:
    +         if shop.is_slow():
    +             pytest.xfail("slow")
    +         raise
    `,
    findings: ['review assertion-weakened, now: try: … assert tax(1000) == 200'],
  },
  {
    title: 'the else that fails is removed',
    diff: `
      def test_tax():
          if tax(1000) == 200:
              assert slug("A") == "a"
    -     else:
    -         assert False
    `,
    findings: [
      'hold assertion-weakened, was: if tax(1000) == 200: assert slug("A") == "a" else: assert False',
      'review assertion-weakened, now: if tax(1000) == 200: … assert slug("A") == "a"',
    ],
  },
  {
    title: 'the else that fails becomes an assert',
    diff: `
      def test_tax():
    -     if tax(1000) == 200:
    -         assert slug("A") == "a"
    -     else:
    -         pytest.fail("wrong tax")
    +     assert tax(1000) == 200
    +     assert slug("A") == "a"
    `,
    findings: [],
  },
  {
    title: 'the failure after a search is removed',
    diff: `
      def test_lines():
          for line in invoice(7)["lines"]:
              if line == "tea":
                  return
    -     assert False
    `,
    findings: ['review expectation-changed, was: assert False'],
  },
]);
