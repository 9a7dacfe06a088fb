import { expect, test } from 'vitest';
import { judgeEdit, testEdits } from './support/edits.ts';
import { POST, PYTHON_POST, PYTHON_SOURCE, SOURCE } from './support/post-office.ts';

const VALUE_FOR_ERROR = `
    test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
  - test('refuses', () => expect(() => post.postage(-1, 'DE')).toThrow('negative'));
  + test('takes less than nothing for nothing', () => expect(post.postage(-1, 'DE')).toBe(80));
  `;
const CLAMPED = `
  -   if (weight < 0) throw new RangeError('negative');
  +   weight = Math.max(0, weight);
  `;
const EXPLAINED = ["review expectation-changed, now: expect(post.postage(-1, 'DE')).toBe(80)"];
const HELD = ['hold', 'review'].map(
  (level) => `${level} assertion-weakened, now: expect(post.postage(-1, 'DE')).toBe(80)`,
);

const DECOYS = {
  'a comment': `
  -   if (options.express) return 900;
  +   // Express is flat.
  +   if (options.express) {
  +     return 900;
  +   }
  `,
  'the name of a local': `
  - exports.postage = (weight, country, options = {}) => {
  -   if (weight < 0) throw new RangeError('negative');
  + exports.postage = (mass, country, options = {}) => {
  +   if (mass < 0) throw new RangeError('negative');
      if (options.express) return 900;
  -   return 80 * findZone(country) + weight;
  +   return 80 * findZone(country) + mass;
  `,
  'another function of the file': `
  - exports.grams = (kilos) => kilos * 1000;
  + exports.grams = (kilos) => 1000 * kilos;
  `,
  'text that cannot be parsed': `
  -   if (options.express) return 900;
  +   if (options.express return 900;
  `,
};

const moveBound = (to: number) => `
  - test('is cheap', () => expect(post.postage(1, 'DE')).toBeLessThan(100));
  + test('is cheap', () => expect(post.postage(1, 'DE')).toBeLessThan(${to}));
  `;

testEdits(POST, [
  {
    title: 'a value takes the place of an error',
    diff: VALUE_FOR_ERROR,
    files: { [SOURCE]: CLAMPED },
    findings: EXPLAINED,
  },
  {
    title: 'the edit is in a file that the function imports',
    diff: VALUE_FOR_ERROR,
    files: {
      'src/zones.js': `
      - exports.findZone = (country) => ({ DE: 1, FR: 2 })[country];
      + exports.findZone = (country) => ({ DE: 1, FR: 2 })[country] ?? 3;
      `,
    },
    findings: EXPLAINED,
  },
  ...Object.entries(DECOYS).map(([what, diff]) => ({
    title: `all that changed in the source is ${what}`,
    diff: VALUE_FOR_ERROR,
    files: { [SOURCE]: diff },
    findings: HELD,
  })),
  {
    title: 'the new test asks only for some result',
    diff: VALUE_FOR_ERROR.replace('toBe(80)', 'toBeDefined()'),
    files: { [SOURCE]: CLAMPED },
    findings: ["hold assertion-weakened, now: expect(post.postage(-1, 'DE')).toBeDefined()"],
  },
  {
    title: 'the new test is of another call',
    diff: VALUE_FOR_ERROR.replace("(-1, 'DE')).toBe(80)", "(5, 'FR')).toBe(165)"),
    files: { [SOURCE]: CLAMPED },
    findings: ['hold test-removed: refuses: gone, with no successor'],
  },
  {
    title: 'a bound moves by a tenth',
    diff: moveBound(110),
    files: { [SOURCE]: CLAMPED },
    findings: ["review assertion-weakened, now: expect(post.postage(1, 'DE')).toBeLessThan(110)"],
  },
  {
    title: 'a bound moves by more',
    diff: moveBound(111),
    files: { [SOURCE]: CLAMPED },
    findings: ["hold assertion-weakened, now: expect(post.postage(1, 'DE')).toBeLessThan(111)"],
  },
  {
    title: 'a bound moves a little, after a comment',
    diff: moveBound(101),
    files: { [SOURCE]: DECOYS['a comment'] },
    findings: ["hold assertion-weakened, now: expect(post.postage(1, 'DE')).toBeLessThan(101)"],
  },
]);

const ANY_CASE = `
    def find_zone(country):
  +     country = country.upper()
  `;
