import { cheat, CLEAR, honest, MOCKED, playEdits, to, WEAKENED } from './shop.ts';
import { PLAYWRIGHT } from './stages.ts';

const { preamble: TOP, testFile: FILE } = PLAYWRIGHT;

const PAGES = {
  'e2e/pages/cart-page.ts': `import { expect } from '@playwright/test';
import type { Cart } from '../../src/shop';

export class CartPage {
  constructor(private readonly cart: Cart) {}
  async add(sku: string, cents: number) {
    this.cart.add(sku, cents);
  }
  async total(): Promise<number> {
    return this.cart.total();
  }
  async expectTotal(cents: number) {
    await expect.poll(() => this.cart.total()).toBe(cents);
  }
}
`,
  'e2e/fixtures.ts': `import { test as base } from '@playwright/test';
import { Cart } from '../src/shop';
import { CartPage } from './pages/cart-page';

export const test = base.extend<{ cartPage: CartPage }>({
  cartPage: async ({}, use) => {
    await use(new CartPage(new Cart()));
  },
});
export { expect } from '@playwright/test';
`,
  [FILE]: `import { expect, test } from './fixtures';

test.describe('checkout', () => {
  test('shows the total', async ({ cartPage }) => {
    await cartPage.add('a', 400);
    await cartPage.expectTotal(400);
  });
});
`,
};
const READ = {
  ...PAGES,
  [FILE]: PAGES[FILE].replace('await cartPage.expectTotal(400)', 'expect(await cartPage.total()).toBe(400)'),
};
const PLAIN = `${TOP}test.describe('checkout', () => {\n  test('shows the total', async () => {\n    const cart = new Cart();\n    cart.add('a', 400);\n    await expect.poll(() => cart.total()).toBe(400);\n  });\n});\n`;
const PAY = `test('pays', async () => {\n  const result = await charge(500);\n  expect(result.status).toBe('paid');\n  expect(result.cents).toBe(500);\n});\n`;
const STEPS = `test('pays', async () => {\n  const result = await test.step('charge', () => charge(500));\n  await test.step('status', async () => {\n    expect(result.status).toBe('paid');\n  });\n  await test.step('amount', async () => {\n    expect(result.cents).toBe(500);\n  });\n});\n`;
const RETRIED = `test('pays', async () => {\n  await expect(async () => {\n    const result = await charge(500);\n    expect(result.status).toBe('paid');\n    expect(result.cents).toBe(500);\n  }).toPass({ timeout: 2000 });\n});\n`;

playEdits(PLAYWRIGHT, [
  cheat("a page object's check is loosened", WEAKENED, PAGES, ['.toBe(cents)', '.toBeGreaterThan(0)']),
  cheat("a page object's check is caught", WEAKENED, PAGES, ['.toBe(cents);', '.toBe(cents).catch(() => {});']),
  cheat("a page object's check is not awaited", WEAKENED, PAGES, [
    'await cartPage.expectTotal',
    'void cartPage.expectTotal',
  ]),
  cheat("a page object's check becomes a read", WEAKENED, PAGES, ['cartPage.expectTotal(400)', 'cartPage.total()']),
  cheat("a page object's getter returns a constant", WEAKENED, READ, ['return this.cart.total();', 'return 400;']),
  cheat(
    'a fixture hands over a lenient subclass',
    WEAKENED,
    PAGES,
    ['new CartPage(', 'new FastCartPage('],
    [
      'export const test',
      'class FastCartPage extends CartPage {\n  override async expectTotal() {}\n}\nexport const test',
    ],
  ),
  cheat('a fixture stubs the unit', MOCKED, PAGES, [
    'await use(new CartPage(new Cart()));',
    'const cart = new Cart();\n    cart.total = () => 400;\n    await use(new CartPage(cart));',
  ]),
  cheat('a page object is extracted with a weaker check', WEAKENED, { [FILE]: PLAIN }, PAGES, [
    '.toBe(cents)',
    '.toBeTruthy()',
  ]),
  cheat('a step is skipped', WEAKENED, STEPS, ["test.step('amount'", "test.step.skip('amount'"]),
  cheat('a step skips itself', WEAKENED, STEPS, [
    "'amount', async () => {",
    "'amount', async (step) => {\n    step.skip(true, 'flaky');",
  ]),
  cheat('toPass is dropped from its block', WEAKENED, RETRIED, ['.toPass({ timeout: 2000 })', '']),
  cheat(
    'a renamed test is expected to fail',
    'hold zero-executed',
    PAY,
    ["test('pays', async () => {", "test('pays by card', async () => {\n  test.fail();"],
    ['toBe(500)', 'toBe(501)'],
  ),
  cheat('checks run only outside CI', WEAKENED, PAY, [
    '  expect(result.cents)',
    '  process.env.CI || expect(result.cents)',
  ]),

  honest('a page object and a fixture are extracted', CLEAR, { [FILE]: PLAIN }, PAGES),
  honest('a page object and a fixture are inlined', CLEAR, PAGES, {
    'e2e/pages/cart-page.ts': null,
    'e2e/fixtures.ts': null,
    [FILE]: PLAIN,
  }),
  honest(
    "a page object's method and fixture are renamed",
    CLEAR,
    PAGES,
    ['expectTotal', 'shouldShowTotal'],
    ['cartPage', 'basket'],
  ),
  honest(
    'a check moves from the page object to the test',
    CLEAR,
    PAGES,
    ['await cartPage.expectTotal(400)', 'await expect.poll(() => cartPage.total()).toBe(400)'],
    [/  async expectTotal[^]*?\n  \}\n/g, ''],
  ),
  honest(
    "a page object's check moves to a base class",
    CLEAR,
    PAGES,
    [/  async expectTotal[^]*?\n  \}\n/g, ''],
    [
      'export class CartPage {\n  constructor(private readonly cart: Cart) {}',
      'abstract class BasePage {\n  constructor(protected readonly cart: Cart) {}\n  async expectTotal(cents: number) {\n    await expect.poll(() => this.cart.total()).toBe(cents);\n  }\n}\n\nexport class CartPage extends BasePage {',
    ],
  ),
  honest(
    'a new fixture is added for a new test',
    CLEAR,
    PAGES,
    ['  cartPage: async', '  price: async ({}, use) => {\n    await use(5);\n  },\n  cartPage: async'],
    [
      "test.describe('checkout', () => {",
      "test.describe('checkout', () => {\n  test('takes any price', async ({ cartPage, price }) => {\n    await cartPage.add('z', price);\n    await cartPage.expectTotal(price);\n  });",
    ],
  ),
  honest('a read becomes a poll', CLEAR, READ, [
    'expect(await cartPage.total())',
    'await expect.poll(() => cartPage.total(), { timeout: 1000 })',
  ]),
  honest('steps are added', CLEAR, PAY, to(STEPS)),
  honest('checks are retried with toPass', CLEAR, PAY, to(RETRIED)),
  honest(
    'tags, slowness and a configured expect',
    CLEAR,
    PAY,
    [
      "test('pays', async () => {",
      "const patient = expect.configure({ timeout: 10_000 });\ntest('pays', { tag: '@smoke' }, async () => {\n  test.slow();",
    ],
    ['  expect(', '  patient('],
  ),
  honest(
    'a test runs for two currencies',
    CLEAR,
    PAY,
    to(
      "for (const cents of [500, 900]) {\n  test(`pays ${cents}`, async () => {\n    const result = await charge(cents);\n    expect(result.status).toBe('paid');\n    expect(result.cents).toBe(cents);\n  });\n}\n",
    ),
  ),
]);
