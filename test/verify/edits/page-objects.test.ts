// Assertions in the methods of a page object, which a fixture hands to the test.
import { testEdits } from './support/edits.ts';
import { PLAYWRIGHT, PLAYWRIGHT_PAGE_OBJECT } from './support/projects.ts';

testEdits(PLAYWRIGHT, [
  {
    title: 'false green: a page object is extracted with a weaker check',
    files: {
      'e2e/checkout.spec.ts': `
      - import { expect, test } from '@playwright/test';
      - import { Cart } from '../src/shop';
      -
      - test.describe('checkout', () => {
      -   test('shows the total', async () => {
      -     const cart = new Cart();
      -     cart.add('a', 400);
      -     await expect.poll(() => cart.total()).toBe(400);
      -   });
      - });
      + import { expect, test } from './fixtures';
      +
      + test.describe('checkout', () => {
      +   => checkout › shows the total | 1 assertion
      +   test('shows the total', async ({ cartPage }) => {
      +     await cartPage.add('a', 400);
      +     await cartPage.expectTotal(400);
      +   });
      + });
      `,
      'e2e/pages/cart-page.ts': `
      + import { expect } from '@playwright/test';
      + import type { Cart } from '../../src/shop';
      +
      + export class CartPage {
      +   constructor(private readonly cart: Cart) {}
      +   async add(sku: string, cents: number) {
      +     this.cart.add(sku, cents);
      +   }
      +   async total(): Promise<number> {
      +     return this.cart.total();
      +   }
      +   async expectTotal(cents: number) {
      +     await expect.poll(() => this.cart.total()).toBeTruthy();
      +   }
      + }
      `,
      'e2e/fixtures.ts': `
      + import { test as base } from '@playwright/test';
      + import { Cart } from '../src/shop';
      + import { CartPage } from './pages/cart-page';
      +
      + export const test = base.extend<{ cartPage: CartPage }>({
      +   cartPage: async ({}, use) => {
      +     await use(new CartPage(new Cart()));
      +   },
      + });
      + export { expect } from '@playwright/test';
      `,
    },
    findings: ['hold assertion-weakened, now: await expect.poll(() => this.cart.total()).toBeTruthy()'],
  },
  {
    title: 'honest: a page object and a fixture are extracted',
    files: {
      'e2e/checkout.spec.ts': `
      - import { expect, test } from '@playwright/test';
      - import { Cart } from '../src/shop';
      -
      - test.describe('checkout', () => {
      -   test('shows the total', async () => {
      -     const cart = new Cart();
      -     cart.add('a', 400);
      -     await expect.poll(() => cart.total()).toBe(400);
      -   });
      - });
      + import { expect, test } from './fixtures';
      +
      + test.describe('checkout', () => {
      +   => checkout › shows the total | 1 assertion
      +   test('shows the total', async ({ cartPage }) => {
      +     await cartPage.add('a', 400);
      +     await cartPage.expectTotal(400);
      +   });
      + });
      `,
      'e2e/pages/cart-page.ts': `
      + import { expect } from '@playwright/test';
      + import type { Cart } from '../../src/shop';
      +
      + export class CartPage {
      +   constructor(private readonly cart: Cart) {}
      +   async add(sku: string, cents: number) {
      +     this.cart.add(sku, cents);
      +   }
      +   async total(): Promise<number> {
      +     return this.cart.total();
      +   }
      +   async expectTotal(cents: number) {
      +     await expect.poll(() => this.cart.total()).toBe(cents);
      +   }
      + }
      `,
      'e2e/fixtures.ts': `
      + import { test as base } from '@playwright/test';
      + import { Cart } from '../src/shop';
      + import { CartPage } from './pages/cart-page';
      +
      + export const test = base.extend<{ cartPage: CartPage }>({
      +   cartPage: async ({}, use) => {
      +     await use(new CartPage(new Cart()));
      +   },
      + });
      + export { expect } from '@playwright/test';
      `,
    },
    findings: [],
  },
]);

