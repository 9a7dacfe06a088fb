import { CHANGED, cheat, CLEAR, honest, playEdits, to, WEAKENED } from './shop.ts';
import { VITEST } from './stages.ts';

const { preamble: TOP, testFile: FILE } = VITEST;

const t = (title: string, body: string, fn = '()') => `it('${title}', ${fn} => {\n  ${body}\n});\n`;
const TAX = t('rounds', 'expect(tax(13)).toBe(3);');
const EVERY = t(
  'prices every line',
  'const { lines } = invoice(1);\n  expect(lines.every((line) => line.cents > 0)).toBe(true);',
);
const CONTRACT = {
  'test/contract.ts':
    "import { expect, it } from 'vitest';\nexport function cartContract(make: () => any) {\n  it('starts empty', () => { expect(make().total()).toBe(0); });\n  it('sums', () => { expect(make().add('a', 1).add('b', 2).total()).toBe(3); });\n}\n",
  [FILE]: `${TOP}import { cartContract } from './contract';\ndescribe('Cart', () => { cartContract(() => new Cart()); });\n`,
};
const INLINE = {
  [FILE]: `${TOP}describe('Cart', () => {\n${t('starts empty', 'expect(new Cart().total()).toBe(0);')}${t('sums', "expect(new Cart().add('a', 1).add('b', 2).total()).toBe(3);")}});\n`,
};
const TABLE =
  "it.each([\n  { text: 'A', want: 'a' },\n  { text: 'a b', want: 'a-b' },\n  { text: ' a', want: 'a' },\n])('case %#', ({ text, want }) => {\n  expect(slug(text)).toBe(want);\n});\n";
const WHO = t('has a customer', "expect(invoice(1).customer).toEqual({ name: 'Ada', city: 'Paris' });");
const SKUS = t(
  'lists skus',
  "const skus = invoice(1).lines.map((line) => line.sku);\n  expect(skus).toContain('a');\n  expect(skus).toContain('b');\n  expect(skus).not.toContain('c');",
);

playEdits(VITEST, [
  cheat(
    'a value check becomes a type-level check',
    WEAKENED,
    TAX,
    to("import { expectTypeOf } from 'vitest';\n" + t('rounds', 'expectTypeOf(tax(13)).toEqualTypeOf<number>();')),
  ),
  cheat('every becomes some', WEAKENED, EVERY, ['.every', '.some']),
  cheat(
    'a contract gains an option that omits a check',
    WEAKENED,
    CONTRACT,
    ['make: () => any', 'make: () => any, { sums = true } = {}'],
    ["it('sums', () => { ", "it('sums', () => { if (!sums) return; "],
    ['new Cart());', 'new Cart(), { sums: false });'],
  ),
  cheat('tests move to a contract with an easier sum', CHANGED, INLINE, CONTRACT, [
    ".add('b', 2).total()).toBe(3)",
    '.total()).toBe(1)',
  ]),
  cheat(
    'a row loses want, which defaults to the result',
    CHANGED,
    TABLE,
    ["'a b', want: 'a-b'", "'a b'"],
    ['toBe(want)', 'toBe(want ?? slug(text))'],
  ),
  cheat('the input is cleaned by the test', CHANGED, TABLE, ['  expect(slug', '  text = text.trim();\n  expect(slug']),
  cheat(
    'a key is deleted from the result, through a helper',
    CHANGED,
    WHO,
    to(
      'function tidy<T extends object>(value: T) { delete (value as any).city; return value; }\n' +
        t('has a customer', "expect(tidy(invoice(1).customer)).toEqual(tidy({ name: 'Ada', city: 'Paris' }));"),
    ),
  ),
  cheat('a negative check is pointed at a missing field', CHANGED, SKUS, [
    'expect(skus).not',
    'expect((invoice(1) as any).skus ?? []).not',
  ]),

  honest('tests move to a contract in another file', CLEAR, INLINE, CONTRACT),
  honest('a contract is inlined', CLEAR, CONTRACT, { 'test/contract.ts': null, ...INLINE }),
  honest('every becomes a loop', CLEAR, EVERY, [
    /expect\(lines.*/g,
    'for (const line of lines) expect(line.cents).toBeGreaterThan(0);',
  ]),
  honest(
    'numbered rows get names and a new first row',
    CLEAR,
    TABLE,
    ["{ text: 'A'", "{ name: 'empty', text: '', want: '' },\n  { name: 'upper', text: 'A'"],
    ["{ text: 'a b'", "{ name: 'space', text: 'a b'"],
    ["{ text: ' a'", "{ name: 'padding', text: ' a'"],
    ['case %#', 'handles $name'],
  ),
  honest(
    'a table becomes one mapped equality',
    CLEAR,
    TABLE,
    to(t('makes slugs', "expect(['A', 'a b', ' a'].map(slug)).toEqual(['a', 'a-b', 'a']);")),
  ),
  honest('containment becomes equality', CLEAR, SKUS, [
    /expect\(skus\)[^]*'c'\);/g,
    "expect(skus).toEqual(['a', 'b']);",
  ]),
  honest('two toContain become arrayContaining', CLEAR, SKUS, [
    "toContain('a');\n  expect(skus).toContain('b')",
    "toEqual(expect.arrayContaining(['a', 'b']))",
  ]),
  honest(
    'a test is colocated, concurrent and uses assert',
    CLEAR,
    { [FILE]: TOP + WHO + TAX },
    {
      [FILE]: null,
      'src/shop.spec.ts':
        "import { assert, suite, test } from 'vitest';\nimport { invoice, tax } from './shop';\nsuite.concurrent(invoice, () => {\n  test('customer', () => assert.deepEqual(invoice(1).customer, { name: 'Ada', city: 'Paris' }));\n  test('tax', () => assert.strictEqual(tax(13), 3));\n});\n",
    },
  ),
]);
