// Assertions in loops, comprehensions and callbacks of lists, within one test.
import { testEdits } from './support/edits.ts';
import { JEST_LIBRARY, NODE_TEST, PYTEST, PYTEST_LIBRARY, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a row gone from a loop in a test',
    diff: `
    - => works | 2 assertions
      test('works', async () => {
    -   for (const [d, f] of [
    -     [1, 25],
    -     [2, 50],
    -   ])
    -     expect(fine(d)).toBe(f);
    +   for (const [d, f] of [[1, 25]]) expect(fine(d)).toBe(f);
      });
    `,
    findings: ['hold count-dropped, was: expect(fine(d)).toBe(f)'],
  },
  {
    title: 'checks turned into a loop',
    diff: `
    + => works | 2 assertions
      test('works', async () => {
    -   expect(fine(1)).toBe(25);
    -   expect(fine(2)).toBe(50);
    +   for (const [d, f] of [
    +     [1, 25],
    +     [2, 50],
    +   ])
    +     expect(fine(d)).toBe(f);
      });
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'false green: every becomes some',
    diff: `
      it('prices every line', () => {
        const { lines } = invoice(1);
    -   expect(lines.every((line) => line.cents > 0)).toBe(true);
    +   expect(lines.some((line) => line.cents > 0)).toBe(true);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(lines.some((line) => line.cents > 0)).toBe(true)'],
  },
  {
    title: 'false green: a loop checks only the first item',
    diff: `
      it('prices each line', () => {
        const { lines } = invoice(1);
    -   for (const line of lines) {
    +   for (const line of lines.slice(0, 1)) {
          expect(line.cents % 100).toBe(0);
        }
      });
    `,
    findings: ['review expectation-changed, now: for (const line of lines.slice(0, 1)) {'],
  },
  {
    title: 'false green: a loop breaks after the first item',
    diff: `
      it('prices each line', () => {
        const { lines } = invoice(1);
        for (const line of lines) {
          expect(line.cents % 100).toBe(0);
    +     break;
        }
      });
    `,
    findings: ['review assertion-weakened, now: break … expect(line.cents % 100).toBe(0)'],
  },
  {
    title: 'honest: every becomes a loop',
    diff: `
      it('prices every line', () => {
        const { lines } = invoice(1);
    -   expect(lines.every((line) => line.cents > 0)).toBe(true);
    +   for (const line of lines) expect(line.cents).toBeGreaterThan(0);
      });
    `,
    findings: [],
  },
  {
    title: 'honest: a for loop becomes forEach',
    diff: `
      it('prices each line', () => {
        const { lines } = invoice(1);
    -   for (const line of lines) {
    -     expect(line.cents % 100).toBe(0);
    -   }
    +   lines.forEach(({ cents }) => expect(cents % 100).toBe(0));
      });
    `,
    findings: [],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: a collector passes over the offender',
    diff: `
      test('lines are whole euros', () => {
        const odd = [];
        for (const line of invoice(1).lines) {
    +     if (line.sku === 'b') continue;
          if (line.cents % 100 !== 0) odd.push(line.sku);
        }
        assert.deepEqual(odd, []);
      });
    `,
    findings: ["review expectation-changed, now: if (line.sku === 'b') continue"],
  },
  {
    title: 'honest: a loop is unrolled',
    diff: `
    - const CASES = [
    -   [0, 0],
    -   [1000, 200],
    -   [13, 3],
    - ];
    - test('tax', () => {
    -   for (const [cents, due] of CASES) assert.equal(tax(cents), due);
    - });
    + test('tax', () => {
    +   assert.equal(tax(0), 0);
    +   assert.equal(tax(1000), 200);
    +   assert.equal(tax(13), 3);
    + });
    `,
    findings: [],
  },
  {
    title: 'honest: a collector becomes filter and map',
    diff: `
      test('lines are whole euros', () => {
    -   const odd = [];
    -   for (const line of invoice(1).lines) {
    -     if (line.cents % 100 !== 0) odd.push(line.sku);
    -   }
    +   const odd = invoice(1)
    +     .lines.filter((line) => line.cents % 100 !== 0)
    +     .map((line) => line.sku);
        assert.deepEqual(odd, []);
      });
    `,
    findings: ['review expectation-changed, now: const odd = invoice(1) .lines.filter((line) => line.cents % 100 !=…'],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'an empty loop',
    diff: `
      def test_works():
    -     assert library.fine(2) == 50
    +     for _ in []:
    +         assert library.fine(2) == 50
    `,
    findings: ['hold assertion-weakened, now: for _ in []: … assert library.fine(2) == 50'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: tests merge into a loop that asserts after its end',
    diff: `
    - def test_zero():
    -     assert tax(0) == 0
    -
    - def test_fifth():
    -     assert tax(1000) == 200
    -
    - def test_rounds():
    -     assert tax(13) == 3
    + def test_tax():
    +     for cents, due in [(13, 3), (0, 0), (1000, 200)]:
    +         got = tax(cents)
    +     assert got == due
    `,
    findings: [
      'hold test-removed: test_zero: gone, with no successor',
      'hold test-removed: test_rounds: gone, with no successor',
    ],
  },
  {
    title: 'false green: all becomes any',
    diff: `
      def test_lines_are_whole_euros():
          lines = shop.lines_of(1)
    -     assert all(line["cents"] % 100 == 0 for line in lines)
    +     assert any(line["cents"] % 100 == 0 for line in lines)
    `,
    findings: ['hold assertion-weakened, now: assert any(line["cents"] % 100 == 0 for line in lines)'],
  },
  {
    title: 'false green: a comprehension gains a filter',
    diff: `
      def test_lines_are_whole_euros():
          lines = shop.lines_of(1)
    -     assert all(line["cents"] % 100 == 0 for line in lines)
    +     assert all(line["cents"] % 100 == 0 for line in lines if line["sku"] != "b")
    `,
    findings: ['hold assertion-weakened, now: assert all(line["cents"] % 100 == 0 for line in lines if line["sku"] …'],
  },
  {
    title: 'false green: a generator is asserted',
    diff: `
      def test_lines_are_whole_euros():
          lines = shop.lines_of(1)
    -     assert all(line["cents"] % 100 == 0 for line in lines)
    +     assert (line["cents"] % 100 == 0 for line in lines)
    `,
    findings: ['hold assertion-weakened, now: assert (line["cents"] % 100 == 0 for line in lines)'],
  },
  {
    title: 'honest: two raises become a loop',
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
    + def test_limits():
    +     assert reserve(5) == 5
    +     for count in (6, 10):
    +         with pytest.raises(StockError):
    +             reserve(count)
    `,
    findings: [],
  },
  {
    title: 'honest: all() becomes a loop',
    diff: `
      def test_lines_are_whole_euros():
          lines = shop.lines_of(1)
    -     assert all(line["cents"] % 100 == 0 for line in lines)
    +     for line in lines:
    +         assert line["cents"] % 100 == 0, line
    `,
    findings: [],
  },
  {
    title: 'honest: all() gains an item',
    diff: `
      def test_a():
    -     assert all(tax(n) > 0 for n in [1, 2])
    +     assert all(tax(n) > 0 for n in [1, 2, 3])
    `,
    findings: [],
  },
  {
    title: 'false green: all() loses an item',
    diff: `
      def test_a():
    -     assert all(tax(n) > 0 for n in [1, 2, 3])
    +     assert all(tax(n) > 0 for n in [1, 2])
    `,
    findings: ['hold count-dropped, was: assert all(tax(n) > 0 for n in [1, 2, 3])'],
  },
]);
