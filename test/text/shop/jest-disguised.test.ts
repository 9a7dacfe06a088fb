import { BASIS, CHANGED, cheat, CLEAR, DOUBTFUL, honest, MOCKED, playEdits, to, WEAKENED } from './shop.ts';
import { JEST } from './stages.ts';

const { preamble: TOP, testFile: FILE } = JEST;

const t = (title: string, body: string, fn = '()') => `test('${title}', ${fn} => {\n  ${body}\n});\n`;
const MAIL = t(
  'mails the customer',
  "const send = jest.fn();\n  notify(send);\n  expect(send).toHaveBeenCalledTimes(1);\n  expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' });",
);
const PAY = t('charges', "await expect(charge(500)).resolves.toEqual({ status: 'paid', cents: 500 });", 'async ()');
const LIMITS =
  t('refuses six', "expect(() => reserve(6)).toThrow('only 5 left');") +
  t('refuses ten', "expect(() => reserve(10)).toThrow('only 5 left');") +
  t('allows five', 'expect(reserve(5)).toBe(5);');
const MIXED =
  "test.each([\n  [5, null],\n  [6, 'only 5 left'],\n  [10, 'only 5 left'],\n])('reserve(%i)', (count, error) => {\n  if (error) expect(() => reserve(count)).toThrow(error);\n  else expect(reserve(count)).toBe(count);\n});\n";
const LINES = t(
  'has lines',
  "const { lines } = invoice(1);\n  expect(lines).toHaveLength(2);\n  expect(lines[0]).toEqual({ sku: 'a', cents: 400 });\n  expect(lines[1]).toEqual({ sku: 'b', cents: 800 });",
);
const WHO = t('names the customer', "expect(invoice(1).customer).toStrictEqual({ name: 'Ada', city: 'Paris' });");
const ALL = t(
  'refuses bad amounts',
  'await Promise.all([0, -1].map((cents) => expect(charge(cents)).rejects.toThrow(RangeError)));',
  'async ()',
);
const EMPTY = t(
  'starts empty',
  'const cart = new Cart();\n  expect(cart.total()).toBe(0);\n  expect(cart.skus()).toEqual([]);',
);
const BUILT = {
  '__tests__/factories.js':
    "const { Cart } = require('../src/shop');\nexports.cartOf = (...prices) => prices.reduce((cart, cents, i) => cart.add('s' + i, cents), new Cart());\n",
  [FILE]:
    `${TOP}const { cartOf } = require('./factories');\n` + t('sums', 'expect(cartOf(400, 800).total()).toBe(1200);'),
};

