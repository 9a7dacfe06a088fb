// New assertions that check nothing, beside others that do, and new tests of a copy of the code.
import { testEdits } from './support/edits.ts';
import { JEST, MOCHA, PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'after a return',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   return;
    +   expect(money(3)).toBe('x');
    + });
    `,
    findings: ["review no-assertion, now: expect(money(3)).toBe('x')"],
  },
  {
    title: 'in a loop over nothing',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   for (const cents of []) expect(money(cents)).toBe('x');
    + });
    `,
    findings: ["review no-assertion, now: expect(money(cents)).toBe('x')"],
  },
  {
    title: 'in a function that nothing calls',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   const onPaid = () => expect(money(3)).toBe('x');
    + });
    `,
    findings: ["review no-assertion, now: const onPaid = () => expect(money(3)).toBe('x')"],
  },
  {
    title: 'honest: in a function that is handed over',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   const onPaid = () => expect(money(3)).toBe('x');
    +   notify(onPaid);
    + });
    `,
    findings: [],
  },
  {
    title: 'a matcher that is not called',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   const spy = vi.fn();
    +   notify(spy);
    +   expect(spy).toHaveBeenCalled;
    + });
    `,
    findings: ['review no-assertion, now: expect(spy).toHaveBeenCalled'],
  },
  {
    title: 'no matcher',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   expect(money(3) === 'x');
    + });
    `,
    findings: ["review no-assertion, now: expect(money(3) === 'x')"],
  },
  {
    title: 'not awaited',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   expect(charge(3)).resolves.toBe(3);
    + });
    `,
    findings: ['review no-assertion, now: expect(charge(3)).resolves.toBe(3)'],
  },
  {
    title: 'added to an old test',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
    +   expect(money(2)).toBeDefined;
      });
    `,
    findings: ['review no-assertion, now: expect(money(2)).toBeDefined'],
  },
  {
    title: 'honest: an old one in a test that gains a real one',
    diff: `
      test('formats', () => {
        expect(money(1)).toBeDefined;
    +   expect(money(2)).toBe('€0.02');
      });
    `,
    findings: [],
  },
  {
    title: "honest: a helper's check that the test does not ask for",
    diff: `
      const expectMoney = (cents, text) => {
        if (text) expect(money(cents)).toBe(text);
      };
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   expectMoney(3);
    + });
    `,
    findings: [],
  },
  {
    title: 'a file that tests its own copy',
    files: {
      'test/slug.test.ts': `
      + import { expect, test } from 'vitest';
      + const slug = (title) => title.toLowerCase();
      + test('lowers', () => {
      +   expect(slug('A')).toBe('a');
      + });
      `,
    },
    findings: ['review no-assertion, now: const slug = (title) => title.toLowerCase()'],
  },
  {
    title: 'honest: a local wrapper of the real code',
    files: {
      'test/slug.test.ts': `
      + import { expect, test } from 'vitest';
      + import { money } from '../src/shop';
      + const lower = (cents) => money(cents).toLowerCase();
      + test('lowers', () => {
      +   expect(lower(1)).toBe('€0.01');
      + });
      `,
    },
    findings: [],
  },
  {
    title: 'false green: a new test asserts only if something is thrown',
    diff: `
      test('old', () => {
        expect(tax(0)).toBe(0);
      });
    + test('a', () => {
    +   try { charge(-1); } catch (e) { expect(e.message).toBe('x'); }
    + });
    `,
    findings: ["review no-assertion, now: expect(e.message).toBe('x')"],
  },
]);

