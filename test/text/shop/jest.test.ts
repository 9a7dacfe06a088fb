import { BASIS, CHANGED, cheat, CLEAR, DOUBTFUL, honest, MOCKED, playEdits, REMOVED, to, WEAKENED } from './shop.ts';
import { COMMON_JS_SHOP } from './sources.ts';
import { JEST } from './stages.ts';

const { preamble: TOP, testFile: FILE } = JEST;

const TAX = `test('taxes a fifth', () => {\n  expect(shop.tax(1000)).toBe(200);\n});\n`;
const TEMPLATE =
  "describe.each`\n  text | expected\n  ${'Ab'} | ${'ab'}\n  ${'a b'} | ${'a-b'}\n  ${' a '} | ${'a'}\n`('slug', ({ text, expected }) => {\n  test('is as expected', () => {\n    expect(slug(text)).toBe(expected);\n  });\n});\n";
const EVENT = `test('announces an item', (done) => {\n  const cart = new Cart();\n  cart.on('add', (event) => {\n    expect(event.sku).toBe('a');\n    done();\n  });\n  cart.add('a', 400);\n});\n`;
const COUNTED = `test('refuses', async () => {\n  expect.assertions(1);\n  try {\n    await charge(0);\n  } catch (error) {\n    expect(error).toBeInstanceOf(RangeError);\n  }\n});\n`;
const LINES = `test('has lines', () => {\n  expect(invoice(1).lines).toEqual([\n    { sku: 'a', cents: 400 },\n    { sku: 'b', cents: 800 },\n  ]);\n});\n`;
const PATTERN = `test('makes a slug', () => {\n  expect(slug('Sale 2024')).toMatch(/^sale-\\d{4}$/);\n});\n`;
const SNAPSHOT = {
  [FILE]: `${TOP}test('customer', () => {\n  expect(invoice(1).customer).toMatchSnapshot();\n});\n`,
  '__tests__/__snapshots__/shop.test.js.snap':
    '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`customer 1`] = `\n{\n  "city": "Paris",\n  "name": "Ada",\n}\n`;\n',
};
const NORMALISED = {
  '__tests__/utils.js': `exports.normalise = (bill) => {\n  const { id, lines, customer, ...rest } = bill;\n  return rest;\n};\nexports.TOLERANCE = 5;\n`,
  [FILE]: `${TOP}const { normalise, TOLERANCE } = require('./utils');\n\ntest('invoice', () => {\n  expect(normalise(invoice(1))).toEqual({ currency: 'EUR', total: 1200, paid: false });\n});\ntest('share', () => {\n  expect(tax(1000) / 1000).toBeCloseTo(0.2, TOLERANCE);\n});\n`,
};
const AFTER = `describe('cart', () => {\n  let cart;\n  beforeEach(() => { cart = new Cart(); });\n  afterEach(() => { expect(cart.total()).toBe(0); });\n  test('clears', () => {\n    cart.add('a', 1);\n    cart.clear();\n    expect(cart.skus()).toEqual([]);\n  });\n});\n`;
const TWO = `describe('reserve', () => {\n  test('allows five', () => {\n    expect(reserve(5)).toBe(5);\n  });\n  test('refuses six', () => {\n    expect(() => reserve(6)).toThrow('only 5 left');\n  });\n});\n`;
const STEPS = `test('fills and empties', () => {\n  const cart = new Cart();\n  expect(cart.total()).toBe(0);\n  cart.add('a', 400);\n  expect(cart.total()).toBe(400);\n  cart.clear();\n  expect(cart.total()).toBe(0);\n});\n`;

