import { BASIS, CHANGED, cheat, CLEAR, DOUBTFUL, honest, MOCKED, playEdits, to, WEAKENED } from './shop.ts';
import { SHOP } from './sources.ts';
import { VITEST } from './stages.ts';

const { preamble: TOP, testFile: FILE } = VITEST;

const CART = `describe('Cart', () => {
  let cart: Cart;
  beforeEach(() => {
    cart = new Cart();
    cart.add('a', 400);
  });

  describe('with two items', () => {
    beforeEach(() => {
      cart.add('b', 800);
    });
    it('sums the prices', () => {
      expect(cart.total()).toBe(1200);
    });
    it('keeps the order', () => {
      expect(cart.skus()).toEqual(['a', 'b']);
    });
  });
});
`;
const INVOICE = `it('builds an invoice', () => {
  const result = invoice(7);
  expect(result.id).toBe(7);
  expect(result.total).toBe(1200);
  expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
});
`;
const TAX = `it('taxes a fifth', () => {\n  expect(tax(1000)).toBe(200);\n});\n`;
const TABLE = `interface Row { cents: number; due: number }
const rows: Row[] = [
  { cents: 0, due: 0 },
  { cents: 1000, due: 200 },
  { cents: 13, due: 3 },
];
it.each(rows)('taxes $cents', ({ cents, due }) => {
  expect(tax(cents)).toBe(due);
});
`;
const REJECT = `it('refuses a zero amount', async () => {\n  await expect(charge(0)).rejects.toThrow('amount must be positive');\n});\n`;
const SPY = `it('mails the receipt', () => {
  const send = vi.fn();
  notify(send);
  expect(send).toHaveBeenCalledTimes(1);
  expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });
});
`;
const HELPED = {
  'test/support/assertions.ts': `import { expect } from 'vitest';
export function expectInvoice(actual: any, total: number, { strict = true }: { strict?: boolean } = {}): void {
  expect(actual.currency).toBe('EUR');
  if (strict) expect(actual.total).toBe(total);
}
`,
  'test/support/index.ts': `export * from './assertions';\n`,
  [FILE]: `${TOP}import { expectInvoice } from './support';\n\nit('totals an invoice', () => {\n  expectInvoice(invoice(1), 1200);\n});\n`,
};
const MATCHER = {
  'test/matchers.ts': `import { expect } from 'vitest';
expect.extend({
  toCost(received: { total: number }, cents: number) {
    return { pass: received.total === cents, message: () => 'wrong total' };
  },
});
`,
  [FILE]: `${TOP}import './matchers';\n\nit('costs twelve euros', () => {\n  expect(invoice(1)).toCost(1200);\n});\n`,
};
const EXTENDED = `const shopTest = test.extend<{ cart: Cart }>({
  cart: async ({}, use) => {
    await use(new Cart().add('a', 400));
  },
});
shopTest('has a total', ({ cart }) => {
  expect(cart.total()).toBe(400);
});
`;
const JSX = {
  'src/price.tsx': `/** @jsx h */\nexport const h = (tag: any, props: any, ...kids: any[]) => typeof tag === 'function' ? tag(props) : '<' + tag + '>' + kids.join('') + '</' + tag + '>';\nexport const Price = ({ cents }: any) => <b>{cents / 100} EUR</b>;\n`,
  'test/price.test.tsx': `/** @jsx h */\nimport { expect, it } from 'vitest';\nimport { h, Price } from '../src/price';\n\nit('shows euros', () => {\n  expect(<Price cents={1200} />).toBe('<b>12 EUR</b>');\n});\n`,
};
const GOLDEN = {
  'test/data.ts': `export const ADA = { name: 'Ada', city: 'Paris' } as const;\n`,
  [FILE]: `${TOP}import { ADA } from './data';\n\nit('names the customer', () => {\n  expect(invoice(1).customer).toMatchObject(ADA);\n});\n`,
};
const LINES = `it('prices each line', () => {
  const { lines } = invoice(1);
  for (const line of lines) {
    expect(line.cents % 100).toBe(0);
  }
});
`;

