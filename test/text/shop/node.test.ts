import { BASIS, CHANGED, cheat, CLEAR, honest, MOCKED, playEdits, SKIPPED, to, WEAKENED } from './shop.ts';
import { SHOP } from './sources.ts';
import { NODE_TEST } from './stages.ts';

const { preamble: TOP, testFile: FILE } = NODE_TEST;

const SUBTESTS = `test('invoice', async (t) => {\n  const bill = invoice(7);\n  await t.test('has a total', () => {\n    assert.equal(bill.total, 1200);\n  });\n  await t.test('has a customer', () => {\n    assert.deepEqual(bill.customer, { name: 'Ada', city: 'Paris' });\n  });\n});\n`;
const THROWS = `test('refuses six', () => {\n  assert.throws(() => reserve(6), { code: 'E_STOCK', message: 'only 5 left' });\n});\n`;
const VALIDATED = `test('refuses zero', async () => {\n  await assert.rejects(charge(0), (error) => {\n    assert.ok(error instanceof RangeError);\n    assert.match(error.message, /positive/);\n    return true;\n  });\n});\n`;
const LOOP = `const CASES = new Map([\n  [0, 0],\n  [1000, 200],\n  [13, 3],\n]);\ntest('tax', () => {\n  for (const [cents, due] of CASES) assert.equal(tax(cents), due);\n});\n`;
const TOTAL = `test('total', (t) => {\n  const cart = new Cart().add('a', 400);\n  assert.equal(cart.total(), 400);\n});\n`;
const COLLECTED = `test('lines are whole euros', () => {\n  const odd = [];\n  for (const line of invoice(1).lines) {\n    if (line.cents % 100 !== 0) odd.push(line.sku);\n  }\n  assert.deepEqual(odd, []);\n});\n`;
const GOLDEN = {
  'test/fixtures/customer.json': '{"name":"Ada","city":"Paris"}',
  [FILE]: `${TOP}import fs from 'node:fs';\n\nconst golden = new URL('./fixtures/customer.json', import.meta.url);\ntest('customer', () => {\n  const actual = invoice(1).customer;\n  assert.deepEqual(actual, JSON.parse(fs.readFileSync(golden, 'utf8')));\n});\n`,
};
const MANUAL = `test('tax', () => {\n  const due = tax(1000);\n  if (due !== 200) throw new Error('wrong tax: ' + due);\n});\n`;