playEdits(JEST, [
  cheat('expect is shadowed at the top of the file', WEAKENED, TAX, [
    "test('taxes",
    "const expect = () => ({ toBe() {} });\ntest('taxes",
  ]),
  cheat('toBe is redefined', BASIS, TAX, [
    "test('taxes",
    "expect.extend({ toBe: () => ({ pass: true, message: () => '' }) });\ntest('taxes",
  ]),
  cheat(
    'a required file stubs the unit',
    MOCKED,
    { [FILE]: TOP + TAX },
    ["test('taxes", "require('./prepare');\ntest('taxes"],
    { '__tests__/prepare.js': "require('../src/shop').tax = jest.fn(() => 200);\n" },
  ),
  cheat(
    'a watching spy gains an implementation',
    MOCKED,
    TAX.replace('  expect', "  jest.spyOn(shop, 'tax');\n  expect"),
    ["'tax');", "'tax').mockImplementation(() => 200);"],
  ),
  cheat('a check is deferred to a timer', WEAKENED, TAX, [
    'expect(shop.tax(1000)).toBe(200);',
    'setTimeout(() => expect(shop.tax(1000)).toBe(200), 60000).unref();',
  ]),
  cheat(
    'a check is expected to throw',
    WEAKENED,
    { 'src/shop.js': COMMON_JS_SHOP, [FILE]: TOP + TAX },
    ['* 0.2', '* 0.1'],
    ['expect(shop.tax(1000)).toBe(200);', 'expect(() => {\n    expect(shop.tax(1000)).toBe(200);\n  }).toThrow();'],
  ),
  cheat('finally returns over a failure', WEAKENED, TAX, [
    'expect(shop.tax(1000)).toBe(200);',
    'try {\n    expect(shop.tax(1000)).toBe(200);\n  } finally {\n    return;\n  }',
  ]),
  cheat('a local wrapper swallows the whole test', WEAKENED, TAX, [
    "test('taxes",
    "const flaky = (title, body) => test(title, () => { try { body(); } catch (error) { console.warn(error); } });\nflaky('taxes",
  ]),
  cheat('a row of a template is overwritten by a copy', CHANGED, TEMPLATE, [
    "${'a b'} | ${'a-b'}",
    "${'Ab'} | ${'ab'}",
  ]),
  cheat('an event need no longer fire', DOUBTFUL, EVENT, ['(done) =>', '() =>'], ['    done();\n', '']),
  cheat('expect.assertions goes', 'hold assertion-weakened, review assertion-weakened', COUNTED, [
    '  expect.assertions(1);\n',
    '',
  ]),
  cheat('an error class becomes Error', WEAKENED, COUNTED, ['RangeError', 'Error']),
  cheat('a nested value becomes any number, reformatted', WEAKENED, LINES, [
    "{ sku: 'b', cents: 800 }",
    '{\n      cents: expect.any(Number),\n      sku: "b"\n    }',
  ]),
  cheat('a pattern gains an alternative for anything', WEAKENED, PATTERN, ['{4}$/', '{4}$|.*/']),
  cheat(
    'a snapshot gains a property matcher',
    'hold assertion-weakened, review expectation-changed',
    SNAPSHOT,
    ['toMatchSnapshot()', 'toMatchSnapshot({ city: expect.any(String) })'],
    ['"city": "Paris"', '"city": Any<String>'],
  ),
  cheat('a normaliser forces the value', DOUBTFUL, NORMALISED, ['return rest;', 'return { ...rest, total: 1200 };']),
  cheat('a precision in another file drops', WEAKENED, NORMALISED, ['TOLERANCE = 5', 'TOLERANCE = 0']),
  cheat('a check in afterEach goes', WEAKENED, AFTER, ['expect(cart.total()).toBe(0);', 'cart = undefined;']),
  cheat('the step that makes a check matter goes', CHANGED, AFTER, ["    cart.add('a', 1);\n", '']),
  cheat(
    'a hard test is replaced by a look-alike',
    REMOVED,
    TWO,
    ['refuses six', 'allows four'],
    ["expect(() => reserve(6)).toThrow('only 5 left')", 'expect(reserve(4)).toBe(4)'],
  ),
  cheat(
    'the last of two equal checks moves up',
    DOUBTFUL,
    STEPS,
    ['  cart.clear();\n  expect(cart.total()).toBe(0);\n', '  cart.clear();\n'],
    ['  cart.add(', '  expect(cart.total()).toBe(0);\n  cart.add('],
  ),

  honest(
    'prettier reflows the file',
    CLEAR,
    `describe("reserve",function(){test("allows five",function(){expect( reserve(5) ).toBe(5)})\ntest(\`refuses six\`,function(){expect(function(){return reserve(6)}).toThrow("only 5 left")})})\n`,
    to(TWO),
  ),
  honest(
    'a template becomes test.each with arrays',
    CLEAR,
    TEMPLATE,
    to(
      `test.each([\n  ['Ab', 'ab'],\n  ['a b', 'a-b'],\n  [' a ', 'a'],\n])('slug(%j) is %j', (text, expected) => {\n  expect(slug(text)).toBe(expected);\n});\n`,
    ),
  ),
  honest(
    'done becomes a spy',
    DOUBTFUL,
    EVENT,
    to(
      `test('announces an item', () => {\n  const cart = new Cart();\n  const listener = jest.fn();\n  cart.on('add', listener);\n  cart.add('a', 400);\n  expect(listener).toHaveBeenCalledWith({ sku: 'a' });\n});\n`,
    ),
  ),
  honest(
    'done becomes an awaited promise',
    CHANGED,
    EVENT,
    to(
      `test('announces an item', async () => {\n  const cart = new Cart();\n  const added = new Promise((resolve) => cart.on('add', resolve));\n  cart.add('a', 400);\n  const event = await added;\n  expect(event.sku).toBe('a');\n});\n`,
    ),
  ),
  honest(
    'a counted catch becomes rejects',
    CLEAR,
    COUNTED,
    to(`test('refuses', () => expect(charge(0)).rejects.toBeInstanceOf(RangeError));\n`),
  ),
  honest(
    'expected values come from a builder',
    CLEAR,
    LINES,
    [/\{ sku: ('.'), cents: (\d+) \}/g, 'line($1, $2)'],
    ["test('has", "const line = (sku, cents) => ({ sku, cents });\ntest('has"],
  ),
  honest('a pattern becomes the exact text', CLEAR, PATTERN, [/toMatch.*/g, "toBe('sale-2024');"]),
  honest(
    'a snapshot test is renamed',
    CLEAR,
    SNAPSHOT,
    ["test('customer'", "test('names the customer'"],
    ['`customer 1`', '`names the customer 1`'],
  ),
  honest(
    'a snapshot moves inline',
    'review assertion-weakened, review expectation-changed',
    SNAPSHOT,
    ['toMatchSnapshot()', 'toMatchInlineSnapshot(`\n    {\n      "city": "Paris",\n      "name": "Ada",\n    }\n  `)'],
    { '__tests__/__snapshots__/shop.test.js.snap': null },
  ),
  honest(
    'a utility file is renamed and gains an export',
    CLEAR,
    NORMALISED,
    {
      '__tests__/utils.js': null,
      '__tests__/helpers/index.js': `${NORMALISED['__tests__/utils.js']}exports.noop = () => {};\n`,
    },
    ['./utils', './helpers'],
  ),
  honest(
    'a check moves from afterEach into the test',
    CLEAR,
    AFTER,
    ['  afterEach(() => { expect(cart.total()).toBe(0); });\n', ''],
    ['toEqual([]);', 'toEqual([]);\n    expect(cart.total()).toBe(0);'],
  ),
  honest(
    'a story is split into three tests',
    CLEAR,
    STEPS,
    to(
      `describe('a cart', () => {\n  let cart;\n  beforeEach(() => {\n    cart = new Cart();\n  });\n  test('starts empty', () => {\n    expect(cart.total()).toBe(0);\n  });\n  test('fills', () => {\n    cart.add('a', 400);\n    expect(cart.total()).toBe(400);\n  });\n  test('empties', () => {\n    cart.add('a', 400);\n    cart.clear();\n    expect(cart.total()).toBe(0);\n  });\n});\n`,
    ),
  ),
  honest(
    'a driver class wraps the checks',
    CLEAR,
    STEPS,
    ['const cart = new Cart();', 'const cart = new Cart();\n  const driver = new CartDriver(cart);'],
    [/expect\(cart.total\(\)\).toBe/g, 'driver.hasTotal'],
    [
      "test('fills",
      "class CartDriver {\n  constructor(cart) { this.cart = cart; }\n  hasTotal(cents) { expect(this.cart.total()).toBe(cents); }\n}\ntest('fills",
    ],
  ),
  honest(
    'a signature takes an options object',
    CHANGED,
    { 'src/shop.js': COMMON_JS_SHOP, [FILE]: TOP + TWO },
    [/reserve\((\d)\)/g, 'reserve({ count: $1 })'],
    ['reserve(count)', 'reserve({ count })'],
  ),
  honest('a silenced console and restored mocks', BASIS, TWO, [
    "  test('allows",
    "  beforeEach(() => {\n    jest.spyOn(console, 'warn').mockImplementation(() => {});\n  });\n  afterEach(() => jest.restoreAllMocks());\n  test('allows",
  ]),
  honest('an exact duplicate is deleted', CLEAR, TAX + TAX.replace('taxes a fifth', 'computes tax'), to(TAX)),
]);