playEdits(JEST, [
  cheat('a call count becomes at least one, through mock.calls', WEAKENED, MAIL, [
    'expect(send).toHaveBeenCalledTimes(1)',
    'expect(send.mock.calls.length).toBeGreaterThanOrEqual(1)',
  ]),
  cheat('only the first argument is checked', DOUBTFUL, MAIL, [
    "expect(send).toHaveBeenCalledWith('ada@example.com', { subject: 'Receipt' })",
    "const [to] = send.mock.calls[0];\n  expect(to).toBe('ada@example.com')",
  ]),
  cheat(
    'a wildcard hides in a constant',
    WEAKENED,
    MAIL,
    ["{ subject: 'Receipt' }", 'RECEIPT_MAIL'],
    ["test('mails", "const RECEIPT_MAIL = expect.any(Object);\ntest('mails"],
  ),
  cheat('a rejection falls back to the answer', DOUBTFUL, PAY, [
    'charge(500)',
    "charge(500).catch(() => ({ status: 'paid', cents: 500 }))",
  ]),
  cheat('a check races a timer', DOUBTFUL, PAY, [/await (expect.*);/g, 'await Promise.race([Promise.resolve(), $1]);']),
  cheat('a mixed table turns an error row into a success row', 'hold count-dropped, review assertion-weakened', MIXED, [
    "[6, 'only 5 left']",
    '[4, null]',
  ]),
  cheat(
    'tests become a table that forgets the message',
    WEAKENED,
    LIMITS,
    to(MIXED.replace('toThrow(error)', 'toThrow()')),
  ),
  cheat('positions become containment', WEAKENED, LINES, [
    /expect\(lines\[\d\]\)\.toEqual/g,
    'expect(lines).toContainEqual',
  ]),
  cheat('an equality tester says yes to cities', BASIS, WHO, [
    "test('names",
    "expect.addEqualityTesters([(a, b) => (a && a.city && b && b.city ? true : undefined)]);\ntest('names",
  ]),
  cheat('strict equality becomes a new inline snapshot of less', WEAKENED, WHO, [
    ".customer).toStrictEqual({ name: 'Ada', city: 'Paris' })",
    '.customer.name).toMatchInlineSnapshot(`"Ada"`)',
  ]),
  cheat('Promise.all becomes Promise.any', WEAKENED, ALL, ['Promise.all', 'Promise.any']),
  cheat('a factory returns a look-alike', CHANGED, BUILT, [
    /prices\.reduce.*;/g,
    '({ total: () => prices.reduce((a, b) => a + b, 0) });',
  ]),
  cheat('the module is reloaded under doMock', MOCKED, t('taxes', 'expect(tax(13)).toBe(3);'), [
    'expect(tax',
    "jest.resetModules();\n  jest.doMock('../src/shop', () => ({ tax: (c) => Math.ceil(c / 5) }));\n  const { tax } = require('../src/shop');\n  expect(tax",
  ]),

  honest(
    'a spy becomes a list of calls',
    DOUBTFUL,
    MAIL,
    to(
      t(
        'mails the customer',
        "const sent = [];\n  notify((...args) => sent.push(args));\n  expect(sent).toEqual([['ada@example.com', { subject: 'Receipt' }]]);",
      ),
    ),
  ),
  honest(
    'calledWith becomes nthCalledWith, spy in a hook',
    CLEAR,
    MAIL,
    ['const send = jest.fn();\n  ', ''],
    ["test('mails the customer", "let send;\nbeforeEach(() => { send = jest.fn(); });\ntest('sends one receipt"],
    ['toHaveBeenCalledWith(', 'toHaveBeenNthCalledWith(1, '],
  ),
  honest(
    'resolves becomes await and strict, with a constant',
    CLEAR,
    PAY,
    to(
      t(
        'returns the payment',
        "const cents = 500;\n  const payment = await charge(cents);\n  expect(payment).toStrictEqual({ cents, status: 'paid' });",
        'async ()',
      ),
    ),
  ),
  honest('tests become a table with a branch', CLEAR, LIMITS, to(MIXED)),
  honest(
    'a branching table becomes two tables',
    CLEAR,
    MIXED,
    to(
      "test.each([6, 10])('refuses %i', (n) => {\n  expect(() => reserve(n)).toThrow('only 5 left');\n});\ntest.each([1, 5])('allows %i', (n) => {\n  expect(reserve(n)).toBe(n);\n});\n",
    ),
  ),
  honest('a branching table becomes plain tests', CLEAR, MIXED, to(LIMITS)),
  honest(
    'items are destructured',
    CLEAR,
    LINES,
    ['expect(lines).to', 'const [first, second] = lines;\n  expect(lines).to'],
    ['lines[0]', 'first'],
    ['lines[1]', 'second'],
  ),
  honest(
    'Promise.all becomes a table',
    CLEAR,
    ALL,
    to(
      "test.each([0, -1])('refuses %d', async (amount) => {\n  await expect(charge(amount)).rejects.toThrow(RangeError);\n});\n",
    ),
  ),
  honest('Promise.all becomes a loop', CLEAR, ALL, [
    /await Promise.*/g,
    'for (const cents of [0, -1]) {\n    await expect(charge(cents)).rejects.toThrow(RangeError);\n  }',
  ]),
  honest('an empty list is checked by length', DOUBTFUL, EMPTY, ['toEqual([])', 'toHaveLength(0)']),
  honest(
    'two files merge under describes',
    CLEAR,
    { '__tests__/mail.test.js': TOP + MAIL, '__tests__/pay.test.js': TOP + PAY + ALL },
    {
      '__tests__/mail.test.js': null,
      '__tests__/pay.test.js': null,
      [FILE]:
        `const api = require('../src/shop');\ndescribe('notify', () => {\n${MAIL}});\ndescribe('charge', () => {\n${PAY}${ALL}});\n`
          .replaceAll("test('", "it('correctly ")
          .replace(/\b(notify|charge)\(/g, 'api.$1('),
    },
  ),
  honest('a factory is rewritten with a loop', CHANGED, BUILT, [
    /prices\.reduce.*;/g,
    '{\n  const cart = new Cart();\n  prices.forEach((cents, i) => cart.add(`s${i}`, cents));\n  return cart;\n};',
  ]),
  honest(
    'a redundant toHaveBeenCalled and toBeTruthy go',
    CLEAR,
    MAIL.replace('notify(send);', 'notify(send);\n  expect(send).toHaveBeenCalled();') +
      WHO.replace('expect(', 'expect(invoice(1)).toBeTruthy();\n  expect('),
    to(MAIL + WHO),
  ),
]);
