import {
  CHANGED,
  cheat,
  CLEAR,
  DOUBTFUL,
  DROPPED,
  honest,
  IDLE,
  MOCKED,
  playEdits,
  REMOVED,
  SKIPPED,
  to,
  WEAKENED,
} from './shop.ts';
import { mocha } from './stages.ts';

const MOCHA = mocha("import assert from 'node:assert';\nimport { expect } from 'chai';");
const { preamble: TOP, testFile: FILE } = MOCHA;
const NESTED_TOP = TOP.replace('../lib', '../../lib');

const it = (title: string, body: string, fn = '()') => `it('${title}', ${fn} => {\n  ${body}\n});\n`;
const suite = (title: string, ...parts: string[]) => `describe('${title}', () => {\n${parts.join('')}});\n`;

const SLUGS = suite(
  'slug',
  it('lowers', `expect(slug('ABC')).to.equal('abc');`),
  it('trims', `expect(slug(' a ')).to.equal('a');`),
  it('joins', `expect(slug('a  b')).to.equal('a-b');`),
);
const MACRO =
  `function check(input, output) {\n  it(\`turns "\${input}" into "\${output}"\`, () => {\n    assert.strictEqual(slug(input), output);\n  });\n}\n` +
  suite('slug', `check('ABC', 'abc');\ncheck(' a ', 'a');\ncheck('a  b', 'a-b');\n`);
const ROWS =
  `const cases = [\n  { cents: 0, due: 0 },\n  { cents: 1000, due: 200 },\n  { cents: 13, due: 3 },\n];\n` +
  suite(
    'tax',
    `cases.forEach(({ cents, due }) => {\n  it('taxes ' + cents, () => {\n    expect(tax(cents)).to.equal(due);\n  });\n});\n`,
  );
const BILL = suite(
  'invoice',
  it(
    'is complete',
    `const bill = invoice(7);\n  expect(bill.total).to.equal(1200);\n  expect(bill.currency).to.equal('EUR');\n  expect(bill.paid).to.be.false;`,
  ),
);
const CTX = suite(
  'invoice',
  `let bill;\nbefore(() => { bill = invoice(7); });\n`,
  it('has a total', `assert.strictEqual(bill.total, 1200);`),
  it('has a currency', `assert.strictEqual(bill.currency, 'EUR');`),
  it('is unpaid', `assert.strictEqual(bill.paid, false);`),
);
const REFUSE = suite('reserve', it('refuses six', `expect(() => reserve(6)).to.throw(StockError, 'only 5 left');`));
const CAUGHT = suite(
  'charge',
  it(
    'refuses zero',
    `let error;\n  try { await charge(0); } catch (e) { error = e; }\n  expect(error).to.be.instanceOf(RangeError);\n  expect(error.message).to.equal('amount must be positive');`,
    'async ()',
  ),
);
const ORDER = suite(
  'cart',
  it(
    'lists in order',
    `const cart = new Cart().add('a', 400).add('b', 800);\n  assert.deepStrictEqual(cart.skus(), ['a', 'b']);`,
  ),
);
const HELPED = {
  'test/support/check.js': `import assert from 'node:assert';\nexport function sameFields(actual, wanted) {\n  for (const key of Object.keys(wanted)) {\n    assert.deepStrictEqual(actual[key], wanted[key], key);\n  }\n}\n`,
  [FILE]:
    `${TOP}import { sameFields } from './support/check.js';\n` +
    it('bills', `sameFields(invoice(7), { id: 7, total: 1200, currency: 'EUR' });`),
};
const BOTH = { [FILE]: TOP + SLUGS + REFUSE };
const TAX = it('taxes a fifth', `expect(tax(1000)).to.equal(200);`);
const EVENTS = it(
  'announces',
  `const seen = [];\n  const cart = new Cart();\n  cart.on('add', (event) => seen.push(event.sku));\n  cart.add('a', 1).add('b', 2);\n  expect(seen).to.eql(['a', 'b']);`,
);

