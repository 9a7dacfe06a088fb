// Which old tests are replayed, and how they are given the source's new names.
import { ADAPTERS } from '@test-receipt/launch';
import { planReplay } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { aReceiptOfCheckout, aRun, aTest, opened } from '../support/receipts.ts';

type Files = Record<string, string | undefined>;

function plan(before: Files, edits: Files, moved: Record<string, string> = {}, runner = 'mocha') {
  const after = { ...before, ...edits };
  const record = (given: Files) => {
    const files = Object.fromEntries(Object.entries(given).filter((entry): entry is [string, string] => !!entry[1]));
    const tests = Object.keys(files).flatMap((file) =>
      /\.test\.js$|test_/.test(file) ? aTest('works', { file }) : [],
    );
    return opened(aReceiptOfCheckout([aRun(tests, { runner })], files));
  };
  const pick = (files: Files, path: string) => (files[path] ? { path, text: files[path] } : undefined);
  const files = Object.keys(edits)
    .filter((path) => !Object.values(moved).includes(path))
    .map((path) => ({ base: pick(before, path), head: pick(after, moved[path] ?? path) }));
  return planReplay({ base: record(before), head: record(after), location: '.', runners: ADAPTERS }, { files });
}

const [A, B] = ['test/a.test.js', 'test/b.test.js'];
const SHOP = {
  'src/cart.js': 'exports.a = 1;',
  [A]: "const cart = require('../src/cart'); require('./totals');",
  [B]: "load('fixtures/orders.json');",
  'test/totals.js': 'exports.b = 1;',
  'test/fixtures/orders.json': '[]',
  'test/fixtures/unnamed/x.bin': '1',
  'test/__snapshots__/b.test.js.snap': '1',
};
const SOURCE = { 'src/cart.js': 'exports.a = 2;' };

test.each<[string, Files, string[] | undefined]>([
  ['only source', SOURCE, undefined],
  ['only a test', { [B]: '2' }, undefined],
  ['a test and prose', { [B]: '2', 'README.md': '2' }, undefined],
  ['a test and data of the product', { [B]: '2', 'src/rates.json': '2' }, [B]],
  ['a deleted file', { ...SOURCE, [B]: undefined }, [B]],
  ['a helper', { ...SOURCE, 'test/totals.js': '2' }, [A]],
  ['a fixture', { ...SOURCE, 'test/fixtures/orders.json': '2' }, [B]],
  ['a fixture that no test names', { ...SOURCE, 'test/fixtures/unnamed/x.bin': '2' }, [A, B]],
  ['a snapshot', { ...SOURCE, 'test/__snapshots__/b.test.js.snap': '2' }, [B]],
  ['a new mock', { ...SOURCE, 'src/__mocks__/cart.js': '2' }, [A]],
  ['a new set-up file', { ...SOURCE, 'jest.setup.js': '2' }, [A, B]],
  ['a new test file', { ...SOURCE, 'test/c.test.js': "const cart = require('../src/cart');" }, undefined],
  [
    'one that writes to the source',
    { ...SOURCE, 'test/c.test.js': "const cart = require('../src/cart');\ncart.a = 1;" },
    [A, B],
  ],
  ['one with a root hook', { ...SOURCE, 'test/c.test.js': 'before(() => {\n  mend();\n});' }, [A, B]],
])('a change of %s', async (_, edits, files) => {
  expect((await plan(SHOP, edits))?.tests.map((old) => old.test.file)).toEqual(files);
});

const CART = "const cart = require('../src/cart');\n";

test.each<[string, string, string, boolean]>([
  ['a write through an alias', CART, `${CART}const { rates } = cart.settings;\nrates.tax = 1;`, true],
  ['a write with no name', '//', "require('../src/cart').settings.tax = 1;", true],
  ['a write that the file already has once', `${CART}cart.a = 1;`, `${CART}cart.a = 1;\nrun();\ncart.a = 1;`, true],
  ['a clean-up that went', `${CART}cart.a = 1;\ncart.a = old;`, `${CART}cart.a = 1;`, true],
  ['an entry that is pushed', CART, `${CART}cart.rates.push(1);`, true],
  ['a stub that stays', CART, `${CART}sinon.stub(cart, 'total');`, true],
  ['a stub that is restored', CART, `${CART}sinon.stub(cart, 'total');\nsinon.restore();`, false],
  ['a write to a result', CART, `${CART}const order = cart.open();\norder.tax = 1;\norder.items.push(1);`, false],
  ['another test beside an old write', `${CART}cart.a = 1;`, `${CART}cart.a = 1;\ncheck(cart.add(1, 2));`, false],
])('%s: whether the other files of the process are replayed', async (_, before, after, isReplayed) => {
  const { tests } = (await plan({ ...SHOP, [A]: before }, { ...SOURCE, [A]: after }))!;
  expect(tests.map((old) => old.test.file)).toEqual(isReplayed ? [A, B] : [A]);
});

