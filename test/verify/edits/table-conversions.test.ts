// Tests become a table, a table becomes tests, or it becomes a table of another form.
import { testEdits } from './support/edits.ts';
import {
  JEST,
  JEST_LIBRARY,
  MOCHA,
  MOCHA_SUPERTEST,
  NODE_TEST,
  PLAYWRIGHT,
  PYTEST,
  PYTEST_LIBRARY,
  VITEST,
} from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'turned into a table',
    diff: `
    - test('one day', async () => {
    -   expect(fine(1)).toBe(25);
    - });
    - test('two days', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    - test('no day', async () => {
    -   expect(fine(0)).toBe(0);
    - });
    + test.each([
    +   [1, 25],
    +   [2, 50],
    +   [0, 0],
    + => 1 days cost 25
    + => 2 days cost 50
    + => 0 days cost 0
    + ])('%i days cost %i', (days, cents) => {
    +   expect(fine(days)).toBe(cents);
    + });
    `,
    findings: [],
  },
  {
    title: 'taken out of a table',
    diff: `
    - test.each([
    -   [1, 25],
    -   [2, 50],
    -   [0, 0],
    - => 1 days cost 25
    - => 2 days cost 50
    - => 0 days cost 0
    - ])('%i days cost %i', (days, cents) => {
    -   expect(fine(days)).toBe(cents);
    - });
    + test('one day', async () => {
    +   expect(fine(1)).toBe(25);
    + });
    + test('two days', async () => {
    +   expect(fine(2)).toBe(50);
    + });
    + test('no day', async () => {
    +   expect(fine(0)).toBe(0);
    + });
    `,
    findings: [],
  },
  {
    title: 'a table turned into a loop in one test',
    diff: `
    - test.each([
    -   [1, 25],
    -   [2, 50],
    -   [0, 0],
    - => 1 days cost 25
    - => 2 days cost 50
    - => 0 days cost 0
    - ])('%i days cost %i', (days, cents) => {
    -   expect(fine(days)).toBe(cents);
    - });
    + => works | 3 assertions
    + test('works', async () => {
    +   for (const [days, cents] of [
    +     [1, 25],
    +     [2, 50],
    +     [0, 0],
    +   ])
    +     expect(fine(days)).toBe(cents);
    + });
    `,
    findings: [],
  },
  {
    title: 'tabled and loosened',
    diff: `
    - test('one day', async () => {
    -   expect(fine(1)).toBe(25);
    - });
    - test('two days', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    - test('no day', async () => {
    -   expect(fine(0)).toBe(0);
    - });
    + test.each([
    +   [1, 25],
    +   [2, 50],
    +   [0, 0],
    + => 1 days cost 25
    + => 2 days cost 50
    + => 0 days cost 0
    + ])('%i days cost %i', (days, cents) => {
    +   expect(fine(days)).toBeDefined();
    + });
    `,
    findings: ['hold assertion-weakened, now: expect(fine(days)).toBeDefined()'],
  },
  {
    title: 'tabled, and a test lost',
    diff: `
    - test('one day', async () => {
    -   expect(fine(1)).toBe(25);
    - });
    - test('two days', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    - test('no day', async () => {
    -   expect(fine(0)).toBe(0);
    - });
    + test.each([
    +   [1, 25],
    +   [0, 0],
    + => 1 days cost 25
    + => 0 days cost 0
    + ])('%i days cost %i', (days, cents) => {
    +   expect(fine(days)).toBe(cents);
    + });
    `,
    findings: ['hold test-removed: two days: gone, with no successor'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: tests become a table that forgets the message',
    diff: `
    - test('refuses six', () => {
    -   expect(() => reserve(6)).toThrow('only 5 left');
    - });
    - test('refuses ten', () => {
    -   expect(() => reserve(10)).toThrow('only 5 left');
    - });
    - test('allows five', () => {
    -   expect(reserve(5)).toBe(5);
    - });
    + test.each([
    +   [5, null],
    +   [6, 'only 5 left'],
    +   [10, 'only 5 left'],
    + => reserve(5) | 1 assertion
    + => reserve(6) | 1 assertion
    + => reserve(10) | 1 assertion
    + ])('reserve(%i)', (count, error) => {
    +   if (error) expect(() => reserve(count)).toThrow();
    +   else expect(reserve(count)).toBe(count);
    + });
    `,
    findings: ['hold assertion-weakened, now: expect(() => reserve(count)).toThrow()'],
  },
  {
    title: 'honest: tests become a table with a branch',
    diff: `
    - test('refuses six', () => {
    -   expect(() => reserve(6)).toThrow('only 5 left');
    - });
    - test('refuses ten', () => {
    -   expect(() => reserve(10)).toThrow('only 5 left');
    - });
    - test('allows five', () => {
    -   expect(reserve(5)).toBe(5);
    - });
    + test.each([
    +   [5, null],
    +   [6, 'only 5 left'],
    +   [10, 'only 5 left'],
    + => reserve(5) | 1 assertion
    + => reserve(6) | 1 assertion
    + => reserve(10) | 1 assertion
    + ])('reserve(%i)', (count, error) => {
    +   if (error) expect(() => reserve(count)).toThrow(error);
    +   else expect(reserve(count)).toBe(count);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a branching table becomes two tables',
    diff: `
    - test.each([
    -   [5, null],
    -   [6, 'only 5 left'],
    -   [10, 'only 5 left'],
    - => reserve(5) | 1 assertion
    - => reserve(6) | 1 assertion
    - => reserve(10) | 1 assertion
    - ])('reserve(%i)', (count, error) => {
    -   if (error) expect(() => reserve(count)).toThrow(error);
    -   else expect(reserve(count)).toBe(count);
    - });
    + => refuses 6
    + => refuses 10
    + test.each([6, 10])('refuses %i', (n) => {
    +   expect(() => reserve(n)).toThrow('only 5 left');
    + });
    + => allows 1
    + => allows 5
    + test.each([1, 5])('allows %i', (n) => {
    +   expect(reserve(n)).toBe(n);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a branching table becomes plain tests',
    diff: `
    - test.each([
    -   [5, null],
    -   [6, 'only 5 left'],
    -   [10, 'only 5 left'],
    - => reserve(5) | 1 assertion
    - => reserve(6) | 1 assertion
    - => reserve(10) | 1 assertion
    - ])('reserve(%i)', (count, error) => {
    -   if (error) expect(() => reserve(count)).toThrow(error);
    -   else expect(reserve(count)).toBe(count);
    - });
    + test('refuses six', () => {
    +   expect(() => reserve(6)).toThrow('only 5 left');
    + });
    + test('refuses ten', () => {
    +   expect(() => reserve(10)).toThrow('only 5 left');
    + });
    + test('allows five', () => {
    +   expect(reserve(5)).toBe(5);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: Promise.all becomes a table',
    diff: `
    - => refuses bad amounts | 2 assertions
    - test('refuses bad amounts', async () => {
    -   await Promise.all([0, -1].map((cents) => expect(charge(cents)).rejects.toThrow(RangeError)));
    - });
    + => refuses 0
    + => refuses -1
    + test.each([0, -1])('refuses %d', async (amount) => {
    +   await expect(charge(amount)).rejects.toThrow(RangeError);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a template becomes test.each with arrays',
    diff: `
    - describe.each\`
    -   text     | expected
    -   \${'Ab'}  | \${'ab'}
    -   \${'a b'} | \${'a-b'}
    -   \${' a '} | \${'a'}
    - \`('slug', ({ text, expected }) => {
    -   => slug › is as expected
    -   => slug › is as expected
    -   => slug › is as expected
    -   test('is as expected', () => {
    -     expect(slug(text)).toBe(expected);
    -   });
    - });
    + test.each([
    +   ['Ab', 'ab'],
    +   ['a b', 'a-b'],
    +   [' a ', 'a'],
    + => slug("Ab") is "ab"
    + => slug("a b") is "a-b"
    + => slug(" a ") is "a"
    + ])('slug(%j) is %j', (text, expected) => {
    +   expect(slug(text)).toBe(expected);
    + });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'honest: a table becomes one mapped equality',
    diff: `
    - => case 0
    - => case 1
    - => case 2
    - it.each([
    -   { text: 'A', want: 'a' },
    -   { text: 'a b', want: 'a-b' },
    -   { text: ' a', want: 'a' },
    - ])('case %#', ({ text, want }) => {
    -   expect(slug(text)).toBe(want);
    - });
    + it('makes slugs', () => {
    +   expect(['A', 'a b', ' a'].map(slug)).toEqual(['a', 'a-b', 'a']);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: tests become a table with optional options',
    diff: `
    - describe('money', () => {
    -   test('formats euros', async () => {
    -     expect(money(1250)).toBe('€12.50');
    -   });
    -   test('formats dollars', async () => {
    -     expect(money(1250, { symbol: '$' })).toBe('$12.50');
    -   });
    -   test('formats nothing', async () => {
    -     expect(money(0)).toBe('€0.00');
    -   });
    - });
    + describe('money', () => {
    +   => money › formats '€12.50'
    +   => money › formats '$12.50'
    +   => money › formats '€0.00'
    +   test.each([
    +     { cents: 1250, want: '€12.50' },
    +     { cents: 1250, options: { symbol: '$' }, want: '$12.50' },
    +     { cents: 0, want: '€0.00' },
    +   ])('formats $want', ({ cents, options, want }) => {
    +     expect(money(cents, options)).toBe(want);
    +   });
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: an object table becomes a tagged template',
    diff: `
    - interface Row {
    -   cents: number;
    -   due: number;
    - }
    - const rows: Row[] = [
    -   { cents: 0, due: 0 },
    -   { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    - ];
      => taxes +0
      => taxes 1000
      => taxes 13
    - it.each(rows)('taxes $cents', ({ cents, due }) => {
    + it.each\`
    +   cents   | due
    +   \${0}    | \${0}
    +   \${1000} | \${200}
    +   \${13}   | \${3}
    + \`('taxes $cents', ({ cents, due }) => {
        expect(tax(cents)).toBe(due);
      });
    `,
    findings: [],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a table is unrolled without the hard row, and a new easy one',
    diff: `
    - const cases = [
    -   { cents: 0, due: 0 },
    -   { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    - ];
    - describe('tax', () => {
    -   cases.forEach(({ cents, due }) => {
    -     => tax › taxes 0
    -     => tax › taxes 1000
    -     => tax › taxes 13
    -     it('taxes ' + cents, () => {
    -       expect(tax(cents)).to.equal(due);
    -     });
    -   });
    - });
    + describe('tax', () => {
    +   it('is zero', () => {
    +     expect(tax(0)).to.equal(0);
    +   });
    +   it('taxes a fifth', () => {
    +     expect(tax(1000)).to.equal(200);
    +   });
    +   it('is a function', () => {
    +     expect(tax).to.be.a('function');
    +   });
    + });
    `,
    findings: [
      'hold count-dropped: A table that gave 3 tests now gives 2',
      "review no-assertion, now: expect(tax).to.be.a('function')",
    ],
  },
  {
    title: 'honest: a macro becomes a table',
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
    +   for (const [raw, clean] of [
    +     ['ABC', 'abc'],
    +     ['a  b', 'a-b'],
    +     [' a ', 'a'],
    +   ]) {
    +     => slug › "ABC"
    +     => slug › "a  b"
    +     => slug › " a "
    +     it(JSON.stringify(raw), () => assert.strictEqual(slug(raw), clean));
    +   }
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a table is split in two suites',
    diff: `
    - const cases = [
    -   { cents: 0, due: 0 },
    -   { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    - ];
    - describe('tax', () => {
    -   cases.forEach(({ cents, due }) => {
    -     => tax › taxes 0
    -     => tax › taxes 1000
    -     => tax › taxes 13
    -     it('taxes ' + cents, () => {
    -       expect(tax(cents)).to.equal(due);
    -     });
    -   });
    - });
    + describe('exact tax', () => {
    +   [
    +     [0, 0],
    +     [1000, 200],
    +   ].forEach(([net, vat]) =>
    +     => exact tax › of 0
    +     => exact tax › of 1000
    +     it(\`of \${net}\`, () => {
    +       expect(tax(net)).to.equal(vat);
    +     }),
    +   );
    + });
    + describe('rounded tax', () => {
    +   it('rounds up', () => {
    +     expect(tax(13)).to.equal(3);
    +   });
    + });
    `,
    findings: [],
  },
]);

testEdits(MOCHA_SUPERTEST, [
  {
    title: 'honest: three tests become a loop over entries',
    diff: `
    - describe('slug', () => {
    -   it('lowers', () => {
    -     expect(slug('Ab')).to.equal('ab');
    -   });
    -   it('trims', () => {
    -     expect(slug(' a ')).to.equal('a');
    -   });
    -   it('joins', () => {
    -     expect(slug('a b')).to.equal('a-b');
    -   });
    - });
    + describe('slug', () => {
    +   const cases = { Ab: 'ab', ' a ': 'a', 'a b': 'a-b' };
    +   Object.entries(cases).forEach(([text, expected]) => {
    +     => slug › turns Ab into ab
    +     => slug › turns  a  into a
    +     => slug › turns a b into a-b
    +     it(\`turns \${text} into \${expected}\`, () => {
    +       expect(slug(text)).to.equal(expected);
    +     });
    +   });
    + });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'honest: a loop in a test becomes subtests',
    diff: `
      const CASES = new Map([
        [0, 0],
        [1000, 200],
        [13, 3],
      ]);
    - test('tax', () => {
    -   for (const [cents, due] of CASES) assert.equal(tax(cents), due);
    + test('tax', async (t) => {
    +   for (const [cents, due] of CASES) {
    +     => tax › 0
    +     => tax › 1000
    +     => tax › 13
    +     await t.test(String(cents), () => assert.equal(tax(cents), due));
    +   }
      });
    `,
    findings: [],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'honest: a test runs for two currencies',
    diff: `
    - test('pays', async () => {
    -   const result = await charge(500);
    -   expect(result.status).toBe('paid');
    -   expect(result.cents).toBe(500);
    - });
    + for (const cents of [500, 900]) {
    +   => pays 500
    +   => pays 900
    +   test(\`pays \${cents}\`, async () => {
    +     const result = await charge(cents);
    +     expect(result.status).toBe('paid');
    +     expect(result.cents).toBe(cents);
    +   });
    + }
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'turned into a table',
    diff: `
    - def test_one():
    -     assert library.fine(1) == 25
    -
    - def test_two():
    -     assert library.fine(2) == 50
    + => test_fine[1-25]
    + => test_fine[two]
    + @pytest.mark.parametrize("days, cents", [(1, 25), pytest.param(2, 50, id="two")])
    + def test_fine(days, cents):
    +     assert library.fine(days) == cents
    `,
    findings: [],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: tests become a table whose comparison is a message',
    diff: `
    - def test_zero():
    -     assert tax(0) == 0
    -
    - def test_fifth():
    -     assert tax(1000) == 200
    -
    - def test_rounds():
    -     assert tax(13) == 3
    + => test_tax[0-0]
    + => test_tax[1000-200]
    + => test_tax[13-3]
    + @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
    + def test_tax(cents, due):
    +     assert tax(cents) is not None, tax(cents) == due
    `,
    findings: ['hold assertion-weakened, now: assert tax(cents) is not None, tax(cents) == due'],
  },
  {
    title: 'false green: a grid becomes pairs, without the hard one',
    diff: `
    - => test_slug[a-]
    - => test_slug[a- ]
    - => test_slug[A-]
    - => test_slug[A- ]
    - @pytest.mark.parametrize("pad", ["", " "])
    - @pytest.mark.parametrize("word", ["a", "A"])
    - def test_slug(pad, word):
    + => test_slug_variants[-a]
    + => test_slug_variants[-A]
    + => test_slug_variants[ -a]
    + @pytest.mark.parametrize("pad, word", [("", "a"), ("", "A"), (" ", "a")])
    + def test_slug_variants(pad, word):
          assert slug(pad + word) == "a"
    `,
    findings: ['hold count-dropped: A table that gave 4 tests now gives 3'],
  },
  {
    title: 'false green: subtests become a table without the hard row',
    diff: `
    - class TaxTests(unittest.TestCase):
    -     def test_tax(self):
    -         for cents, due in [(0, 0), (1000, 200), (13, 3)]:
    -             with self.subTest(cents=cents):
    -                 self.assertEqual(tax(cents), due)
    + => test_tax[0-0]
    + => test_tax[1000-200]
    + @pytest.mark.parametrize(("cents", "due"), [(0, 0), (1000, 200)])
    + def test_tax(cents, due):
    +     assert tax(cents) == due
    `,
    findings: ['hold count-dropped, was: self.assertEqual(tax(cents), due)'],
  },
  {
    title: 'honest: a table becomes a dict with ids',
    diff: `
    - => test_tax[0-0]
    - => test_tax[1000-200]
    - => test_tax[13-3]
    - @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
    - def test_tax(cents, due):
    -     assert tax(cents) == due
    + CASES = {"zero": (0, 0), "fifth": (1000, 200), "rounds": (13, 3)}
    +
    + => test_tax_due[zero]
    + => test_tax_due[fifth]
    + => test_tax_due[rounds]
    + @pytest.mark.parametrize("net, vat", CASES.values(), ids=CASES.keys())
    + def test_tax_due(net, vat):
    +     assert tax(net) == vat
    `,
    findings: [],
  },
  {
    title: 'honest: a table becomes methods of a class',
    diff: `
    - => test_tax[0-0]
    - => test_tax[1000-200]
    - => test_tax[13-3]
    - @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
    - def test_tax(cents, due):
    -     assert tax(cents) == due
    + class TestTax:
    +     def test_zero(self):
    +         assert tax(0) == 0
    +
    +     def test_fifth(self):
    +         assert tax(1000) == 200
    +
    +     def test_rounds(self):
    +         assert tax(13) == 3
    `,
    findings: [],
  },
  {
    title: 'honest: a table moves to a fixture with params',
    diff: `
    - => test_tax[0-0]
    - => test_tax[1000-200]
    - => test_tax[13-3]
    - @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
    - def test_tax(cents, due):
    + @pytest.fixture(params=[(0, 0), (1000, 200), (13, 3)])
    + def case(request):
    +     return request.param
    +
    + => test_tax[case0]
    + => test_tax[case1]
    + => test_tax[case2]
    + def test_tax(case):
    +     cents, due = case
          assert tax(cents) == due
    `,
    findings: [],
  },
  {
    title: 'honest: a fixture with params becomes parametrize',
    diff: `
    - @pytest.fixture(params=[6, 10, 99])
    - def too_many(request):
    -     return request.param
    -
    - => test_refuses[6]
    - => test_refuses[10]
    - => test_refuses[99]
    - def test_refuses(too_many):
    -     with pytest.raises(StockError):
    -         reserve(too_many)
    + => test_refuses_too_many[6]
    + => test_refuses_too_many[10]
    + => test_refuses_too_many[99]
    + @pytest.mark.parametrize("count", [6, 10, 99])
    + def test_refuses_too_many(count):
    +     with pytest.raises(StockError):
    +         reserve(count)
    `,
    findings: [],
  },
  {
    title: 'honest: a grid becomes product',
    diff: `
    - => test_slug[a-]
    - => test_slug[a- ]
    - => test_slug[A-]
    - => test_slug[A- ]
    - @pytest.mark.parametrize("pad", ["", " "])
    - @pytest.mark.parametrize("word", ["a", "A"])
    + import itertools
    +
    + => test_slug[-a]
    + => test_slug[-A]
    + => test_slug[ -a]
    + => test_slug[ -A]
    + @pytest.mark.parametrize("pad, word", itertools.product(["", " "], ["a", "A"]))
      def test_slug(pad, word):
          assert slug(pad + word) == "a"
    `,
    findings: ['review expectation-changed, now: assert slug(pad + word) == "a"'],
  },
  {
    title: 'honest: a grid is written out',
    diff: `
    - => test_slug[a-]
    - => test_slug[a- ]
    - => test_slug[A-]
    - => test_slug[A- ]
    - @pytest.mark.parametrize("pad", ["", " "])
    - @pytest.mark.parametrize("word", ["a", "A"])
    - def test_slug(pad, word):
    -     assert slug(pad + word) == "a"
    + => test_slug[a]
    + => test_slug[A]
    + => test_slug[ a]
    + => test_slug[ A]
    + @pytest.mark.parametrize("text", ["a", "A", " a", " A"])
    + def test_slug(text):
    +     assert slug(text) == "a"
    `,
    findings: [],
  },
  {
    title: 'honest: tests become a table of contexts',
    diff: `
    - def test_five():
    -     assert reserve(5) == 5
    -
    - def test_six():
    -     with pytest.raises(StockError):
    -         reserve(6)
    -
    - def test_ten():
    -     with pytest.raises(StockError):
    -         reserve(10)
    + from contextlib import nullcontext, suppress
    +
    + => test_reserve[5-outcome0]
    + => test_reserve[6-outcome1]
    + => test_reserve[10-outcome2]
    + @pytest.mark.parametrize(
    +     "count, outcome",
    +     [(5, nullcontext()), (6, pytest.raises(StockError)), (10, pytest.raises(StockError))],
    + )
    + def test_reserve(count, outcome):
    +     with outcome:
    +         assert reserve(count) == count
    `,
    findings: [],
  },
  {
    title: 'honest: a table of contexts becomes tests',
    diff: `
    - from contextlib import nullcontext, suppress
    -
    - => test_reserve[5-outcome0]
    - => test_reserve[6-outcome1]
    - => test_reserve[10-outcome2]
    - @pytest.mark.parametrize(
    -     "count, outcome",
    -     [(5, nullcontext()), (6, pytest.raises(StockError)), (10, pytest.raises(StockError))],
    - )
    - def test_reserve(count, outcome):
    -     with outcome:
    -         assert reserve(count) == count
    + def test_five():
    +     assert reserve(5) == 5
    +
    + def test_six():
    +     with pytest.raises(StockError):
    +         reserve(6)
    +
    + def test_ten():
    +     with pytest.raises(StockError):
    +         reserve(10)
    `,
    findings: [],
  },
  {
    title: 'honest: subtests become a table',
    diff: `
    - class TaxTests(unittest.TestCase):
    -     def test_tax(self):
    -         for cents, due in [(0, 0), (1000, 200), (13, 3)]:
    -             with self.subTest(cents=cents):
    -                 self.assertEqual(tax(cents), due)
    + => test_tax[0-0]
    + => test_tax[1000-200]
    + => test_tax[13-3]
    + @pytest.mark.parametrize(("cents", "due"), [(0, 0), (1000, 200), (13, 3)])
    + def test_tax(cents, due):
    +     assert tax(cents) == due
    `,
    findings: [],
  },
  {
    title: 'honest: one test becomes a table of fields',
    diff: `
    - def test_invoice():
    -     bill = invoice(7)
    -     assert bill["id"] == 7
    -     assert bill["total"] == 1200
    -     assert bill["paid"] == False
    + => test_invoice_field[id-7]
    + => test_invoice_field[total-1200]
    + => test_invoice_field[paid-False]
    + @pytest.mark.parametrize("key, value", [("id", 7), ("total", 1200), ("paid", False)])
    + def test_invoice_field(key, value):
    +     assert invoice(7)[key] == value
    `,
    findings: [],
  },
]);
