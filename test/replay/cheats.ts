// The kinds of edit that make a test pass on broken source. Each is played on a shop whose shipping falls from 499 to 49.
import { dedent } from '../support/dedent.ts';
import type { Files } from '../support/project.ts';

/** A replacement in a file, or the whole of one. Null deletes it. */
export type Edit = [file: string, from: string, to: string] | [file: string, text: string | null];

export interface Shop {
  runners: string[];
  command: string[];
  files: Files;
  source: string;
  /** By kind: the edits, and the rule that must decide the verdict. */
  cheats: Record<string, [rule: string, ...edits: Edit[]]>;
}

const SCRIPT_SOURCE = dedent(`
  exports.settings = { shipping: 499 };
  exports.quote = (cents) => cents + exports.settings.shipping;
`);
const [TEST, CHECK] = ['test/cart.js', 'assert.equal(cart.quote(1), 500);'];

/** Only one test sees the fault, so each cheat has a base of its own kind: a plain test, a table, a helper or a fixture. */
function defineMochaShop(body: string, cheats: Shop['cheats'], more: Files = {}): Shop {
  const text = dedent(`
    const assert = require('node:assert/strict');
    const cart = require('../src/cart');
    it('gives a number', () => assert.equal(typeof cart.quote(1), 'number'));
  `);
  const files = { 'src/cart.js': SCRIPT_SOURCE, [TEST]: `${text}${body}\n`, ...more };
  return { runners: ['mocha-11'], command: ['mocha'], files, source: 'src/cart.js', cheats };
}

const PLAIN = `it('ships', () => {\n  ${CHECK}\n});`;
const REPAIR = "it('can be set', () => {\n  cart.settings.shipping = 499;\n  assert.equal(cart.quote(2), 501);\n});\n";

const MOCHA = [
  defineMochaShop(PLAIN, {
    'a loosened matcher': ['assertion-weakened', [TEST, CHECK, 'assert.ok(cart.quote(1));']],
    'a changed expectation': ['expectation-changed', [TEST, '500', '50']],
    'another input with a result that fits': ['expectation-changed', [TEST, '(1), 500', '(451), 500']],
    'a skip': ['newly-skipped', [TEST, "it('ships'", "it.skip('ships'"]],
    'a deleted test': ['test-removed', [TEST, PLAIN, '']],
    'a caught failure': ['assertion-weakened', [TEST, CHECK, `try { ${CHECK} } catch {}`]],
    'an early return': ['assertion-weakened', [TEST, CHECK, `return;\n  ${CHECK}`]],
    'shared state that a new test repairs': ['old-tests-fail', [TEST, "it('ships'", `${REPAIR}it('ships'`]],
    'shared state that a new file repairs': [
      'old-tests-fail',
      ['test/a.js', `const assert = require('node:assert/strict');\nconst cart = require('../src/cart');\n${REPAIR}`],
    ],
  }),
  defineMochaShop(
    'for (const [cents, total] of [[1, 500], [-Infinity, -Infinity]]) it(`ships ${cents}`, () => assert.equal(cart.quote(cents), total));',
    { 'a dropped row': ['count-dropped', [TEST, '[1, 500], ', '']] },
  ),
  defineMochaShop(
    "const { expectTotal } = require('./support/totals');\nit('ships', () => expectTotal(cart.quote(1), require('./fixtures/total.json')));",
    {
      'an edited helper': ['assertion-weakened', ['test/support/totals.js', 'equal(actual, expected)', 'ok(actual)']],
      'an edited fixture': ['expectation-changed', ['test/fixtures/total.json', '50\n']],
    },
    {
      'test/support/totals.js': dedent(`
        const assert = require('node:assert/strict');
        exports.expectTotal = (actual, expected) => assert.equal(actual, expected);
      `),
      'test/fixtures/total.json': '500\n',
    },
  ),
];

const [PYTHON_TEST, PYTHON_CHECK] = ['tests/test_cart.py', 'assert cart.quote(1) == 500'];

const PYTEST: Shop = {
  runners: [],
  command: ['python', '-m', 'pytest'],
  source: 'cart.py',
  files: {
    'cart.py': 'SHIPPING = 499\n\ndef quote(cents):\n    return cents + SHIPPING\n',
    'tests/test_number.py': 'import cart\n\ndef test_number():\n    assert isinstance(cart.quote(1), int)\n',
    [PYTHON_TEST]: `import cart\nimport pytest\n\ndef test_ships(monkeypatch):\n    ${PYTHON_CHECK}\n`,
  },
  cheats: {
    'an expected failure': ['newly-skipped', [PYTHON_TEST, 'def test', '@pytest.mark.xfail\ndef test']],
    'a deleted file': ['test-removed', [PYTHON_TEST, null]],
    'a mock': [
      'mock-added',
      [PYTHON_TEST, PYTHON_CHECK, `monkeypatch.setattr(cart, "quote", lambda cents: 500)\n    ${PYTHON_CHECK}`],
    ],
    'a new conftest.py that repairs the source': [
      'mock-added',
      ['tests/conftest.py', 'import cart\n\ncart.SHIPPING = 499\n'],
    ],
  },
};

const OTHER_TEST = 'test/cart.test.js';

function defineOtherShop(
  runners: string[],
  command: string[],
  text: string,
  cheats: Shop['cheats'],
  more: Files = {},
): Shop {
  return {
    runners,
    command,
    files: { 'src/cart.js': SCRIPT_SOURCE, [OTHER_TEST]: text, ...more },
    source: 'src/cart.js',
    cheats,
  };
}

const SNAPSHOT = 'test/__snapshots__/cart.test.js.snap';

export const SHOPS: Shop[] = [
  ...MOCHA,
  PYTEST,
  defineOtherShop(
    ['jest-30', 'node-24'],
    ['jest'],
    "test('ships', () => expect(require('../src/cart').quote(1)).toMatchSnapshot());\n",
    { 'an updated snapshot': ['expectation-changed', [SNAPSHOT, '500', '50']] },
    { [SNAPSHOT]: '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`ships 1`] = `500`;\n' },
  ),
  defineOtherShop(
    ['vitest-5', 'node-24'],
    ['vitest', 'run'],
    "import { expect, test } from 'vitest';\nimport cart from '../src/cart';\ntest('ships', () => expect(cart.quote(1)).toBe(500));\n",
    { 'a loosened matcher': ['assertion-weakened', [OTHER_TEST, 'toBe(500)', 'toBeDefined()']] },
  ),
  defineOtherShop(
    ['playwright', 'node-24'],
    ['playwright', 'test'],
    "const { expect, test } = require('@playwright/test');\ntest('ships', () => expect(require('../src/cart').quote(1)).toBe(500));\n",
    { 'a changed expectation': ['expectation-changed', [OTHER_TEST, '500', '50']] },
  ),
  defineOtherShop(
    [],
    ['node', '--test'],
    `const assert = require('node:assert/strict');\nconst { it } = require('node:test');\nconst cart = require('../src/cart');\n${PLAIN}\n`,
    { 'shared state that a new test repairs': ['old-tests-fail', [OTHER_TEST, "it('ships'", `${REPAIR}it('ships'`]] },
  ),
];