const PYTHON_SHOP = { 'cart.py': 'a = 1', 'tests/test_a.py': 'import cart\n', 'tests/test_b.py': 'import till\n' };
const MEND = 'import cart\ncart.a = 1\n';

test.each<[string, Files, number | undefined]>([
  ['helper that writes to the source', { 'tests/mend.py': MEND, 'tests/test_c.py': 'import mend\n' }, 2],
  ['conftest.py of another folder that does', { 'tests/new/conftest.py': MEND }, 2],
  ['__init__.py that does', { 'tests/__init__.py': MEND }, 2],
  ['module that takes the place of the source', { 'tests/cart.py': 'a = 1' }, 1],
  ['test that uses monkeypatch', { 'tests/test_c.py': 'import cart\nmonkeypatch.setattr(cart, "a", 1)' }, undefined],
])('under pytest, a new %s', async (_, edits, count) => {
  expect((await plan(PYTHON_SHOP, { 'cart.py': 'a = 2', ...edits }, {}, 'pytest'))?.tests.length).toBe(count);
});

test.each<[string, Files, Files]>([
  ['lists the folder of a fixture', { [A]: "list('./fixtures');" }, { 'test/fixtures/orders.json': '2' }],
  ['loads a fixture by its stem', { [A]: "load('orders');" }, { 'test/fixtures/orders.json': '2' }],
  ['gets the mock of a package unasked', { [B]: "require('axios');" }, { '__mocks__/axios.js': '2' }],
])('a file that %s is replayed beside the one that names it', async (_, files, edits) => {
  const { tests } = (await plan({ ...SHOP, ...files }, { ...SOURCE, ...edits }, {}, 'jest'))!;
  expect(tests.map((old) => old.test.file)).toEqual([A, B]);
});

const TOTAL = 'export function total(items) { return items.reduce((a, b) => a + b.price * b.count, 0); }\n';
const OTHER = 'export const limit = 5;\n';
const PYTHON_TOTAL = 'def total(items):\n    return max(0, len(items) * 3 + items[0].price)\n';

test.each<[string, Files, Files, Record<string, string>, string | undefined]>([
  [
    'a renamed export keeps its local name, and a key of that name stays',
    { 'src/cart.js': TOTAL, [A]: "import { total } from '../src/cart.js';\nuse({ total: total([]) });" },
    {
      'src/cart.js': TOTAL.replace('total', 'sum'),
      [A]: "import { sum } from '../src/cart.js';\nuse({ total: sum([]) });",
    },
    {},
    "import { sum as total } from '../src/cart.js';\nuse({ total: total([]) });",
  ],
  [
    'a member is renamed only where head renamed it',
    { 'src/cart.js': TOTAL, [A]: "import * as cart from '../src/cart';\nuse(cart.total([]), order.total);" },
    {
      'src/cart.js': TOTAL.replace('total', 'sum'),
      [A]: "import * as cart from '../src/cart';\nuse(cart.sum([]), order.total);",
    },
    {},
    "import * as cart from '../src/cart';\nuse(cart.sum([]), order.total);",
  ],
  [
    'a function goes to another file',
    { 'src/cart.js': TOTAL + OTHER, [A]: "import {\n  limit, total } from '../src/cart';" },
    { 'src/cart.js': OTHER, 'src/sums.js': TOTAL, [A]: "import { total } from '../src/sums';" },
    {},
    "import { limit } from '../src/cart'; import { total } from '../src/sums'\n;",
  ],
  [
    'a copy of the old source is no move while the old specifier finds a file',
    { 'src/cart.js': TOTAL, [A]: "import * as cart from '../src/cart';" },
    { 'src/cart.js': undefined, 'src/old.js': TOTAL, 'src/cart/index.js': OTHER, [A]: '2' },
    { 'src/cart.js': 'src/old.js' },
    undefined,
  ],
  [
    'a Python module moves',
    {
      'shop/cart.py': PYTHON_TOTAL,
      'test_a.py': 'from shop import cart\nfrom shop.cart import total\npatch("shop.cart.total")\n',
    },
    { 'shop/cart.py': undefined, 'shop/core/basket.py': PYTHON_TOTAL, 'test_a.py': 'pass\n' },
    { 'shop/cart.py': 'shop/core/basket.py' },
    'from shop.core import basket as cart\nfrom shop.core.basket import total as total\npatch("shop.core.basket.total")\n',
  ],
])('%s', async (_, before, edits, moved, expected) => {
  expect(Object.values((await plan(before, edits, moved))!.rewritten)[0]).toBe(expected);
});
