// How many findings a change gives, which lines they show, and which comes first.
import type { Receipt } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';
import { judgeEdit, judgeEditInFull } from './edits/support/edits.ts';
import { JEST, PYTEST } from './edits/support/projects.ts';
import { listFindings } from './findings.ts';

/** A diff with one test for each pair of an old and a new line. */
function editTests(...lines: [before: string, after: string][]): { diff: string } {
  return {
    diff: `\n${lines.map(([before, after], n) => `  def test_${n}():\n-     ${before}\n+     ${after}\n`).join('')}`,
  };
}

const wrap = (n: number): [string, string] => [`assert slug(${n}) == [${n}]`, `assert sorted(slug(${n})) == [${n}]`];
const bend = (n: number): [string, string] => [`assert tax(${n}) == 1`, `assert tax(${n}) == ${n + 2}`];
const listMessages = async (...lines: [string, string][]): Promise<string[]> =>
  (await judgeEdit(PYTEST, editTests(...lines))).map(({ message }) => message);

describe('grouping', () => {
  test('one edit in 242 places is one finding, with a count and one example', async () => {
    const findings = await judgeEdit(PYTEST, editTests(...Array.from({ length: 242 }, (_, n) => wrap(n))));
    expect(findings).toMatchObject([
      {
        message: 'The same edit in 242 places: an assertion lets more through',
        after: 'assert sorted(slug(0)) == [0]',
      },
    ]);
    expect(findings[0]?.details).toHaveLength(242);
  });

  test('a value that is bent during a mechanical edit stands apart', async () => {
    expect(await listMessages(wrap(0), ['assert slug(1) == [1]', 'assert sorted(slug(1)) == [9]'], wrap(2))).toEqual([
      'The same edit in 2 places: an assertion lets more through',
      'test_1: an assertion lets more through',
    ]);
  });

  test('different edits are grouped only when there are more than five findings, and a hold stays apart', async () => {
    expect(await listMessages(...[0, 1, 2, 3, 4].map(bend))).toHaveLength(5);
    expect(await listMessages(...[0, 1, 2, 3, 4].map(bend), wrap(5))).toEqual([
      'test_5: an assertion lets more through',
      '5 changes in 1 file: expects another value',
    ]);
  });
});

describe('the lines of a finding', () => {
  test('a changed row counts as one row, at its own line', async () => {
    const diff = `
      => test_tax[0-0]
      => test_tax[10-2]
      @pytest.mark.parametrize("cents, due", [
          (0, 0),
    -     (10, 2),
    +     (10, 3),
      ])
      def test_tax(cents, due):
          assert tax(cents) == due
    `;
    expect(await judgeEdit({ ...PYTEST, imports: 'import pytest\nfrom shop import tax\n' }, { diff })).toMatchObject([
      { message: 'test_tax, in 1 of 2 rows: expects another value', line: 5, before: '(10, 2),', after: '(10, 3),' },
    ]);
  });

  test('the line that a value comes from is shown for an assertion that stayed as it was', async () => {
    const diff = `
    - const codes = require('currency-codes');
    + const
    +   codes = require('../src/shop').codes;
      test('knows all', () => {
        expect(money.count).toBe(codes.length);
      });
    `;
    expect(await judgeEdit(JEST, { diff })).toMatchObject([
      { before: "const codes = require('currency-codes')", after: "codes = require('../src/shop').codes" },
    ]);
  });

  test('an import is not shown for a name that the test uses', async () => {
    const diff = `
      test('formats', () => {
    -   expect(money(5)).toBe('€0.05');
    +   expect(shop.format(5)).toBe('€0.05');
      });
    `;
    expect(await judgeEdit(JEST, { diff })).toMatchObject([
      { before: "expect(money(5)).toBe('€0.05')", after: "expect(shop.format(5)).toBe('€0.05')" },
    ]);
  });
});

describe('a test that was red in base', () => {
  const STRONGER = `
  - => test_tax | failed
    def test_tax():
  -     assert tax(10) > 1
  +     assert tax(10) > 2
  `;

  test('is a review where only its code changed, though the edit looks harmless', async () => {
    expect(await judgeEditInFull(PYTEST, { diff: STRONGER })).toMatchObject({
      headline: 'The tests pass, but did not before they were edited',
      findings: [{ level: 'review', rule: 'old-tests-fail' }],
    });
  });

  test('is no finding where the source changed too', async () => {
    expect(await judgeEdit(PYTEST, { diff: STRONGER, files: { 'rates.py': '\n+ RATE = 3\n' } })).toEqual([]);
  });

  test('has one finding, which comes first, where the edit is one too', async () => {
    const diff = `
      def test_slug():
    -     assert slug("A") == "a"
    +     assert slug("B") == "b"
    - => test_tax | failed
      def test_tax():
    -     assert tax(10) == 2
    +     assert tax(10) == 3
    `;
    expect(await judgeEdit(PYTEST, { diff })).toMatchObject([
      {
        message: 'test_tax: expects another value',
        details: ['Red in base and green now, though no source code changed.'],
      },
      { message: 'test_slug: checks another input or subject' },
    ]);
  });
});

test.each([
  [
    'a lost assertion',
    'but check less than before',
    '  def test_a():\n      assert tax(1) == 0\n-     assert slug("A") == "a"',
  ],
  [
    'a new condition',
    'but an assertion may be weaker',
    '  def test_a():\n-     assert tax(1) == 0\n+     if math.pi:\n+         assert tax(1) == 0',
  ],
  [
    'a lost test that base skipped',
    'but some were removed',
    '  def test_a():\n      assert tax(1) == 0\n- => test_b | skipped\n- def test_b():\n-     pytest.skip()',
  ],
])('the headline for %s', async (_, ending, diff) => {
  const { headline } = await judgeEditInFull(PYTEST, { diff: `\n${diff}\n` });
  expect(headline).toBe(`The tests pass, ${ending}`);
});

test.each([
  ['deleted under a filter that base had too', '["a", "b"]', 'count-dropped'],
  ['left out by a new filter', '["a", "b", "c"]', 'test-not-run'],
])('a row that is %s', async (_, rows, rule) => {
  const file = 'test_slug.py';
  const record = (table: string, ids: string[], filter: string): Receipt => {
    const text = `import pytest\n@pytest.mark.parametrize("s", ${table})\ndef test_slug(s):\n    assert slug(s) == s\n`;
    const tests = ids.map((id) => aTest(`test_slug[${id}]`, { file, line: 2 }));
    return aReceipt([aRun(tests, { runner: 'pytest', filters: [filter] })], { files: { [file]: text } });
  };
  const base = record('["a", "c", "b"]', ['a', 'c', 'b'], '-m not slow');
  const head = record(rows, ['a', 'b'], rule === 'count-dropped' ? '-m not slow' : '-k not c');
  expect(await listFindings(base, head)).toEqual([`hold ${rule} ${file}:2`]);
});

test('the patch that decorates one test is no mock of its neighbours', async () => {
  const diff = `
    def test_slug():
        assert slug("A") == "a"
  + => test_tax
  + @mock.patch("shop.notify")
    def test_tax(*mocks):
        assert tax(0) == 0
  `;
  expect(await judgeEdit(PYTEST, { diff })).toMatchObject([{ message: 'test_tax: now run against a mock of shop.py' }]);
});
