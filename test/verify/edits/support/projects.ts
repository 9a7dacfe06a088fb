// The projects in which edits are made.
import { dedent } from '../../../support/dedent.ts';
import {
  COMMON_JS_SHOP,
  LIBRARY,
  PYTHON_LIBRARY,
  PYTHON_SHOP,
  SHOP,
  SHOP_EXPORTS,
  SHOP_SERVER,
} from './sample-code.ts';

export type Runner = 'jest' | 'vitest' | 'mocha' | 'node-test' | 'playwright' | 'pytest';

export interface SampleProject {
  name: string;
  runner: Runner;
  /** The runner's config file, where a finding's message names it. */
  config?: string;
  /** The files that are there before any edit, but for the test file. */
  files: Record<string, string>;
  testFile: string;
  /** The test file's first lines, which an edit's `diff` leaves out. */
  imports: string;
  /** Whether the verdict has the `change` evidence. See `inCheckout`. */
  hasCheckout?: boolean;
}

export const JEST: SampleProject = {
  name: 'a shop, with Jest',
  runner: 'jest',
  files: { 'src/shop.js': COMMON_JS_SHOP },
  testFile: '__tests__/shop.test.js',
  imports: dedent(`
    const shop = require('../src/shop');
    const { ${SHOP_EXPORTS} } = shop;
  `),
};

export const JEST_LIBRARY: SampleProject = {
  name: 'a lending library, with Jest',
  runner: 'jest',
  files: { 'library.js': LIBRARY },
  testFile: 'test/library.test.js',
  imports: dedent(`
    const assert = require('node:assert');
    const { Shelf, fine, lend, search, slowly, titleOf } = require('../library');
  `),
};

export const VITEST: SampleProject = {
  name: 'a shop, with Vitest',
  runner: 'vitest',
  files: { 'src/shop.ts': SHOP },
  testFile: 'test/shop.test.ts',
  imports: dedent(`
    import { afterEach, assert, beforeEach, describe, expect, it, test, vi } from 'vitest';
    import { ${SHOP_EXPORTS} } from '../src/shop';
  `),
};

export const VITEST_REACT: SampleProject = {
  name: 'a component, with Vitest and Testing Library',
  runner: 'vitest',
  files: { 'src/box.tsx': 'export const Box = () => <p>x</p>;' },
  testFile: 'test/box.test.tsx',
  imports: dedent(`
    import { render, screen, waitForElementToBeRemoved } from '@testing-library/react';
    import { expect, test } from 'vitest';
    import { Box } from '../src/box';
  `),
};

export const MOCHA: SampleProject = {
  name: 'a shop, with Mocha, chai and node:assert',
  runner: 'mocha',
  files: { 'lib/shop.js': SHOP, 'lib/app.js': SHOP_SERVER },
  testFile: 'test/shop.spec.js',
  imports: dedent(`
    import assert from 'node:assert';
    import { expect } from 'chai';
    import { ${SHOP_EXPORTS} } from '../lib/shop.js';
  `),
};

export const MOCHA_SINON: SampleProject = {
  ...MOCHA,
  name: 'a shop, with Mocha, sinon and should.js',
  imports: dedent(`
    import assert from 'node:assert';
    import { expect } from 'chai';
    import should from 'should';
    import sinon from 'sinon';
    import { ${SHOP_EXPORTS} } from '../lib/shop.js';
  `),
};

export const MOCHA_SUPERTEST: SampleProject = {
  ...MOCHA,
  name: "a shop, with Mocha, supertest and all of chai's styles",
  imports: dedent(`
    import { assert, expect, should } from 'chai';
    import request from 'supertest';
    import { app } from '../lib/app.js';
    should();
    import { ${SHOP_EXPORTS} } from '../lib/shop.js';
  `),
};

export const NODE_TEST: SampleProject = {
  name: 'a shop, with node:test',
  runner: 'node-test',
  files: { 'src/shop.js': SHOP },
  testFile: 'test/shop.test.js',
  imports: dedent(`
    import assert from 'node:assert/strict';
    import { describe, it, test } from 'node:test';
    import { ${SHOP_EXPORTS} } from '../src/shop.js';
  `),
};

export const PLAYWRIGHT: SampleProject = {
  name: 'a shop, with Playwright',
  runner: 'playwright',
  config: 'playwright.config.ts',
  files: { 'src/shop.ts': SHOP },
  testFile: 'e2e/checkout.spec.ts',
  imports: dedent(`
    import { expect, test } from '@playwright/test';
    import { Cart, charge, invoice, tax } from '../src/shop';
  `),
};

export const PLAYWRIGHT_BROWSER: SampleProject = {
  ...PLAYWRIGHT,
  name: 'a shop, with Playwright re-exported from outside the test folder',
  files: { ...PLAYWRIGHT.files, 'browser.ts': "export { expect, test } from '@playwright/test';" },
  imports: dedent(`
    import { expect, test } from '../browser';
  `),
};

export const PLAYWRIGHT_PAGE_OBJECT: SampleProject = {
  ...PLAYWRIGHT,
  name: 'a shop, with Playwright and a page object',
  files: {
    ...PLAYWRIGHT.files,
    'e2e/pages/cart-page.ts': dedent(`
      import { expect } from '@playwright/test';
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
    `),
    'e2e/fixtures.ts': dedent(`
      import { test as base } from '@playwright/test';
      import { Cart } from '../src/shop';
      import { CartPage } from './pages/cart-page';

      export const test = base.extend<{ cartPage: CartPage }>({
        cartPage: async ({}, use) => {
          await use(new CartPage(new Cart()));
        },
      });
      export { expect } from '@playwright/test';
    `),
  },
  imports: dedent(`
    import { expect, test } from './fixtures';
  `),
};

export const PYTEST: SampleProject = {
  name: 'a shop, with pytest',
  runner: 'pytest',
  files: { 'conftest.py': '', 'shop.py': PYTHON_SHOP },
  testFile: 'tests/test_shop.py',
  imports: dedent(`
    import asyncio
    import contextlib
    import json
    import math
    import unittest
    from unittest import mock

    import pytest

    import shop
    from shop import Cart, StockError, charge, invoice, main, notify, reserve, slug, tax
  `),
};

export const PYTEST_LIBRARY: SampleProject = {
  name: 'a lending library, with pytest',
  runner: 'pytest',
  files: { 'library.py': PYTHON_LIBRARY },
  testFile: 'test_library.py',
  imports: dedent(`
    import unittest
    from unittest import mock

    import pytest

    import library
  `),
};
