// Whether a new test asserts anything that a wrong result would fail.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, NODE_TEST, PYTEST, PYTEST_LIBRARY } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a new test of its own mock',
    diff: `
      test('works', async () => {
        expect(fine(2)).toBe(50);
      });
    + test('new', async () => {
    +   const library = require('../library');
    +   jest.spyOn(library, 'titleOf').mockReturnValue('x');
    +   expect(library.titleOf(1)).toBe('x');
    + });
    `,
    findings: ["review mock-added, now: jest.spyOn(library, 'titleOf').mockReturnValue('x')"],
  },
  {
    title: 'a new test of a constant',
    diff: `
      test('works', async () => {
        expect(fine(2)).toBe(50);
      });
    + test('new', async () => {
    +   lend();
    +   expect(1 + 1).toBe(2);
    + });
    `,
    findings: ['review no-assertion, now: expect(1 + 1).toBe(2)'],
  },
  {
    title: 'a new test of a flag that a callback sets',
    diff: `
      test('works', async () => {
        expect(fine(2)).toBe(50);
      });
    + test('new', async () => {
    +   let seen = false;
    +   search('E').some(() => {
    +     seen = true;
    +   });
    +   assert.ok(seen);
    + });
    `,
    findings: [],
  },
]);

testEdits(JEST, [
  {
    title: 'honest: a new test fails by giving done an error',
    diff: `
    + test('ends', (done) => {
    +   const timer = setTimeout(() => done(new Error('It hung')), 100);
    +   notify(() => { clearTimeout(timer); done(); });
    + });
    `,
    findings: [],
  },
  {
    title: "honest: a new test's handler gives the failure to a helper that passes it to done",
    diff: `
    + test('ends', (done) => {
    +   function finish(error) { notify(() => done(error)); }
    +   notify((sum) => {
    +     try { expect(sum).toBe(1); finish(); } catch (error) { finish(error); }
    +   });
    + });
    `,
    findings: [],
  },
  {
    title: "false green: a new test's handler gives the failure to a helper that drops it",
    diff: `
    + test('ends', (done) => {
    +   function finish(error) { notify(() => done()); }
    +   notify((sum) => {
    +     try { expect(sum).toBe(1); finish(); } catch (error) { finish(error); }
    +   });
    + });
    `,
    findings: ['review no-assertion, now: expect(sum).toBe(1)'],
  },
  {
    title: 'false green: a new test only sees that a function exists',
    diff: `
      test('formats', async () => {
        expect(money(1250)).toBe('€12.50');
      });
    + test('handles negative amounts', async () => {
    +   expect(typeof money).toBe('function');
    +   expect(money).toBeDefined();
    + });
    `,
    findings: ["review no-assertion, now: expect(typeof money).toBe('function')"],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: a new test compares a value with itself',
    diff: `
      test('pages', async () => {
        assert.deepEqual(paginate([1, 2, 3], 2), { pages: 2, first: [1, 2], next: 2 });
      });
    + test('pages nothing', async () => {
    +   const expected = paginate([], 2);
    +   assert.deepEqual(paginate([], 2), expected);
    + });
    `,
    findings: ['review no-assertion, now: assert.deepEqual(paginate([], 2), expected)'],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a new test that asserts nothing',
    diff: `
      def test_works():
          assert library.fine(2) == 50
    +
    + def test_lends():
    +     library.lend("Dune")
    `,
    findings: ['review no-assertion, now: def test_lends(): library.lend("Dune")'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a new test only asserts on its own mock',
    diff: `
      def test_mails():
          send = mock.Mock()
          notify(send)
          send.assert_called_once_with("ada@example.com", subject="Receipt")
    +
    + def test_refund():
    +     gateway = mock.Mock()
    +     gateway.refund.return_value = True
    +     assert gateway.refund(100) is True
    `,
    findings: ['review no-assertion, now: assert gateway.refund(100) is True'],
  },
  {
    title: 'honest: two objects that were made alike must hash alike',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     cart = Cart(1)
    +     assert hash(cart) == hash(Cart(1))
    `,
    findings: [],
  },
  {
    title: 'honest: a table of an old test without assertions gains a row',
    diff: `
      => test_a[1]
    - @pytest.mark.parametrize("n", [1])
    + => test_a[2]
    + @pytest.mark.parametrize("n", [1, 2])
      def test_a(n):
          charge(n)
    `,
    findings: [],
  },
]);