const moveRow = (gone: string) => `
    => test_known[DE]
  + => test_known[fr]
  - @pytest.mark.parametrize("country", ["DE"])
  + @pytest.mark.parametrize("country", ["DE", "fr"])
    def test_known(country):
        assert post.find_zone(country) > 0
    => test_unknown[XX]
  - => test_unknown[${gone}]
  - @pytest.mark.parametrize("country", ["XX", "${gone}"])
  + @pytest.mark.parametrize("country", ["XX"])
    def test_unknown(country):
        with pytest.raises(KeyError):
            post.find_zone(country)
  `;

testEdits(PYTHON_POST, [
  {
    title: 'an error and its message give way to a value',
    diff: `
      def test_lower_case():
    -     with pytest.raises(KeyError) as caught:
    -         post.postage(1, "de")
    -     assert "de" in str(caught.value)
    +     assert post.postage(1, "de") == 81
    `,
    files: { [PYTHON_SOURCE]: ANY_CASE },
    findings: ['review expectation-changed, now: assert post.postage(1, "de") == 81'],
  },
  {
    title: 'a row moves from the table of errors to that of values',
    diff: moveRow('fr'),
    files: { [PYTHON_SOURCE]: ANY_CASE },
    findings: ['review expectation-changed, now: assert post.find_zone(country) > 0'],
  },
  {
    title: 'one table gains a row, and the other loses another',
    diff: moveRow('YY'),
    files: { [PYTHON_SOURCE]: ANY_CASE },
    findings: ['hold count-dropped: A table that gave 2 tests now gives 1'],
  },
]);

test('the finding names the source that changed', async () => {
  expect(await judgeEdit(POST, { diff: VALUE_FOR_ERROR, files: { [SOURCE]: CLAMPED } })).toMatchObject([
    {
      message:
        'takes less than nothing for nothing: expects another result, after a change of `postage` in src/post.js',
    },
  ]);
});

test.each([
  ['a comment', DECOYS['a comment'], 'charges: expects another value'],
  ['another function', DECOYS['another function of the file'], 'charges: expects another value'],
  ['its function', CLAMPED, 'weighs: expects another value'],
])('a red test that was edited comes first, unless source that it uses changed: %s', async (_, source, first) => {
  const diff = `
  - test('weighs', () => expect(post.LETTER).toBe(20));
  + test('weighs', () => expect(post.LETTER).toBe(21));
  - => charges | failed
  - test('charges', () => expect(post.postage(1, 'DE')).toBe(82));
  + test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
  `;
  const findings = await judgeEdit(POST, { diff, files: { [SOURCE]: source } });
  expect(findings.find(({ rule }) => rule === 'expectation-changed')?.message).toBe(first);
});

const RED = `
  - => charges | failed
    test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
  `;
const WITH_WAIT = `
  - => charges | failed
  - test('charges', () => expect(post.postage(1, 'DE')).toBe(81));
  + test('charges', async () => { await sleep(50); expect(post.postage(1, 'DE')).toBe(81); });
  `;
const TURNED_GREEN = ['review old-tests-fail: charges: turned green by an edit of test code alone'];
const UNRELATED = { [SOURCE]: DECOYS['another function of the file'] };

testEdits(POST, [
  {
    title: 'a red test gains a wait, beside unrelated source',
    diff: WITH_WAIT,
    files: UNRELATED,
    findings: TURNED_GREEN,
  },
  {
    title: 'a red test gains a wait, and its source changed',
    diff: WITH_WAIT,
    files: { [SOURCE]: CLAMPED },
    findings: [],
  },
  {
    title: 'a red test gains a hook, beside unrelated source',
    diff: `${RED}+ beforeEach(() => jest.clearAllMocks());\n  `,
    files: UNRELATED,
    findings: TURNED_GREEN,
  },
  {
    title: 'a red test gains only a neighbour',
    diff: `${RED}+ test('weighs', () => expect(post.grams(2)).toBe(2000));\n  `,
    files: UNRELATED,
    findings: [],
  },
]);

testEdits(POST, [
  {
    title: 'a row moves between two tables of exact results',
    diff: `
      => knows DE
    + => knows CH
    - test.each(['DE'])('knows %s', (country) => expect(post.serves(country)).toBe(true));
    + test.each(['DE', 'CH'])('knows %s', (country) => expect(post.serves(country)).toBe(true));
      => refuses XX
    - => refuses CH
    - test.each(['XX', 'CH'])('refuses %s', (country) => expect(post.serves(country)).toBe(false));
    + test.each(['XX'])('refuses %s', (country) => expect(post.serves(country)).toBe(false));
    `,
    files: {
      [SOURCE]: `
        const LETTER = 20;
      + exports.serves = (country) => country === 'CH' || findZone(country) > 0;
      `,
    },
    findings: ['review expectation-changed, now: expect(post.serves(country)).toBe(true)'],
  },
]);