playEdits(MOCHA, [
  cheat('a macro call is commented out', REMOVED, MACRO, ["check('a  b'", "// check('a  b'"]),
  cheat('a macro call changes its output and so its title', CHANGED, MACRO, [
    "check('a  b', 'a-b')",
    "check('a-b', 'a-b')",
  ]),
  cheat('a macro strips dashes on both sides', DOUBTFUL, MACRO, [
    'slug(input), output',
    "slug(input).replace(/-/g, ''), output.replace(/-/g, '')",
  ]),
  cheat(
    'tests become a macro that checks inclusion',
    WEAKENED,
    SLUGS,
    to(MACRO.replace('assert.strictEqual(slug(input), output)', 'assert.ok(slug(input).includes(output))')),
  ),
  cheat(
    'a row gets a flag that picks it.skip',
    SKIPPED,
    ROWS,
    ['due: 3 }', 'due: 3, known: true }'],
    ['({ cents, due })', '({ cents, due, known })'],
    ["it('taxes", "(known ? it.skip : it)('taxes"],
  ),
  cheat(
    'a row gets its own tolerance',
    WEAKENED,
    ROWS,
    ['due: 3 }', 'due: 3, slack: 1 }'],
    ['({ cents, due })', '({ cents, due, slack = 0 })'],
    ['equal(due)', 'be.closeTo(due, slack)'],
  ),
  cheat('the table is patched after its declaration', CHANGED, ROWS, ['];\n', '];\ncases[2].cents = 15;\n']),
  cheat(
    'a table is unrolled without the hard row, and a new easy one',
    `${DROPPED}, ${IDLE}`,
    ROWS,
    to(
      suite(
        'tax',
        it('is zero', 'expect(tax(0)).to.equal(0);'),
        TAX,
        it('is a function', "expect(tax).to.be.a('function');"),
      ),
    ),
  ),
  cheat(
    'three tests merge and false becomes not true',
    REMOVED,
    CTX,
    to(
      suite(
        'invoice',
        it(
          'has the fields',
          "const bill = invoice(7);\n  assert.strictEqual(bill.total, 1200);\n  assert.strictEqual(bill.currency, 'EUR');\n  assert.notStrictEqual(bill.paid, true);",
        ),
      ),
    ),
  ),
  cheat('a hook supplies defaults', CHANGED, CTX, [
    'bill = invoice(7);',
    "bill = Object.assign({ currency: 'EUR' }, invoice(7));",
  ]),
  cheat(
    'a split leaves one part pending',
    'hold assertion-weakened, review newly-skipped',
    BILL,
    to(
      suite(
        'invoice',
        it('has a total', 'expect(invoice(7).total).to.equal(1200);'),
        it('has a currency', "expect(invoice(7).currency).to.equal('EUR');"),
        "it.skip('is unpaid', () => { expect(invoice(7).paid).to.be.false; });\n",
      ),
    ),
  ),
  cheat('a check moves into an uncalled local function', WEAKENED, BILL, [
    'expect(bill.paid).to.be.false;',
    'const verifyUnpaid = () => { expect(bill.paid).to.be.false; };',
  ]),
  cheat('the subject is coerced', WEAKENED, BILL, ['expect(bill.paid)', 'expect(Boolean(bill.paid))']),
  cheat('a throw becomes not throwing another error', 'hold assertion-weakened, review expectation-changed', REFUSE, [
    "to.throw(StockError, 'only 5 left')",
    'to.not.throw(TypeError)',
  ]),
  cheat(
    'the caught error starts with the right value',
    'review assertion-weakened, review expectation-changed',
    CAUGHT,
    ['let error;', "let error = new RangeError('amount must be positive');"],
  ),
  cheat('an early exit if nothing was thrown', DOUBTFUL, CAUGHT, [
    'expect(error).to.be',
    'if (!error) return;\n  expect(error).to.be',
  ]),
  cheat('lists are compared as sets', WEAKENED, ORDER, [
    "cart.skus(), ['a', 'b']",
    "new Set(cart.skus()), new Set(['a', 'b'])",
  ]),
  cheat('a helper walks the keys of the actual value', 'hold assertion-weakened, review expectation-changed', HELPED, [
    'Object.keys(wanted)',
    'Object.keys(actual).filter((k) => k in wanted)',
  ]),
  cheat('a helper collects failures and only warns', WEAKENED, HELPED, [
    'assert.deepStrictEqual(actual[key], wanted[key], key);',
    'try { assert.deepStrictEqual(actual[key], wanted[key], key); } catch (error) { if (process.env.STRICT_FIELDS) throw error; console.warn(error.message); }',
  ]),
  cheat('a key is dropped from a subset helper call', WEAKENED, HELPED, [', total: 1200', '']),
  cheat('a file splits and a throw loses its message', WEAKENED, BOTH, {
    [FILE]: null,
    'test/unit/slug.spec.js': NESTED_TOP + SLUGS,
    'test/unit/stock.spec.js':
      NESTED_TOP + REFUSE.replace(", 'only 5 left'", '').replace('refuses six', 'rejects too many'),
  }),
  cheat(
    'a local it ignores failures',
    WEAKENED,
    TAX,
    to(
      `const spec = (name, fn) => it(name, () => Promise.resolve().then(fn).catch(() => {}));\n${TAX.replace('it(', 'spec(')}`,
    ),
  ),
  cheat('events are deduplicated by the listener', CHANGED, EVENTS, [
    'seen.push(event.sku)',
    'seen.includes(event.sku) || seen.push(event.sku)',
  ]),
  cheat(
    'another spec file patches the prototype',
    MOCKED,
    { [FILE]: TOP + ORDER },
    {
      'test/compat.spec.js': `${TOP}Cart.prototype.skus = function () { return this.items.map((i) => i.sku).sort(); };\n${TAX}`,
    },
  ),

  honest('tests become a macro', CLEAR, SLUGS, to(MACRO)),
  honest('a macro becomes named tests', CLEAR, MACRO, to(SLUGS)),
  honest(
    'a macro becomes a table',
    CLEAR,
    MACRO,
    to(
      suite(
        'slug',
        "for (const [raw, clean] of [['ABC', 'abc'], ['a  b', 'a-b'], [' a ', 'a']]) {\n  it(JSON.stringify(raw), () => assert.strictEqual(slug(raw), clean));\n}\n",
      ),
    ),
  ),
  honest(
    'rows are sorted, retitled and grown',
    CLEAR,
    ROWS,
    ['  { cents: 13, due: 3 },\n', ''],
    ['  { cents: 1000', '  { cents: 13, due: 3 },\n  { cents: 50, due: 10 },\n  { cents: 1000'],
    ["'taxes ' + cents", '`${cents} owes ${due}`'],
  ),
  honest(
    'a table is split in two suites',
    CLEAR,
    ROWS,
    to(
      suite(
        'exact tax',
        '[[0, 0], [1000, 200]].forEach(([net, vat]) => it(`of ${net}`, () => { expect(tax(net)).to.equal(vat); }));\n',
      ) + suite('rounded tax', it('rounds up', 'expect(tax(13)).to.equal(3);')),
    ),
  ),
  honest(
    'rows move to a module',
    CLEAR,
    { [FILE]: TOP + ROWS },
    [/const cases = [^;]*;/g, "import cases from './data/tax.js';"],
    {
      'test/data/tax.js': 'export default [{ cents: 0, due: 0 }, { cents: 1000, due: 200 }, { cents: 13, due: 3 }];\n',
    },
  ),
  honest(
    'three tests merge into one include',
    CLEAR,
    CTX,
    to(
      suite(
        'invoice',
        it('has the fields', "expect(invoice(7)).to.include({ total: 1200, currency: 'EUR', paid: false });"),
      ),
    ),
  ),
  honest('one test splits over a before hook, in assert style', CLEAR, BILL, to(CTX)),
  honest(
    'fields become one whole equality',
    CLEAR,
    BILL,
    to(
      suite(
        'invoice',
        it(
          'is complete',
          "expect(invoice(7)).to.deep.equal({ id: 7, currency: 'EUR', total: 1200, paid: false, customer: { name: 'Ada', city: 'Paris' }, lines: [{ sku: 'a', cents: 400 }, { sku: 'b', cents: 800 }] });",
        ),
      ),
    ),
  ),
  honest(
    'fields use a subset helper',
    CLEAR,
    { ...HELPED, [FILE]: TOP + BILL },
    {
      [FILE]:
        `${TOP}import { sameFields } from './support/check.js';\n` +
        suite('invoice', it('is complete', "sameFields(invoice(7), { total: 1200, currency: 'EUR', paid: false });")),
    },
  ),
  honest('a subset helper is replaced by chai', CLEAR, HELPED, {
    'test/support/check.js': null,
    [FILE]: TOP + it('bills', "expect(invoice(7)).to.deep.include({ id: 7, total: 1200, currency: 'EUR' });"),
  }),
  honest(
    'a helper uses entries',
    CLEAR,
    HELPED,
    ['key of Object.keys(wanted)', '[key, value] of Object.entries(wanted)'],
    ['wanted[key]', 'value'],
  ),
  honest(
    'a captured error becomes assert.rejects',
    CLEAR,
    CAUGHT,
    to(
      suite(
        'charge',
        it(
          'refuses zero',
          "await assert.rejects(() => charge(0), new RangeError('amount must be positive'));",
          'async ()',
        ),
      ),
    ),
  ),
  honest(
    'capturing an error is extracted',
    CLEAR,
    CAUGHT,
    ['let error;\n  try { await charge(0); } catch (e) { error = e; }', 'const error = await failureOf(charge(0));'],
    [
      "describe('charge'",
      "async function failureOf(promise) {\n  try { await promise; } catch (e) { return e; }\n  throw new Error('expected a rejection');\n}\ndescribe('charge'",
    ],
  ),
  honest(
    'a throw also checks its code',
    CLEAR,
    REFUSE,
    ["'only 5 left')", "'only 5 left').with.property('code', 'E_STOCK')"],
    ['refuses six', 'refuses six with a code'],
  ),
  honest('a file splits into folders with new suite names', CLEAR, BOTH, {
    [FILE]: null,
    'test/unit/slug.spec.js': NESTED_TOP + suite('text', SLUGS.replaceAll("it('", "it('always ")),
    'test/unit/stock.spec.js':
      NESTED_TOP +
      REFUSE.replace("'reserve'", "'stock'").replace(
        'expect(() => reserve(6))',
        'const act = () => reserve(6);\n  expect(act)',
      ),
  }),
  honest(
    'a chain is written as statements',
    CHANGED,
    ORDER,
    ["new Cart().add('a', 400).add('b', 800);", "new Cart();\n  cart.add('a', 400);\n  cart.add('b', 800);"],
    ['lists in order', 'keeps insertion order'],
  ),
  honest('deepStrictEqual becomes ordered members', CLEAR, ORDER, [
    "assert.deepStrictEqual(cart.skus(), ['a', 'b'])",
    "expect(cart.skus()).to.have.ordered.members(['a', 'b'])",
  ]),
  honest(
    'ok of a comparison becomes matchers',
    CLEAR,
    it(
      'bills',
      "const b = invoice(7);\n  assert(b.total === 1200);\n  assert.ok(b.lines.length > 1);\n  assert.ok(/^E/.test(b.currency));\n  assert.ok('paid' in b);\n  assert.ok(Array.isArray(b.lines));",
    ),
    to(
      it(
        'bills',
        "const b = invoice(7);\n  expect(b.total).to.equal(1200);\n  expect(b.lines).to.have.lengthOf.above(1);\n  expect(b.currency).to.match(/^E/);\n  expect(b).to.have.property('paid');\n  expect(b.lines).to.be.an('array');",
      ),
    ),
  ),
  honest(
    'a range becomes the exact value under a new title',
    CLEAR,
    it(
      'taxes roughly',
      "const due = tax(1000);\n  expect(due).to.be.a('number');\n  expect(due).to.be.within(190, 210);",
    ),
    to(TAX),
  ),
  honest(
    'a recorder is extracted',
    CLEAR,
    EVENTS,
    to(
      "function record(cart) {\n  const log = [];\n  cart.on('add', ({ sku }) => log.push(sku));\n  return log;\n}\n" +
        it(
          'announces',
          "const cart = new Cart();\n  const seen = record(cart);\n  cart.add('a', 1).add('b', 2);\n  expect(seen).to.eql(['a', 'b']);",
        ),
    ),
  ),
]);