testEdits(JEST, [
  {
    title: "in a loop that the runner's count shows to be empty",
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + => new | 1 assertion
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   for (const line of invoice(0).lines) expect(line.cents).toBe(1);
    + });
    `,
    findings: ['review no-assertion, now: expect(line.cents).toBe(1)'],
  },
  {
    title: 'honest: in a loop that ran',
    diff: `
      test('formats', () => {
        expect(money(1)).toBe('€0.01');
      });
    + => new | 2 assertions
    + test('new', async () => {
    +   expect(money(2)).toBe('€0.02');
    +   for (const line of invoice(0).lines) expect(line.cents).toBe(1);
    + });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'honest: a callback for errors, in a test that hands done on',
    diff: `
    + it('new', (done) => {
    +   expect(money(2)).to.equal('€0.02');
    +   notify({ end: done }, (error) => assert.ok(!error));
    + });
    `,
    findings: [],
  },
  {
    title: 'a property that chai lacks',
    diff: `
    + it('new', () => {
    +   expect(money(2)).to.equal('€0.02');
    +   expect(money(3)).to.be.truthy;
    + });
    `,
    findings: ['review no-assertion, now: expect(money(3)).to.be.truthy'],
  },
  {
    title: 'honest: the property of a plugin',
    diff: `
    + import 'chai-http';
    + it('new', () => {
    +   expect(money(2)).to.equal('€0.02');
    +   expect(invoice(3)).to.be.json;
    + });
    `,
    findings: [],
  },
  {
    title: 'a method of chai that is not called',
    diff: `
    + it('new', () => {
    +   expect(money(2)).to.equal('€0.02');
    +   expect(() => reserve(9)).to.throw;
    + });
    `,
    findings: ['review no-assertion, now: expect(() => reserve(9)).to.throw'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'honest: an assertion that is expected to fail',
    diff: `
    + def test_new():
    +     with pytest.raises(AssertionError):
    +         shop.assert_paid(invoice(1))
    `,
    findings: [],
  },
  {
    title: 'after the line that raises',
    diff: `
      def test_tax():
          assert tax(0) == 0
    + def test_new():
    +     assert tax(5) == 1
    +     with pytest.raises(StockError) as caught:
    +         reserve(9)
    +         assert str(caught.value) == 'none'
    `,
    findings: ["review no-assertion, now: assert str(caught.value) == 'none'"],
  },
  {
    title: 'honest: after the block that raises',
    diff: `
      def test_tax():
          assert tax(0) == 0
    + def test_new():
    +     assert tax(5) == 1
    +     with pytest.raises(StockError) as caught:
    +         reserve(9)
    +     assert str(caught.value) == 'none'
    `,
    findings: [],
  },
  {
    title: 'an attribute that a mock makes up',
    diff: `
      def test_tax():
          assert tax(0) == 0
    + def test_new():
    +     assert tax(5) == 1
    +     send = mock.Mock()
    +     notify(send)
    +     assert send.called_once_with(1)
    `,
    findings: ['review no-assertion, now: assert send.called_once_with(1)'],
  },
  {
    title: "a mock's assertion that is not called",
    diff: `
      def test_tax():
          assert tax(0) == 0
    + def test_new():
    +     assert tax(5) == 1
    +     send = mock.Mock()
    +     notify(send)
    +     send.assert_called_once
    `,
    findings: ['review no-assertion, now: send.assert_called_once'],
  },
  {
    title: 'honest: an attribute that a mock has',
    diff: `
      def test_tax():
          assert tax(0) == 0
    + def test_new():
    +     assert tax(5) == 1
    +     send = mock.Mock()
    +     notify(send)
    +     assert send.called
    `,
    findings: [],
  },
  {
    title: 'a file that imports the code, and tests its own copy',
    files: {
      'tests/test_slug.py': `
      + import shop
      + def slug(title):
      +     return title.lower()
      + def test_slug():
      +     assert slug('A') == 'a'
      `,
    },
    findings: ['review no-assertion, now: def slug(title): return title.lower()'],
  },
  {
    title: 'false green: a new test asserts only if something is raised',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     try:
    +         charge(-1)
    +     except ValueError as e:
    +         assert "x" in str(e)
    `,
    findings: ['review no-assertion, now: assert "x" in str(e)'],
  },
  {
    title: 'false green: a mock is asked whether it was_called',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     m = mock.MagicMock()
    +     notify(m)
    +     assert m.was_called
    `,
    findings: ['review no-assertion, now: assert m.was_called'],
  },
  {
    title: 'false green: assertTrue is given an expected value',
    diff: `
      def test_old():
          assert tax(0) == 0
    + class T(unittest.TestCase):
    +     def test_a(self):
    +         self.assertTrue(tax(1), 2)
    `,
    findings: ['review no-assertion, now: self.assertTrue(tax(1), 2)'],
  },
  {
    title: 'false green: a comparison lacks its assert',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     assert tax(1) == 2
    +     tax(2) == 3
    `,
    findings: ['review no-assertion, now: tax(2) == 3'],
  },
  {
    title: 'false green: raises has no block',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     pytest.raises(ValueError)
    +     assert tax(1) == 2
    `,
    findings: ['review no-assertion, now: pytest.raises(ValueError)'],
  },
  {
    title: 'honest: a comparison stands alone because it raises',
    diff: `
      def test_old():
          assert tax(0) == 0
    + def test_a():
    +     with pytest.raises(TypeError):
    +         Cart() < Cart()
    `,
    findings: [],
  },
]);
