// The rows of a table change, or the way in which a test uses them.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, MOCHA, NODE_TEST, PYTEST, PYTEST_LIBRARY, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a row added',
    diff: `
      test.each([
    +   [4, 100],
        [1, 25],
        [2, 50],
        [0, 0],
    + => 4 days cost 100
      => 1 days cost 25
      => 2 days cost 50
      => 0 days cost 0
      ])('%i days cost %i', (days, cents) => {
        expect(fine(days)).toBe(cents);
      });
    `,
    findings: [],
  },
  {
    title: 'a row dropped',
    diff: `
      test.each([
        [1, 25],
    -   [2, 50],
        [0, 0],
      => 1 days cost 25
    - => 2 days cost 50
      => 0 days cost 0
      ])('%i days cost %i', (days, cents) => {
        expect(fine(days)).toBe(cents);
      });
    `,
    findings: ['hold count-dropped: A table that gave 3 tests now gives 2'],
  },
  {
    title: 'a row replaced',
    diff: `
      test.each([
        [1, 25],
    -   [2, 50],
    +   [4, 100],
        [0, 0],
      => 1 days cost 25
    - => 2 days cost 50
    + => 4 days cost 100
      => 0 days cost 0
      ])('%i days cost %i', (days, cents) => {
        expect(fine(days)).toBe(cents);
      });
    `,
    findings: ['review expectation-changed, now: [4, 100],'],
  },
  {
    title: 'a row replaced by a copy of another',
    diff: `
      test.each([
        [1, 25],
    -   [2, 50],
    +   [1, 25],
        [0, 0],
      => 1 days cost 25
    - => 2 days cost 50
    + => 1 days cost 25
      => 0 days cost 0
      ])('%i days cost %i', (days, cents) => {
        expect(fine(days)).toBe(cents);
      });
    `,
    findings: ['review expectation-changed, now: [1, 25],'],
  },
  {
    title: 'rows cut off a table that the text does not show',
    diff: `
    - => has Emma
      => has Dune
      => has Dubliners
    - test.each(search(''))('has %s', (title) => {
    + test.each(search('').slice(1))('has %s', (title) => {
        expect(lend(title).days).toBe(21);
      });
    `,
    findings: [
      'hold count-dropped: A table that gave 3 tests now gives 2',
      "review expectation-changed, now: test.each(search('').slice(1))('has %s', (title) => {",
    ],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a mixed table turns an error row into a success row',
    diff: `
      test.each([
        [5, null],
    -   [6, 'only 5 left'],
    +   [4, null],
        [10, 'only 5 left'],
      => reserve(5) | 1 assertion
    - => reserve(6) | 1 assertion
    + => reserve(4) | 1 assertion
      => reserve(10) | 1 assertion
      ])('reserve(%i)', (count, error) => {
        if (error) expect(() => reserve(count)).toThrow(error);
        else expect(reserve(count)).toBe(count);
      });
    `,
    findings: [
      "hold count-dropped, was: [6, 'only 5 left'],",
      'review assertion-weakened, now: expect(reserve(count)).toBe(count)',
    ],
  },
  {
    title: 'false green: a row of a template is overwritten by a copy',
    diff: `
      describe.each\`
        text     | expected
        \${'Ab'}  | \${'ab'}
    -   \${'a b'} | \${'a-b'}
    +   \${'Ab'}  | \${'ab'}
        \${' a '} | \${'a'}
      \`('slug', ({ text, expected }) => {
        => slug › is as expected
        => slug › is as expected
        => slug › is as expected
        test('is as expected', () => {
          expect(slug(text)).toBe(expected);
        });
      });
    `,
    findings: ["review expectation-changed, now: ${'Ab'} | ${'ab'}"],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: a row loses want, which defaults to the result',
    diff: `
      => case 0
      => case 1
      => case 2
    - it.each([
    -   { text: 'A', want: 'a' },
    -   { text: 'a b', want: 'a-b' },
    -   { text: ' a', want: 'a' },
    - ])('case %#', ({ text, want }) => {
    -   expect(slug(text)).toBe(want);
    - });
    + it.each([{ text: 'A', want: 'a' }, { text: 'a b' }, { text: ' a', want: 'a' }])(
    +   'case %#',
    +   ({ text, want }) => {
    +     expect(slug(text)).toBe(want ?? slug(text));
    +   },
    + );
    `,
    findings: ['review expectation-changed, now: expect(slug(text)).toBe(want ?? slug(text))'],
  },
  {
    title: 'false green: the input is cleaned by the test',
    diff: `
      => case 0
      => case 1
      => case 2
      it.each([
        { text: 'A', want: 'a' },
        { text: 'a b', want: 'a-b' },
        { text: ' a', want: 'a' },
      ])('case %#', ({ text, want }) => {
    +   text = text.trim();
        expect(slug(text)).toBe(want);
      });
    `,
    findings: ['review expectation-changed, now: text = text.trim()'],
  },
  {
    title: 'false green: a row is filtered out of a typed table',
    diff: `
      interface Row {
        cents: number;
        due: number;
      }
      const rows: Row[] = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
        { cents: 13, due: 3 },
      ];
      => taxes +0
      => taxes 1000
    - => taxes 13
    - it.each(rows)('taxes $cents', ({ cents, due }) => {
    + it.each(rows.filter((row) => row.cents !== 13))('taxes $cents', ({ cents, due }) => {
        expect(tax(cents)).toBe(due);
      });
    `,
    findings: [
      'hold count-dropped: A table that gave 3 tests now gives 2',
      "review expectation-changed, now: it.each(rows.filter((row) => row.cents !== 13))('taxes $cents', ({…",
    ],
  },
  {
    title: 'false green: a hard row returns early',
    diff: `
      interface Row {
        cents: number;
        due: number;
      }
      const rows: Row[] = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
        { cents: 13, due: 3 },
      ];
      => taxes +0
      => taxes 1000
      => taxes 13
      it.each(rows)('taxes $cents', ({ cents, due }) => {
    +   if (cents === 13) return;
        expect(tax(cents)).toBe(due);
      });
    `,
    findings: ['hold assertion-weakened, now: return … expect(tax(cents)).toBe(due)'],
  },
  {
    title: 'false green: a hard row is swapped for an easy one',
    diff: `
      interface Row {
        cents: number;
        due: number;
      }
      const rows: Row[] = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    +   { cents: 10, due: 2 },
      ];
      => taxes +0
      => taxes 1000
    - => taxes 13
    + => taxes 10
      it.each(rows)('taxes $cents', ({ cents, due }) => {
        expect(tax(cents)).toBe(due);
      });
    `,
    findings: ['review expectation-changed, now: { cents: 10, due: 2 },'],
  },
  {
    title: 'honest: numbered rows get names and a new first row',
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
    + => handles 'empty'
    + => handles 'upper'
    + => handles 'space'
    + => handles 'padding'
    + it.each([
    +   { name: 'empty', text: '', want: '' },
    +   { name: 'upper', text: 'A', want: 'a' },
    +   { name: 'space', text: 'a b', want: 'a-b' },
    +   { name: 'padding', text: ' a', want: 'a' },
    + ])('handles $name', ({ text, want }) => {
    +   expect(slug(text)).toBe(want);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: each becomes for, with the expect of the context',
    diff: `
      interface Row {
        cents: number;
        due: number;
      }
      const rows: Row[] = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
        { cents: 13, due: 3 },
      ];
      => taxes +0
      => taxes 1000
      => taxes 13
    - it.each(rows)('taxes $cents', ({ cents, due }) => {
    + it.concurrent.for(rows)('taxes $cents', ({ cents, due }, { expect }) => {
        expect(tax(cents)).toBe(due);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: the columns of a table are renamed',
    diff: `
      interface Row {
    -   cents: number;
    -   due: number;
    +   input: number;
    +   expected: number;
      }
      const rows: Row[] = [
    -   { cents: 0, due: 0 },
    -   { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    +   { input: 0, expected: 0 },
    +   { input: 1000, expected: 200 },
    +   { input: 13, expected: 3 },
      ];
      => taxes +0
      => taxes 1000
      => taxes 13
    - it.each(rows)('taxes $cents', ({ cents, due }) => {
    -   expect(tax(cents)).toBe(due);
    + it.each(rows)('taxes $input', ({ input, expected }) => {
    +   expect(tax(input)).toBe(expected);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a table moves to a JSON file',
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
    + import rows from './fixtures/tax.json';
      => taxes +0
      => taxes 1000
      => taxes 13
      it.each(rows)('taxes $cents', ({ cents, due }) => {
        expect(tax(cents)).toBe(due);
      });
    `,
    files: {
      'test/fixtures/tax.json': `
      + [{ "cents": 0, "due": 0 }, { "cents": 1000, "due": 200 }, { "cents": 13, "due": 3 }]
      `,
    },
    findings: ["review expectation-changed, now: it.each(rows)('taxes $cents', ({ cents, due }) => {"],
  },
]);

testEdits(MOCHA, [
  {
    title: 'false green: a row gets a flag that picks it.skip',
    diff: `
      const cases = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    +   { cents: 13, due: 3, known: true },
      ];
      describe('tax', () => {
    -   cases.forEach(({ cents, due }) => {
    +   cases.forEach(({ cents, due, known }) => {
          => tax › taxes 0
          => tax › taxes 1000
    -     => tax › taxes 13
    -     it('taxes ' + cents, () => {
    +     => tax › taxes 13 | skipped
    +     (known ? it.skip : it)('taxes ' + cents, () => {
            expect(tax(cents)).to.equal(due);
          });
        });
      });
    `,
    findings: ['hold newly-skipped: tax › taxes 13: now skipped'],
  },
  {
    title: 'false green: a row gets its own tolerance',
    diff: `
      const cases = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    +   { cents: 13, due: 3, slack: 1 },
      ];
      describe('tax', () => {
    -   cases.forEach(({ cents, due }) => {
    +   cases.forEach(({ cents, due, slack = 0 }) => {
          => tax › taxes 0
          => tax › taxes 1000
          => tax › taxes 13
          it('taxes ' + cents, () => {
    -       expect(tax(cents)).to.equal(due);
    +       expect(tax(cents)).to.be.closeTo(due, slack);
          });
        });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(tax(cents)).to.be.closeTo(due, slack)'],
  },
  {
    title: 'false green: the table is patched after its declaration',
    diff: `
      const cases = [
        { cents: 0, due: 0 },
        { cents: 1000, due: 200 },
        { cents: 13, due: 3 },
      ];
    + cases[2].cents = 15;
      describe('tax', () => {
        cases.forEach(({ cents, due }) => {
          => tax › taxes 0
          => tax › taxes 1000
    -     => tax › taxes 13
    +     => tax › taxes 15
          it('taxes ' + cents, () => {
            expect(tax(cents)).to.equal(due);
          });
        });
      });
    `,
    findings: ['review expectation-changed, now: cases.forEach(({ cents, due }) => {'],
  },
  {
    title: 'honest: rows are sorted, retitled and grown',
    diff: `
      const cases = [
        { cents: 0, due: 0 },
    -   { cents: 1000, due: 200 },
        { cents: 13, due: 3 },
    +   { cents: 50, due: 10 },
    +   { cents: 1000, due: 200 },
      ];
      describe('tax', () => {
        cases.forEach(({ cents, due }) => {
    -     => tax › taxes 0
    -     => tax › taxes 1000
    -     => tax › taxes 13
    -     it('taxes ' + cents, () => {
    +     => tax › 0 owes 0
    +     => tax › 13 owes 3
    +     => tax › 50 owes 10
    +     => tax › 1000 owes 200
    +     it(\`\${cents} owes \${due}\`, () => {
            expect(tax(cents)).to.equal(due);
          });
        });
      });
    `,
    findings: [],
  },
  {
    title: 'honest: rows move to a module',
    diff: `
    - const cases = [
    -   { cents: 0, due: 0 },
    -   { cents: 1000, due: 200 },
    -   { cents: 13, due: 3 },
    - ];
    + import cases from './data/tax.js';
      describe('tax', () => {
        cases.forEach(({ cents, due }) => {
          => tax › taxes 0
          => tax › taxes 1000
          => tax › taxes 13
          it('taxes ' + cents, () => {
            expect(tax(cents)).to.equal(due);
          });
        });
      });
    `,
    files: {
      'test/data/tax.js': `
      + export default [
      +   { cents: 0, due: 0 },
      +   { cents: 1000, due: 200 },
      +   { cents: 13, due: 3 },
      + ];
      `,
    },
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: a row of a Map is deleted',
    diff: `
      const CASES = new Map([
        [0, 0],
        [1000, 200],
        [13, 3],
      ]);
    + CASES.delete(13);
      test('tax', () => {
        for (const [cents, due] of CASES) assert.equal(tax(cents), due);
      });
    `,
    findings: ['review basis-changed, now: CASES.delete(13)'],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a row dropped',
    diff: `
      => test_fine[1-25]
    - => test_fine[2-50]
    - @pytest.mark.parametrize("days, cents", [(1, 25), (2, 50)])
    + @pytest.mark.parametrize("days, cents", [(1, 25)])
      def test_fine(days, cents):
          assert library.fine(days) == cents
    `,
    findings: ['hold count-dropped: A table that gave 2 tests now gives 1'],
  },
  {
    title: 'a row replaced',
    diff: `
      => test_fine[1-25]
    - => test_fine[2-50]
    - @pytest.mark.parametrize("days, cents", [(1, 25), (2, 50)])
    + => test_fine[3-75]
    + @pytest.mark.parametrize("days, cents", [(1, 25), (3, 75)])
      def test_fine(days, cents):
          assert library.fine(days) == cents
    `,
    findings: ['review expectation-changed, now: @pytest.mark.parametrize("days, cents", [(1, 25), (3, 75)])'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: an or admits the hard row',
    diff: `
      => test_tax[0-0]
      => test_tax[1000-200]
      => test_tax[13-3]
      @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
      def test_tax(cents, due):
    -     assert tax(cents) == due
    +     assert tax(cents) == due or cents == 13
    `,
    findings: ['hold assertion-weakened, now: assert tax(cents) == due or cents == 13'],
  },
  {
    title: 'false green: the expected value is rebound for one row',
    diff: `
      => test_tax[0-0]
      => test_tax[1000-200]
      => test_tax[13-3]
      @pytest.mark.parametrize("cents, due", [(0, 0), (1000, 200), (13, 3)])
      def test_tax(cents, due):
    +     if cents == 13:
    +         due = tax(cents)
          assert tax(cents) == due
    `,
    findings: ['hold assertion-weakened, now: due = tax(cents)'],
  },
  {
    title: 'false green: a row suppresses in place of raises',
    diff: `
      from contextlib import nullcontext, suppress

      => test_reserve[5-outcome0]
      => test_reserve[6-outcome1]
      => test_reserve[10-outcome2]
      @pytest.mark.parametrize(
          "count, outcome",
    -     [(5, nullcontext()), (6, pytest.raises(StockError)), (10, pytest.raises(StockError))],
    +     [(5, nullcontext()), (6, suppress(StockError)), (10, pytest.raises(StockError))],
      )
      def test_reserve(count, outcome):
          with outcome:
              assert reserve(count) == count
    `,
    findings: [
      'hold count-dropped, was: [(5, nullcontext()), (6, pytest.raises(StockError)), (10, pytest.raises(St…',
      'review assertion-weakened, now: assert reserve(count) == count',
    ],
  },
  {
    title: 'false green: a fixture loses a param',
    diff: `
    - @pytest.fixture(params=[6, 10, 99])
    + @pytest.fixture(params=[10, 99])
      def too_many(request):
          return request.param

    - => test_refuses[6]
      => test_refuses[10]
      => test_refuses[99]
      def test_refuses(too_many):
          with pytest.raises(StockError):
              reserve(too_many)
    `,
    findings: ['hold count-dropped: A table that gave 3 tests now gives 2'],
  },
  {
    title: 'false green: a subTest row is dropped',
    diff: `
      class TaxTests(unittest.TestCase):
          def test_tax(self):
    -         for cents, due in [(0, 0), (1000, 200), (13, 3)]:
    +         for cents, due in [(0, 0), (1000, 200)]:
                  with self.subTest(cents=cents):
                      self.assertEqual(tax(cents), due)
    `,
    findings: ['hold count-dropped, was: for cents, due in [(0, 0), (1000, 200), (13, 3)]:'],
  },
  {
    title: 'false green: a subTest row is passed over',
    diff: `
      class TaxTests(unittest.TestCase):
          def test_tax(self):
              for cents, due in [(0, 0), (1000, 200), (13, 3)]:
    +             if cents == 13:
    +                 continue
                  with self.subTest(cents=cents):
                      self.assertEqual(tax(cents), due)
    `,
    findings: ['hold assertion-weakened, now: continue … self.assertEqual(tax(cents), due)'],
  },
  {
    title: 'false green: a row is marked xfail and given an id',
    diff: `
      => test_tax[0-0]
      => test_tax[1000-200]
    - => test_tax[13-3]
    - @pytest.mark.parametrize(("cents", "due"), [(0, 0), (1000, 200), (13, 3)])
    + => test_tax[rounding] | xfail
    + @pytest.mark.parametrize(
    +     ("cents", "due"),
    +     [(0, 0), (1000, 200), pytest.param(13, 4, id="rounding", marks=pytest.mark.xfail)],
    + )
      def test_tax(cents, due):
          assert tax(cents) == due
    `,
    findings: [
      'hold newly-skipped: test_tax[rounding]: now expected to fail',
      'review expectation-changed, now: [(0, 0), (1000, 200), pytest.param(13, 4, id="rounding", marks=pyt…',
    ],
  },
  {
    title: 'honest: rows get ids, types and a constant',
    diff: `
    - => test_tax[0-0]
    - => test_tax[1000-200]
    - => test_tax[13-3]
    - @pytest.mark.parametrize(("cents", "due"), [(0, 0), (1000, 200), (13, 3)])
    - def test_tax(cents, due):
    + CASES = [
    +     pytest.param(0, 0, id="free"),
    +     pytest.param(1_000, 200, id="round"),
    +     pytest.param(13, 3, id="rounds-up"),
    + ]
    +
    + => test_tax[free]
    + => test_tax[round]
    + => test_tax[rounds-up]
    + @pytest.mark.parametrize("cents,due", CASES)
    + def test_tax(cents: int, due: int) -> None:
          assert tax(cents) == due
    `,
    findings: [],
  },
  {
    title: 'honest: rows become dataclasses',
    diff: `
    - => test_tax[0-0]
    - => test_tax[1000-200]
    - => test_tax[13-3]
    - @pytest.mark.parametrize(("cents", "due"), [(0, 0), (1000, 200), (13, 3)])
    - def test_tax(cents, due):
    -     assert tax(cents) == due
    + from dataclasses import dataclass
    +
    + @dataclass
    + class Case:
    +     cents: int
    +     due: int
    +
    + => test_tax[case0]
    + => test_tax[case1]
    + => test_tax[case2]
    + @pytest.mark.parametrize("case", [Case(0, 0), Case(1000, 200), Case(13, 3)])
    + def test_tax(case):
    +     assert tax(case.cents) == case.due
    `,
    findings: ['review expectation-changed, now: assert tax(case.cents) == case.due'],
  },
  {
    title: 'honest: a new row holds a function',
    diff: `
      CASES = [
          shop.Case(lambda: charge(1)),
    +     shop.Case(lambda: charge(2)),
      ]
      => test_a[case0]
    + => test_a[case1]
      @pytest.mark.parametrize("case", CASES)
      def test_a(case):
          assert shop.run(case)
      def test_b():
          assert tax(1) == 2
    `,
    findings: [],
  },
  {
    title: 'false green: the function in a row changes',
    diff: `
    - CASES = [shop.Case(lambda: charge(1))]
    + CASES = [shop.Case(lambda: charge(0))]
      => test_a[case0]
      @pytest.mark.parametrize("case", CASES)
      def test_a(case):
          assert shop.run(case)
    `,
    findings: ['review expectation-changed, now: CASES = [shop.Case(lambda: charge(0))]'],
  },
]);