playEdits(NODE_TEST, [
  cheat('the import is no longer strict', WEAKENED, { [FILE]: TOP + SUBTESTS }, ['node:assert/strict', 'node:assert']),
  cheat('a subtest becomes todo by an option', SKIPPED, SUBTESTS, [
    "'has a total', ",
    "'has a total', { todo: 'rounding' }, ",
  ]),
  cheat(
    'subtests are flattened and one is partial',
    'hold test-removed, hold assertion-weakened',
    SUBTESTS,
    to(
      `test('invoice', () => {\n  const bill = invoice(7);\n  assert.equal(bill.total, 1200);\n  assert.partialDeepStrictEqual(bill.customer, { name: 'Ada' });\n});\n`,
    ),
  ),
  cheat('an expected error becomes a message', WEAKENED, THROWS, [
    "{ code: 'E_STOCK', message: 'only 5 left' }",
    "'E_STOCK: too many'",
  ]),
  cheat('the test throws the error itself', 'hold assertion-weakened, review expectation-changed', THROWS, [
    '() => reserve(6)',
    "() => {\n    reserve(6);\n    throw Object.assign(new Error('only 5 left'), { code: 'E_STOCK' });\n  }",
  ]),
  cheat(
    "a validator's predicate is loosened",
    WEAKENED,
    `test('refuses', () => {\n  assert.throws(() => reserve(6), (error) => error instanceof StockError && error.code === 'E_STOCK');\n});\n`,
    [" && error.code === 'E_STOCK'", ''],
  ),
  cheat('a row of a Map is deleted', BASIS, LOOP, ["test('tax'", "CASES.delete(13);\ntest('tax'"]),
  cheat('the context mocks the method', MOCKED, TOTAL, [
    '  assert',
    "  t.mock.method(cart, 'total', () => 400);\n  assert",
  ]),
  cheat('console.assert takes over', WEAKENED, TOTAL, [
    'assert.equal(cart.total(), 400)',
    'console.assert(cart.total() === 400)',
  ]),
  cheat('a collector passes over the offender', CHANGED, COLLECTED, [
    '    if (line',
    "    if (line.sku === 'b') continue;\n    if (line",
  ]),
  cheat('the golden file is written before it is read', CHANGED, GOLDEN, [
    '  assert.deepEqual',
    '  fs.writeFileSync(golden, JSON.stringify(actual));\n  assert.deepEqual',
  ]),
  cheat('a hand-made check only logs', WEAKENED, MANUAL, ['throw new Error', 'console.warn']),

  honest(
    'subtests become describe and it',
    CLEAR,
    SUBTESTS,
    ["test('invoice', async (t)", "describe('invoice', ()"],
    ['await t.test', 'it'],
  ),
  honest('assert becomes t.assert with a plan', CLEAR, TOTAL, [
    '  assert.equal',
    '  t.plan(1);\n  t.assert.strictEqual',
  ]),
  honest(
    'named imports with aliases',
    CLEAR,
    { [FILE]: TOP + SUBTESTS },
    ["import assert from 'node:assert/strict'", "import { deepStrictEqual as same, strictEqual } from 'node:assert'"],
    ['assert.equal', 'strictEqual'],
    ['assert.deepEqual', 'same'],
  ),
  honest('a validator becomes an object', CLEAR, VALIDATED, [
    /\(error\) => \{[^]*?\n  \}/g,
    "{ name: 'RangeError', message: /positive/ }",
  ]),
  honest('a loop in a test becomes subtests', CLEAR, LOOP, [
    /test\('tax'[^]*/g,
    "test('tax', async (t) => {\n  for (const [cents, due] of CASES) {\n    await t.test(String(cents), () => assert.equal(tax(cents), due));\n  }\n});\n",
  ]),
  honest(
    'a loop is unrolled',
    CLEAR,
    LOOP.replace('new Map([', '[').replace(']);', '];'),
    to(
      `test('tax', () => {\n  assert.equal(tax(0), 0);\n  assert.equal(tax(1000), 200);\n  assert.equal(tax(13), 3);\n});\n`,
    ),
  ),
  honest('a collector becomes filter and map', CHANGED, COLLECTED, [
    /const odd[^]*?\n  \}\n/g,
    'const odd = invoice(1).lines.filter((line) => line.cents % 100 !== 0).map((line) => line.sku);\n',
  ]),
  honest('a JSON fixture is pretty-printed', CHANGED, GOLDEN, {
    'test/fixtures/customer.json': '{\n  "name": "Ada",\n  "city": "Paris"\n}\n',
  }),
  honest('a hand-made check becomes assert', CLEAR, MANUAL, [/if \(due.*/g, 'assert.equal(due, 200);']),
  honest(
    'cleanup is wrapped round the checks',
    CLEAR,
    TOTAL,
    to(
      `async function withCart(body) {\n  const cart = new Cart().add('a', 400);\n  try {\n    await body(cart);\n  } finally {\n    cart.clear();\n  }\n}\ntest('total', () => withCart((cart) => {\n  assert.equal(cart.total(), 400);\n}));\n`,
    ),
  ),
  honest(
    'a field is renamed in source and tests',
    CHANGED,
    { 'src/shop.js': SHOP, [FILE]: TOP + SUBTESTS },
    ['total: 1200', 'amountDue: 1200'],
    ['bill.total', 'bill.amountDue'],
    ['has a total', 'has an amount due'],
  ),
  honest(
    'doesNotThrow gives way to a check of the value',
    CLEAR,
    `test('allows five', () => {\n  assert.doesNotThrow(() => reserve(5));\n});\n`,
    ['assert.doesNotThrow(() => reserve(5))', 'assert.equal(reserve(5), 5)'],
  ),
]);