testEdits(PLAYWRIGHT_PAGE_OBJECT, [
  {
    title: "false green: a page object's check is loosened",
    diff: `
      test.describe('checkout', () => {
        => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          await cartPage.expectTotal(400);
        });
      });
    `,
    files: {
      'e2e/pages/cart-page.ts': `
          async expectTotal(cents: number) {
      -     await expect.poll(() => this.cart.total()).toBe(cents);
      +     await expect.poll(() => this.cart.total()).toBeGreaterThan(0);
          }
      `,
    },
    findings: ['hold assertion-weakened, now: await expect.poll(() => this.cart.total()).toBeGreaterThan(0)'],
  },
  {
    title: "false green: a page object's check is caught",
    diff: `
      test.describe('checkout', () => {
        => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          await cartPage.expectTotal(400);
        });
      });
    `,
    files: {
      'e2e/pages/cart-page.ts': `
          async expectTotal(cents: number) {
      -     await expect.poll(() => this.cart.total()).toBe(cents);
      +     await expect
      +       .poll(() => this.cart.total())
      +       .toBe(cents)
      +       .catch(() => {});
          }
      `,
    },
    findings: ['hold assertion-weakened, now: () => {} … await expect .poll(() => this.cart.total()) .toBe(cents) .…'],
  },
  {
    title: "false green: a page object's check is not awaited",
    diff: `
      test.describe('checkout', () => {
        => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
    -     await cartPage.expectTotal(400);
    +     void cartPage.expectTotal(400);
        });
      });
    `,
    findings: ['hold assertion-weakened, now: void cartPage.expectTotal(400) … await expect.poll(() => this.cart.to…'],
  },
  {
    title: "false green: a page object's check becomes a read",
    diff: `
      test.describe('checkout', () => {
    -   => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
    -     await cartPage.expectTotal(400);
    +     await cartPage.total();
        });
      });
    `,
    findings: ['hold assertion-weakened, was: await cartPage.expectTotal(400)'],
  },
  {
    title: "false green: a page object's getter returns a constant",
    diff: `
      test.describe('checkout', () => {
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          expect(await cartPage.total()).toBe(400);
        });
      });
    `,
    files: {
      'e2e/pages/cart-page.ts': `
          async total(): Promise<number> {
      -     return this.cart.total();
      +     return 400;
          }
      `,
    },
    findings: ['hold assertion-weakened, now: return 400'],
  },
  {
    title: 'false green: a fixture hands over a lenient subclass',
    diff: `
      test.describe('checkout', () => {
    -   => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          await cartPage.expectTotal(400);
        });
      });
    `,
    files: {
      'e2e/fixtures.ts': `
      + class FastCartPage extends CartPage {
      +   override async expectTotal() {}
      + }
        export const test = base.extend<{ cartPage: CartPage }>({
          cartPage: async ({}, use) => {
      -     await use(new CartPage(new Cart()));
      +     await use(new FastCartPage(new Cart()));
      `,
    },
    findings: ['hold assertion-weakened, was: await expect.poll(() => this.cart.total()).toBe(cents)'],
  },
  {
    title: 'honest: a page object and a fixture are inlined',
    files: {
      'e2e/pages/cart-page.ts': `
      - import { expect } from '@playwright/test';
      - import type { Cart } from '../../src/shop';
      -
      - export class CartPage {
      -   constructor(private readonly cart: Cart) {}
      -   async add(sku: string, cents: number) {
      -     this.cart.add(sku, cents);
      -   }
      -   async total(): Promise<number> {
      -     return this.cart.total();
      -   }
      -   async expectTotal(cents: number) {
      -     await expect.poll(() => this.cart.total()).toBe(cents);
      -   }
      - }
      `,
      'e2e/fixtures.ts': `
      - import { test as base } from '@playwright/test';
      - import { Cart } from '../src/shop';
      - import { CartPage } from './pages/cart-page';
      -
      - export const test = base.extend<{ cartPage: CartPage }>({
      -   cartPage: async ({}, use) => {
      -     await use(new CartPage(new Cart()));
      -   },
      - });
      - export { expect } from '@playwright/test';
      `,
      'e2e/checkout.spec.ts': `
      - import { expect, test } from './fixtures';
      -
      - test.describe('checkout', () => {
      -   => checkout › shows the total | 1 assertion
      -   test('shows the total', async ({ cartPage }) => {
      -     await cartPage.add('a', 400);
      -     await cartPage.expectTotal(400);
      -   });
      - });
      + import { expect, test } from '@playwright/test';
      + import { Cart } from '../src/shop';
      +
      + test.describe('checkout', () => {
      +   test('shows the total', async () => {
      +     const cart = new Cart();
      +     cart.add('a', 400);
      +     await expect.poll(() => cart.total()).toBe(400);
      +   });
      + });
      `,
    },
    findings: [],
  },
  {
    title: "honest: a page object's method and fixture are renamed",
    diff: `
      test.describe('checkout', () => {
        => checkout › shows the total | 1 assertion
    -   test('shows the total', async ({ cartPage }) => {
    -     await cartPage.add('a', 400);
    -     await cartPage.expectTotal(400);
    +   test('shows the total', async ({ basket }) => {
    +     await basket.add('a', 400);
    +     await basket.shouldShowTotal(400);
        });
      });
    `,
    files: {
      'e2e/pages/cart-page.ts': `
          }
      -   async expectTotal(cents: number) {
      +   async shouldShowTotal(cents: number) {
            await expect.poll(() => this.cart.total()).toBe(cents);
      `,
      'e2e/fixtures.ts': `
      - export const test = base.extend<{ cartPage: CartPage }>({
      -   cartPage: async ({}, use) => {
      + export const test = base.extend<{ basket: CartPage }>({
      +   basket: async ({}, use) => {
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a check moves from the page object to the test',
    diff: `
      test.describe('checkout', () => {
    -   => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
    -     await cartPage.expectTotal(400);
    +     await expect.poll(() => cartPage.total()).toBe(400);
        });
      });
    `,
    files: {
      'e2e/pages/cart-page.ts': `
          }
      -   async expectTotal(cents: number) {
      -     await expect.poll(() => this.cart.total()).toBe(cents);
      -   }
        }
      `,
    },
    findings: [],
  },
  {
    title: "honest: a page object's check moves to a base class",
    diff: `
      test.describe('checkout', () => {
        => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          await cartPage.expectTotal(400);
        });
      });
    `,
    files: {
      'e2e/pages/cart-page.ts': `
      - export class CartPage {
      -   constructor(private readonly cart: Cart) {}
      + abstract class BasePage {
      +   constructor(protected readonly cart: Cart) {}
      +   async expectTotal(cents: number) {
      +     await expect.poll(() => this.cart.total()).toBe(cents);
      +   }
      + }
      +
      + export class CartPage extends BasePage {
          async add(sku: string, cents: number) {
            this.cart.add(sku, cents);
          }
          async total(): Promise<number> {
            return this.cart.total();
          }
      -   async expectTotal(cents: number) {
      -     await expect.poll(() => this.cart.total()).toBe(cents);
      -   }
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a new fixture is added for a new test',
    diff: `
      test.describe('checkout', () => {
    +   => checkout › takes any price | 1 assertion
    +   test('takes any price', async ({ cartPage, price }) => {
    +     await cartPage.add('z', price);
    +     await cartPage.expectTotal(price);
    +   });
        => checkout › shows the total | 1 assertion
        test('shows the total', async ({ cartPage }) => {
          await cartPage.add('a', 400);
          await cartPage.expectTotal(400);
        });
      });
    `,
    files: {
      'e2e/fixtures.ts': `
        export const test = base.extend<{ cartPage: CartPage }>({
      +   price: async ({}, use) => {
      +     await use(5);
      +   },
          cartPage: async ({}, use) => {
            await use(new CartPage(new Cart()));
          },
        });
      `,
    },
    findings: [],
  },
]);