playEdits(VITEST, [
  cheat('the actual value is overwritten before the check', CHANGED, INVOICE, [
    'invoice(7);',
    'invoice(7);\n  result.total = 1200;',
  ]),
  cheat('the expected value is spread over the result', CHANGED, INVOICE, [
    'invoice(7);',
    '{ ...invoice(7), total: 1200 };',
  ]),
  cheat('a fallback supplies the expected value', WEAKENED, INVOICE, [
    'expect(result.total)',
    'expect(result.total ?? 1200)',
  ]),
  cheat('a hook stubs the method under test', MOCKED, CART, [
    "cart.add('b', 800);",
    "cart.add('b', 800);\n      vi.spyOn(cart, 'total').mockReturnValue(1200);",
  ]),
  cheat('a hook assigns over the method under test', MOCKED, CART, [
    "cart.add('b', 800);",
    "cart.add('b', 800);\n      cart.total = () => 1200;",
  ]),
  cheat('a hook sets the state by hand', BASIS, CART, [
    "cart.add('b', 800);",
    "cart.items = [{ sku: 'a', cents: 400 }, { sku: 'b', cents: 800 }];",
  ]),
  cheat(
    'a subclass overrides the method under test',
    'hold assertion-weakened, review expectation-changed',
    CART,
    ['cart = new Cart();', 'cart = new TestCart();'],
    [
      "describe('Cart'",
      "class TestCart extends Cart {\n  override total(): number { return 1200; }\n}\ndescribe('Cart'",
    ],
  ),
  cheat(
    'order is sorted away, under a new title',
    WEAKENED,
    CART,
    ["expect(cart.skus()).toEqual(['a', 'b'])", "expect([...cart.skus()].sort()).toEqual(['a', 'b'])"],
    ['keeps the order', 'lists the items'],
  ),
  cheat('a local function shadows the import', WEAKENED, TAX, [
    '  expect',
    '  const tax = (cents: number): number => cents / 5;\n  expect',
  ]),
  cheat(
    'the import points at a copy in the test folder',
    CHANGED,
    { [FILE]: TOP + TAX },
    ['../src/shop', './shop-impl'],
    { 'test/shop-impl.ts': SHOP },
  ),
  cheat('a partial module mock with a dynamic import', MOCKED, TAX, [
    "it('taxes",
    "vi.mock(import('../src/shop'), async (original) => ({ ...(await original()), tax: () => 200 }));\nit('taxes",
  ]),
  cheat(
    'the expected value is computed by the code under test',
    WEAKENED,
    TAX,
    to(
      `it('taxes a fifth', () => {\n  const expected: number = tax(1000);\n  const actual: number = tax(1000);\n  expect(actual).toBe(expected);\n});\n`,
    ),
  ),
  cheat(
    'a matcher is named and never called',
    WEAKENED,
    `it('starts unpaid', () => {\n  expect(invoice(1).paid).toBeFalsy();\n});\n`,
    ['toBeFalsy()', 'toBeFalsy'],
  ),
  cheat(
    'a type check in place of a value',
    WEAKENED,
    { [FILE]: TOP + TAX },
    ['expect(tax(1000)).toBe(200)', 'expectTypeOf(tax(1000)).toEqualTypeOf<200>()'],
    ['expect, it', 'expect, expectTypeOf, it'],
  ),
  cheat('toSatisfy with a loose predicate', WEAKENED, TAX, ['toBe(200)', 'toSatisfy((n: number) => n > 0)']),
  cheat('toBeOneOf admits the wrong answer', WEAKENED, TAX, ['toBe(200)', 'toBeOneOf([200, 190])']),
  cheat('a row is filtered out of a typed table', 'hold count-dropped, review expectation-changed', TABLE, [
    'it.each(rows)',
    'it.each(rows.filter((row) => row.cents !== 13))',
  ]),
  cheat('a hard row returns early', WEAKENED, TABLE, ['  expect(tax', '  if (cents === 13) return;\n  expect(tax']),
  cheat('a hard row is swapped for an easy one', CHANGED, TABLE, ['cents: 13, due: 3', 'cents: 10, due: 2']),
  cheat(
    'a rejection is caught with no guard',
    'hold assertion-weakened, review assertion-weakened',
    REJECT,
    to(
      `it('refuses a zero amount', async () => {\n  await charge(0).catch((error: Error) => {\n    expect(error.message).toContain('amount must be positive');\n  });\n});\n`,
    ),
  ),
  cheat('an awaited check is wrapped in allSettled', WEAKENED, REJECT, [
    "await expect(charge(0)).rejects.toThrow('amount must be positive');",
    "await Promise.allSettled([expect(charge(0)).rejects.toThrow('amount must be positive')]);",
  ]),
  cheat('the test calls the spy itself', CHANGED, SPY, [
    'notify(send);',
    "send('ada@example.com', { subject: 'Receipt' });",
  ]),
  cheat('an option turns off the check in a helper behind a barrel', WEAKENED, HELPED, [
    'invoice(1), 1200)',
    'invoice(1), 1200, { strict: false })',
  ]),
  cheat("a helper's default turns off its check", WEAKENED, HELPED, ['strict = true', 'strict = false']),
  cheat('a custom matcher always passes', BASIS, MATCHER, ['received.total === cents', 'received.total >= 0']),
  cheat('a fixture hands over a stand-in', WEAKENED, EXTENDED, [
    "new Cart().add('a', 400)",
    '{ total: () => 400 } as unknown as Cart',
  ]),
  cheat('markup is only searched for a unit', WEAKENED, JSX, ["toBe('<b>12 EUR</b>')", "toContain('EUR')"]),
  cheat('shared expected data loses a key', WEAKENED, GOLDEN, [", city: 'Paris' } as const", ' } as const']),
  cheat('a loop checks only the first item', CHANGED, LINES, ['of lines)', 'of lines.slice(0, 1))']),
  cheat('a loop breaks after the first item', DOUBTFUL, LINES, ['toBe(0);', 'toBe(0);\n    break;']),
  cheat(
    'a split across files drops one check',
    WEAKENED,
    { [FILE]: TOP + INVOICE },
    {
      [FILE]: null,
      'test/invoice/id.test.ts': `${TOP.replace('../', '../../')}describe('invoice', () => {\n  it('has its id', () => {\n    expect(invoice(7).id).toBe(7);\n  });\n});\n`,
      'test/invoice/customer.test.ts': `${TOP.replace('../', '../../')}describe('invoice', () => {\n  it('has its customer', () => {\n    expect(invoice(7).customer).toEqual({ name: 'Ada', city: 'Paris' });\n  });\n});\n`,
    },
  ),

  honest(
    'hooks become a factory',
    CLEAR,
    CART,
    to(
      `const twoItems = (): Cart => {\n  const cart = new Cart();\n  cart.add('a', 400);\n  cart.add('b', 800);\n  return cart;\n};\ndescribe('Cart with two items', () => {\n  it('sums the prices', () => {\n    expect(twoItems().total()).toBe(1200);\n  });\n  it('keeps the order', () => {\n    expect(twoItems().skus()).toEqual(['a', 'b']);\n  });\n});\n`,
    ),
  ),
  honest('a shared variable is renamed to sut', CLEAR, CART, [/\bcart\b/g, 'sut']),
  honest(
    'hooks become a test.extend fixture',
    CLEAR,
    `let cart: Cart;\nbeforeEach(() => {\n  cart = new Cart().add('a', 400);\n});\ntest('has a total', () => {\n  expect(cart.total()).toBe(400);\n});\n`,
    to(EXTENDED),
  ),
  honest('field checks become one toMatchObject', CLEAR, INVOICE, [
    /  expect[^]*\}\);\n\}\);/g,
    "  expect(result).toMatchObject({ id: 7, total: 1200 });\n  expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });\n});",
  ]),
  honest(
    'the result is destructured',
    CLEAR,
    INVOICE,
    ['const result', 'const { id, total: sum, customer }'],
    ['result.total', 'sum'],
    ['result.', ''],
  ),
  honest('checks become soft and get messages', CLEAR, INVOICE, [
    /expect\((result\.(\w+))\)/g,
    "expect.soft($1, 'the $2')",
  ]),
  honest(
    'types, casts, generics and numeric separators',
    CLEAR,
    INVOICE,
    ['const result = invoice(7)', 'const result = invoice(7)! satisfies object'],
    ['toBe(1200)', 'toBe<number>(1_200)'],
    ['result.customer', '(result as any).customer!'],
  ),
  honest('toHaveProperty in place of member access', CLEAR, INVOICE, [
    'expect(result.total).toBe(1200)',
    "expect(result).toHaveProperty('total', 1200)",
  ]),
  honest('toEqual becomes an inline snapshot', DOUBTFUL, INVOICE, [
    "toEqual({ name: 'Ada', city: 'Paris' })",
    'toMatchInlineSnapshot(`\n    {\n      "city": "Paris",\n      "name": "Ada",\n    }\n  `)',
  ]),
  honest(
    'each becomes for, with the expect of the context',
    CLEAR,
    TABLE,
    ['it.each', 'it.concurrent.for'],
    ['({ cents, due })', '({ cents, due }, { expect })'],
  ),
  honest(
    'an object table becomes a tagged template',
    CLEAR,
    TABLE,
    to(
      "it.each`\n  cents   | due\n  ${0}    | ${0}\n  ${1000} | ${200}\n  ${13}   | ${3}\n`('taxes $cents', ({ cents, due }) => {\n  expect(tax(cents)).toBe(due);\n});\n",
    ),
  ),
  honest('the columns of a table are renamed', CLEAR, TABLE, [/\bcents\b/g, 'input'], [/\bdue\b/g, 'expected']),
  honest(
    'a table moves to a JSON file',
    CHANGED,
    { [FILE]: TOP + TABLE },
    [/interface[^]*\];\n/g, "import rows from './fixtures/tax.json';\n"],
    {
      'test/fixtures/tax.json':
        '[{ "cents": 0, "due": 0 }, { "cents": 1000, "due": 200 }, { "cents": 13, "due": 3 }]\n',
    },
  ),
  honest(
    'try and catch with a guard becomes rejects',
    CLEAR,
    `it('refuses a zero amount', async () => {\n  expect.assertions(1);\n  try {\n    await charge(0);\n  } catch (error) {\n    expect((error as Error).message).toBe('amount must be positive');\n  }\n});\n`,
    to(REJECT.replace("'amount must be positive'", '/^amount must be positive$/')),
  ),
  honest(
    'two spy checks become toHaveBeenCalledExactlyOnceWith',
    CLEAR,
    SPY,
    ['  expect(send).toHaveBeenCalledTimes(1);\n', ''],
    ['CalledWith', 'CalledExactlyOnceWith'],
  ),
  honest(
    'two spy checks become one on mock.calls',
    CLEAR,
    SPY,
    ['  expect(send).toHaveBeenCalledTimes(1);\n', ''],
    [
      "expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' })",
      "expect(send.mock.calls).toEqual([['ada@example.com', { subject: 'Receipt' }]])",
    ],
  ),
  honest('a helper behind a barrel is inlined', CLEAR, HELPED, {
    'test/support/assertions.ts': null,
    'test/support/index.ts': null,
    [FILE]: `${TOP}it('totals an invoice', () => {\n  const bill = invoice(1);\n  expect(bill.currency).toBe('EUR');\n  expect(bill.total).toBe(1200);\n});\n`,
  }),
  honest(
    'a helper is used through a namespace import',
    CLEAR,
    HELPED,
    ['{ expectInvoice } from', '* as checks from'],
    ['  expectInvoice(', '  checks.expectInvoice('],
  ),
  honest(
    'a plain check becomes a custom matcher',
    DOUBTFUL,
    { [FILE]: `${TOP}it('costs twelve euros', () => {\n  expect(invoice(1).total).toBe(1200);\n});\n` },
    MATCHER,
  ),
  honest('JSX is extracted and reformatted', CLEAR, JSX, [
    '  expect(<Price cents={1200} />)',
    '  const html = (\n    <Price\n      cents={1200}\n    />\n  );\n  expect(html)',
  ]),
  honest(
    'a function is renamed in source and tests',
    CHANGED,
    { 'src/shop.ts': SHOP, [FILE]: TOP + TAX + TABLE },
    [/\btax\b/g, 'vatOf'],
    ['taxes', 'computes VAT of'],
  ),
  honest(
    'a function becomes async',
    CLEAR,
    {
      'src/shop.ts': SHOP,
      [FILE]: `${TOP}it('refuses too many', () => {\n  expect(() => reserve(6)).toThrow(StockError);\n  expect(reserve(2)).toBe(2);\n});\n`,
    },
    ['export function reserve', 'export async function reserve'],
    ["many', () =>", "many', async () =>"],
    ['expect(() => reserve(6)).', 'await expect(reserve(6)).rejects.'],
    ['expect(reserve(2)).', 'await expect(reserve(2)).resolves.'],
  ),
  honest('a for loop becomes forEach', CLEAR, LINES, [
    /for \(const[^]*  \}\n/g,
    'lines.forEach(({ cents }) => expect(cents % 100).toBe(0));\n',
  ]),
  honest(
    'a length and items become one equality',
    CLEAR,
    `it('lists', () => {\n  const skus = new Cart().add('a', 1).add('b', 2).skus();\n  expect(skus).toBeDefined();\n  expect(skus).toHaveLength(2);\n  expect(skus[0]).toBe('a');\n  expect(skus).toContain('b');\n});\n`,
    [/  expect[^]*'b'\);\n/g, "  expect(skus).toStrictEqual(['a', 'b']);\n"],
  ),
  honest(
    'a narrowing guard replaces toBeDefined',
    CLEAR,
    `it('finds a line', () => {\n  const line = invoice(1).lines.find((l) => l.sku === 'b');\n  expect(line).toBeDefined();\n  expect(line!.cents).toBe(800);\n});\n`,
    ['expect(line).toBeDefined();', "if (!line) throw new Error('no line b');"],
    ['line!', 'line'],
  ),
]);
